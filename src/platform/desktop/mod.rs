//! Threads, files and the system's clipboard.

#[cfg(feature = "gui")]
pub mod address;
#[cfg(feature = "gui")]
pub mod clipboard;
#[cfg(feature = "gui")]
pub mod file_dialog;
pub mod files;
pub mod interrupts;
#[cfg(feature = "gui")]
pub mod storage;
pub mod system;
pub mod tasks;
#[cfg(feature = "gui")]
pub mod watch;
