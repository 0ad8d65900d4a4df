//! The games: levels, hints and previews against the robots, the snake's stages, and drawing.

pub mod campaign;
mod endless;
pub mod level;
pub mod preview;
pub mod search;
pub mod sketch;
pub mod snake;
pub mod stages;
