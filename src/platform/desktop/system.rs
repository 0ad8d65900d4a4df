//! What the user's system is, and what it prefers.

/// True on Apple's systems, whose keyboards have Cmd and Option where others have Ctrl and Alt.
pub fn is_apple() -> bool {
    cfg!(target_os = "macos")
}

/// This is always false, because only a browser reports a wish for less motion.
#[cfg(feature = "gui")]
pub fn wants_less_motion() -> bool {
    false
}
