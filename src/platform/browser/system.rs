//! What the user's system is, and what it wishes for. One module runs on them all, so the page is asked.

pub use super::page::{is_apple, wants_less_motion};
