//! The cases that are open, and the commands that change them. Each change goes to the store.
//!
//! One mode keeps the main cases, which every mode can read. Another mode may keep cases of its
//! own, and then nothing that the user does there changes the main ones.

mod command;
mod open_cases;
mod opening;
mod stored_case;

use bevy::prelude::*;

pub use command::{CaseChanged, CaseCommand, Change};
pub use open_cases::OpenCases;
pub use stored_case::Made;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenCases>().add_plugins((opening::plugin, stored_case::plugin));
}
