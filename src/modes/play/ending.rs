//! The card at the end of a game. It takes the place of the controls, so it never covers the board.

use bevy_egui::egui::{Color32, Frame, RichText, Stroke, Ui};

use crate::{
    board::theme,
    stage::fading::Fading,
    widgets::{
        actions::Actions,
        buttons::{KeyButton, key_row},
        frames::is_phone,
    },
};

/// The card waits this many steps after the last one, so that the last blast is seen first.
const WAIT: f64 = 1.6;

pub fn is_due(fading: Fading, last_step: u64) -> bool {
    fading.step == last_step && fading.rested > WAIT
}

/// Shows the card. `contents` returns the buttons for what to do next, with the suggested one first.
pub fn show(
    ui: &mut Ui,
    actions: &mut Actions,
    title: String,
    colour: Color32,
    contents: impl FnOnce(&mut Ui) -> Vec<KeyButton>,
) {
    let frame = Frame::new()
        .fill(theme::tint(theme::PANEL, colour, 0.07))
        .stroke(Stroke::new(1.5, colour))
        .corner_radius(12)
        .inner_margin(8);
    frame.show(ui, |ui| {
        ui.vertical_centered(|ui| {
            ui.spacing_mut().item_spacing = [4.0, 2.0].into();
            ui.label(RichText::new(title).font(theme::bold(18.0)).color(colour));
            let mut buttons = contents(ui);
            ui.add_space(3.0);
            if is_phone(ui.ctx()) {
                key_row(ui, actions, buttons, Some(0));
            } else {
                let others = buttons.split_off(1);
                key_row(ui, actions, buttons, Some(0));
                ui.add_space(2.0);
                key_row(ui, actions, others, None);
            }
        });
    });
}
