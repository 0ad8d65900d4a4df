//! Where a link leads.

/// The whole link. A build knows a site only if `KRAJ_SITE` named one. Otherwise the link is the
/// fragment alone.
pub fn of(fragment: &str) -> String {
    format!("{}{fragment}", option_env!("KRAJ_SITE").unwrap_or_default())
}
