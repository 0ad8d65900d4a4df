//! The game against the robots.

pub(super) mod arduino_game;
mod caption;
mod commands;
mod ending_card;
mod keypad;
mod keys;
mod level_map;
mod marks;
mod panels;
mod pars;
mod pointer;
mod scene;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use super::{
    activity::Activity,
    game_layout,
    games::{self, levels, open_game::OpenGame},
};
use crate::{
    case::Problem,
    shell::{help::KeyHelp, mode::StateEntities, profile::Profile},
    text::{self, t},
};
use arduino_game::ArduinoGame;

pub(super) fn plugin(app: &mut App) {
    let help = KeyHelp { goal: Some("help-goal-arduino"), keys: |_| t!("help-keys-arduino") };
    app.spawn_while_in(Activity::Arduino, (help, game_layout::sheets())).add_plugins((
        games::plugin::<ArduinoGame>,
        (commands::plugin, marks::plugin, pars::plugin, scene::plugin),
        (panels::plugin, keys::plugin, pointer::plugin),
    ));
}

/// Names the board that Play opens on.
pub(super) fn invitation(world: &World) -> String {
    let level = match world.get_resource::<OpenGame<ArduinoGame>>() {
        Some(open) => open.name(),
        None => {
            let place = levels::place(Problem::Arduino, world.resource::<Profile>());
            text::play::level_name(Problem::Arduino, place)
        }
    };
    t!("title-play", level = level)
}
