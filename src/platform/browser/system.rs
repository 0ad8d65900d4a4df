//! What the user's system is, and what it prefers. One module runs on every system, so it asks the
//! page.

pub use super::page::{is_apple, wants_less_motion};
