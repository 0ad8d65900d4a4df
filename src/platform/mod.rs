//! All that depends on where Kraj runs: threads, files, stored settings, the clipboard and the clock.

#[cfg(feature = "gui")]
pub mod clipboard;
#[cfg(feature = "gui")]
pub mod clock;
pub mod files;
#[cfg(feature = "gui")]
pub mod job;
#[cfg(feature = "gui")]
pub mod settings;
#[cfg(feature = "gui")]
pub mod watch;
