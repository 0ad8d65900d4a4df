//! Where a link leads.

/// The whole link.
pub fn of(fragment: &str) -> String {
    super::page::site_address() + fragment
}
