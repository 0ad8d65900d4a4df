//! The games: levels, hints and previews against the robots, the two puzzles, the records,
//! the steered snake's stages, and drawing.

pub mod campaign;
pub mod daily_record;
mod endless;
pub mod find;
pub mod fold;
pub mod level;
pub mod preview;
pub mod proof;
pub mod puzzle;
pub mod records;
pub mod search;
pub mod sketch;
pub mod snake;
pub mod stages;
