//! Find, the pattern's puzzle: lay the stencil on every place where it fits.

mod commands;
pub(super) mod find_game;
mod input;
mod marks;
mod panels;
mod scene;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use super::{activity::Activity, game_layout, games};
use crate::{
    shell::{help::KeyHelp, layout::board_input::TakesDrags, mode::StateEntities},
    text::t,
};
use find_game::FindGame;

pub(super) fn plugin(app: &mut App) {
    let help = KeyHelp { goal: Some("help-goal-find"), keys: |_| t!("help-keys-find") };
    app.spawn_while_in(Activity::Find, (help, game_layout::sheets(), TakesDrags)).add_plugins((
        games::plugin::<FindGame>,
        (commands::plugin, marks::plugin, scene::plugin),
        (panels::plugin, input::plugin),
    ));
}
