mod games;
mod model;
mod player;
