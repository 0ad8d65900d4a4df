//! Tests of the `kraj` binary, from outside, and of the source's layers.

#[path = "../programs/bugs.rs"]
mod bugs;
mod commands;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod desktop;
mod judge;
mod layers;
#[cfg(feature = "gui")]
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
mod pixels;
mod process;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod window;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod window_input;
