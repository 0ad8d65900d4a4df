//! Where the parts of a game's panels go, in a wide window and on a phone.

use bevy_egui::egui::{self, Margin, Panel, Ui};

use super::comparison::{COMPARISON_SHEET, ComparisonPanel};
use crate::{
    shell::slots::{Sheets, Slots},
    stage::agreement::Agreement,
    widgets::{actions::Actions, focus, frames::plain_panel, scores::page_heading},
};

const LEVELS_SHEET: &str = "sheet-levels";

pub fn sheets() -> Sheets {
    Sheets::new(&[LEVELS_SHEET, COMPARISON_SHEET])
}

/// The parts that each game has.
pub trait GamePanels {
    /// The height of the controls on a phone, in points.
    const CONTROLS_HEIGHT: f32;

    fn agreement(&self) -> Agreement;
    /// The name of what is being played, and its one idea.
    fn heading(&self) -> (String, String);
    fn controls(&mut self, ui: &mut Ui, actions: &mut Actions);
    fn levels(&self, ui: &mut Ui, actions: &mut Actions);
    fn comparison(&self, ui: &mut Ui, actions: &mut Actions);
}

pub fn show<Parts: GamePanels>(
    slots: &mut Slots,
    actions: &mut Actions,
    panel: &ComparisonPanel,
    mut game: Parts,
) {
    let (name, idea) = game.heading();
    if slots.is_phone() {
        slots.left(COMPARISON_SHEET, |ui| game.comparison(ui, actions));
        slots.right(LEVELS_SHEET, |ui| focus::scrolled(ui, |ui| game.levels(ui, actions)));
        slots.above_board(52.0, |ui| page_heading(ui, name, idea));
        slots.bottom(Parts::CONTROLS_HEIGHT, 6, |ui| game.controls(ui, actions));
        return;
    }
    if panel.is_open(game.agreement()) {
        slots.left(COMPARISON_SHEET, |ui| game.comparison(ui, actions));
    }
    slots.right(LEVELS_SHEET, |ui| {
        let frame = egui::Frame::new().inner_margin(Margin { top: 8, ..Margin::ZERO });
        let foot = plain_panel(Panel::bottom("agreement"), 0, 0).frame(frame);
        foot.show(ui, |ui| panel.show_line(ui, actions, game.agreement()));
        focus::scrolled(ui, |ui| {
            game.controls(ui, actions);
            game.levels(ui, actions);
        });
    });
    slots.above_board(44.0, |ui| page_heading(ui, name, idea));
}
