//! Where there is no sound card, ALSA's library says so on standard error, a dozen times.

/// Sends ALSA's messages on this thread, which opens the device, to a buffer that nobody reads.
pub fn hush() {
    ::alsa::Output::local_error_handler().ok();
}
