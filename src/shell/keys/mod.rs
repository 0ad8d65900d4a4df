//! The keyboard. The shell takes the keys that work anywhere, and passes the others to the mode in front.

pub mod events;
pub mod press;
mod routing;
pub mod transport_keys;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((press::plugin, routing::plugin));
}
