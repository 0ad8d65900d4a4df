//! One plugin and one folder for each thing that a user does. No mode names another.

pub mod judge;
pub mod learn;
pub mod opening;
pub mod play;
pub mod replay;
#[cfg(test)]
pub mod testing;

use bevy::prelude::*;

/// The modes' tabs stand in this order.
pub fn plugin(app: &mut App) {
    app.add_plugins((opening::plugin, play::plugin, replay::plugin, learn::plugin, judge::plugin));
}
