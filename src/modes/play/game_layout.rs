//! Where the parts of a game's panels go, in a wide window and on a phone.

use bevy_egui::egui::{self, Margin, Panel, Ui};

use super::comparison::{COMPARISON_SHEET, ComparisonPanel};
use crate::{
    shell::slots::{Sheets, Slots},
    stage::agreement::Agreement,
    widgets::{
        actions::Actions,
        focus,
        frames::{is_sideways, plain_panel},
        scores::{figures, page_heading, phone_heading},
    },
};

const LEVELS_SHEET: &str = "sheet-levels";

/// The height of the card at the end of a game, on a phone.
const ENDING_HEIGHT: f32 = 164.0;

/// In a wide window the controls get at least this height, which is that of a puzzle's card.
const LEAST_CONTROLS: f32 = 180.0;

pub fn sheets() -> Sheets {
    Sheets::new(&[LEVELS_SHEET, COMPARISON_SHEET])
}

/// The parts that each game has.
pub trait GamePanels {
    /// The height of the controls on a phone, in points, given the screen's height.
    fn controls_height(screen: f32) -> f32;

    fn agreement(&self) -> Agreement;
    /// The name of what is being played, and its one idea.
    fn heading(&self) -> (String, String);
    /// Two or three numbers, each with its name.
    fn figures(&self) -> Vec<(String, Option<u32>)>;

    /// True once the card with the game's result takes the place of the controls.
    fn has_ended(&self) -> bool;

    fn ending(&self, ui: &mut Ui, actions: &mut Actions);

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
        slots.left(COMPARISON_SHEET, |ui| focus::scrolled(ui, |ui| game.comparison(ui, actions)));
        slots.right(LEVELS_SHEET, |ui| focus::scrolled(ui, |ui| game.levels(ui, actions)));
        let heading_height = if is_sideways(slots.context()) { 62.0 } else { 46.0 };
        slots.above_board(heading_height, |ui| phone_heading(ui, name, idea, game.figures()));
        let mut height = Parts::controls_height(slots.context().content_rect().height());
        if game.has_ended() {
            height = height.max(ENDING_HEIGHT);
        }
        slots.bottom(height, 4, |ui| controls_or_ending(ui, actions, &mut game));
        return;
    }
    if panel.is_open(game.agreement()) {
        slots.left(COMPARISON_SHEET, |ui| focus::scrolled(ui, |ui| game.comparison(ui, actions)));
    }
    slots.right(LEVELS_SHEET, |ui| {
        let frame = egui::Frame::new().inner_margin(Margin { top: 8, ..Margin::ZERO });
        let foot = plain_panel(Panel::bottom("agreement"), 0, 0).frame(frame);
        foot.show(ui, |ui| panel.show_line(ui, actions, game.agreement()));
        focus::scrolled(ui, |ui| {
            figures(ui, game.figures());
            steady_controls(ui, actions, &mut game);
            game.levels(ui, actions);
        });
    });
    slots.above_board(44.0, |ui| page_heading(ui, name, idea));
}

/// The card at the end gets at least the room that the controls had, so that the levels under them
/// do not move from under the pointer.
fn steady_controls(ui: &mut Ui, actions: &mut Actions, game: &mut impl GamePanels) {
    let id = ui.id().with("height of the controls");
    let shown = ui.scope(|ui| {
        let before = if game.has_ended() { ui.data(|data| data.get_temp(id)) } else { None };
        ui.set_min_height(before.unwrap_or(LEAST_CONTROLS));
        controls_or_ending(ui, actions, game);
    });
    if !game.has_ended() {
        ui.data_mut(|data| data.insert_temp(id, shown.response.rect.height()));
    }
}

fn controls_or_ending(ui: &mut Ui, actions: &mut Actions, game: &mut impl GamePanels) {
    if game.has_ended() { game.ending(ui, actions) } else { game.controls(ui, actions) }
}
