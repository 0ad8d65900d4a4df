//! The game against the robots.

mod caption;
mod ending_card;
mod game;
mod games;
mod keypad;
mod keys;
mod level_map;
mod levels;
mod links;
mod panels;
mod pointer;
mod scene;
#[cfg(test)]
mod tests;
mod work;

use bevy::prelude::*;

use super::{activity::Activity, game_layout};
use crate::{
    shell::{help::KeyHelp, mode::StateEntities, profile::Profile},
    text::{self, t},
};
use games::Games;

pub(super) fn plugin(app: &mut App) {
    let help = KeyHelp { goal: Some("help-goal-arduino"), keys: |_| t!("help-keys-arduino") };
    app.spawn_while_in(Activity::Arduino, (help, game_layout::sheets())).add_plugins((
        (games::plugin, levels::plugin, scene::plugin),
        (panels::plugin, keys::plugin, pointer::plugin),
        (links::plugin, work::plugin),
    ));
}

/// Names the board that Play opens on.
pub(super) fn invitation(world: &World) -> String {
    let level = match &world.resource::<Games>().current {
        Some(game) => game.board_name(),
        None => text::play::level_name(world.resource::<Profile>().place()),
    };
    t!("title-play", level = level)
}
