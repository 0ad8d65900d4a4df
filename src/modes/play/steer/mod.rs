//! The snake that the player steers, so that its body forms the trigger.

mod ending_card;
mod input;
mod links;
mod marks;
mod panels;
mod round;
mod rounds;
mod scene;
mod stored_round;
#[cfg(test)]
mod tests;
mod work;

use bevy::prelude::*;

use super::{activity::Activity, game_layout};
use crate::{
    shell::{help::KeyHelp, layout::board_input::TakesSwipes, mode::StateEntities},
    text::t,
};

pub(super) fn plugin(app: &mut App) {
    let help = KeyHelp { goal: Some("help-goal-snake"), keys: |_| t!("help-keys-snake") };
    app.spawn_while_in(Activity::Steer, (help, game_layout::sheets(), TakesSwipes)).add_plugins((
        (rounds::plugin, scene::plugin, marks::plugin),
        (panels::plugin, input::plugin),
        (links::plugin, work::plugin),
    ));
}
