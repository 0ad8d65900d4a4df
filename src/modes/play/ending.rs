//! What the banners at the end of both games have in common.

use bevy_egui::egui::Ui;

use crate::{
    stage::fading::Fading,
    widgets::{
        actions::Actions,
        buttons::{KeyButton, key_row},
    },
};

/// The banner waits this many steps after the last one, so that the last blast can be seen.
const WAIT: f64 = 1.6;

pub fn is_due(fading: Fading, last_step: u64) -> bool {
    fading.step == last_step && fading.rested > WAIT
}

/// Shows the buttons for what to do next. The first one is the suggested one.
pub fn offer(ui: &mut Ui, actions: &mut Actions, buttons: Vec<KeyButton>) {
    ui.add_space(3.0);
    key_row(ui, actions, buttons, Some(0));
}
