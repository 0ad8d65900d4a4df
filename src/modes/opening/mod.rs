//! The opening: a reel of what Kraj can show, what Kraj is, and the ways in.

mod clips;
mod input;
mod panels;
mod reel;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::{
    shell::{
        help::KeyHelp,
        mode::{Mode, StateEntities},
    },
    text::t,
};

pub(super) fn plugin(app: &mut App) {
    let help = KeyHelp { goal: Some("help-goal-arduino"), keys: |_| t!("help-keys-arduino") };
    app.spawn_while_in(Mode::Opening, help).add_plugins((
        reel::plugin,
        panels::plugin,
        input::plugin,
    ));
}
