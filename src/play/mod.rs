//! The games: levels and hints for the chase, the snake's hunt, and cases drawn by hand.

pub mod hunt;
pub mod level;
pub mod search;
pub mod sketch;
