//! The one store for all that a user makes. Its rule is that whatever is replaced is kept.
//!
//! A mode puts a [`Document`] into the [`Store`] when it changes, and never has to ask about the one
//! that was there: that goes to Recent. A game on a level is kept for its board.

pub mod document;
mod files;
mod open_work;
mod released;
pub mod restoring;
pub mod work;
pub mod writing;

use bevy::prelude::*;

pub use document::{Document, Kind, board_key, key};
pub use open_work::{Lasts, Store};
pub use restoring::{BringBack, Restore, WayBack, WayBackRequest};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Store>().add_plugins((writing::plugin, restoring::plugin));
}
