//! The systems strip: the rules that drive the live entities, in the order in which they run.

mod census;
mod chips;
mod code_lines;
mod places;
mod source_dialog;
mod strip;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::shell::{mode::Mode, slots::PanelOrder};
pub use strip::{SHEET, StripState, show};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((places::plugin, strip::plugin, source_dialog::plugin)).add_systems(
        Update,
        source_dialog::show.run_if(in_state(Mode::Replay)).in_set(PanelOrder::Dialogs),
    );
}
