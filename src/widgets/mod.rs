//! The egui pieces that panels are built from. They get what they show as arguments, and know no mode.

pub mod access;
pub mod actions;
pub mod banner;
pub mod buttons;
pub mod focus;
pub mod frames;
pub mod labels;
pub mod numbered;
#[cfg(any(test, target_family = "wasm"))]
pub mod outline;
pub mod results;
pub mod rows;
pub mod scores;
pub mod scrubber;
pub mod transport;
