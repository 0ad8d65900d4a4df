//! What Fold and Find share: levels and dailies, records, links, and the work that is kept.

pub mod ending_card;
pub mod level_map;
mod links;
pub mod open_puzzle;
pub mod puzzle_game;
mod work;

use bevy::prelude::*;

use puzzle_game::PuzzleGame;

pub(super) fn plugin<Game: PuzzleGame>(app: &mut App) {
    app.add_plugins((open_puzzle::plugin::<Game>, links::plugin::<Game>, work::plugin::<Game>));
}
