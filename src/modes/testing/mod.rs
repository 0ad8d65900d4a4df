//! Kraj with all its modes and no window, for the tests of the shell and of each mode.

mod kraj;
mod panels;
mod sweep;

pub use kraj::Kraj;
pub use panels::Panels;
