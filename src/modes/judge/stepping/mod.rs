//! Stepping through the user's program on a failing case.

mod code;
pub mod panel;
pub mod state;
mod variables;
