//! What the three games share: levels and dailies, records, undo and hints, links, and the store.

pub mod commands;
mod daily;
pub mod ending_card;
pub mod game;
pub mod hint_stage;
pub mod keys;
pub mod level_map;
pub mod levels;
pub mod links;
pub mod open_game;

mod restoring;
mod work;

use bevy::prelude::*;

use game::Game;

pub(super) fn plugin<G: Game>(app: &mut App) {
    app.add_plugins((
        open_game::plugin::<G>,
        commands::plugin::<G>,
        keys::plugin::<G>,
        levels::plugin::<G>,
        links::plugin::<G>,
        restoring::plugin::<G>,
    ));
}
