//! The panels that the shell itself shows: the top bar, and the board in the middle.

pub mod board_input;
pub mod board_words;
pub mod top_bar;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((top_bar::plugin, board_input::plugin));
}
