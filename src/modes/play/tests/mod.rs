mod games;
mod model;
pub mod player;
