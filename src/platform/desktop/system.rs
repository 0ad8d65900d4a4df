//! What the user's system is, and what it wishes for.

/// Apple's keyboards have Cmd and Option, where others have Ctrl and Alt.
pub fn is_apple() -> bool {
    cfg!(target_os = "macos")
}

/// Only a browser says so.
#[cfg(feature = "gui")]
pub fn wants_less_motion() -> bool {
    false
}
