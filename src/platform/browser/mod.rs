//! The services in a page, which has one thread and uses its scripts for everything else.

pub mod address;
pub mod clipboard;
pub mod file_dialog;
pub mod files;
pub mod page;
pub mod storage;
pub mod system;
pub mod tasks;
pub mod watch;
