//! Tests of the `kraj` binary, from outside, and of the source's layers.

mod commands;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod desktop;
mod judge;
mod layers;
mod process;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod window;
