//! Fold, the snake's puzzle: choose each turn so that the whole snake fits.

pub(super) mod commands;
pub(super) mod fold_game;
mod input;
mod leg_row;
mod marks;
mod panels;
mod scene;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use super::{activity::Activity, game_layout, games};
use crate::{
    shell::{help::KeyHelp, layout::board_input::TakesSwipes, mode::StateEntities},
    text::t,
};
use fold_game::FoldGame;

pub(super) fn plugin(app: &mut App) {
    let help = KeyHelp { goal: Some("help-goal-fold"), keys: |_| t!("help-keys-fold") };
    app.spawn_while_in(Activity::Fold, (help, game_layout::sheets(), TakesSwipes)).add_plugins((
        games::plugin::<FoldGame>,
        (commands::plugin, marks::plugin, scene::plugin),
        (panels::plugin, input::plugin),
    ));
}
