//! Threads, files and the system's clipboard.

#[cfg(feature = "gui")]
pub mod address;
#[cfg(feature = "gui")]
pub mod clipboard;
pub mod files;
#[cfg(feature = "gui")]
pub mod settings;
pub mod tasks;
#[cfg(feature = "gui")]
pub mod watch;
