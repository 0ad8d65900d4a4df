//! Where a link leads.

/// Puts the fragment in the page's address, and gives the whole link.
pub fn publish(fragment: &str) -> String {
    super::page::publish(fragment)
}
