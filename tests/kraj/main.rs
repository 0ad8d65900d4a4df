//! Tests of the `kraj` binary, from outside.

mod commands;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod desktop;
mod judge;
mod process;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod window;
