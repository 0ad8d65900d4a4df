//! Puts the plugins together as a Bevy app, in a window or on a page.

mod bevy_egui_fixes;
#[cfg(target_family = "wasm")]
pub mod browser;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
mod parts;
mod sleep;
