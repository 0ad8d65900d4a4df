//! In a game, the comparison with the solver is one line, which opens into a panel.

use bevy::prelude::*;
use bevy_egui::egui::{self, Button, RichText, Ui};

use crate::{
    board::{icons::icon, theme},
    case::Case,
    input::Listing,
    shell::files::commands::FileCommand,
    stage::agreement::Agreement,
    text::{self, t},
    widgets::{
        actions::Actions,
        buttons::wide_button,
        labels::copy_heading,
        numbered::{self, Highlight},
    },
};

/// The id of the title of the comparison's sheet, on a phone.
pub const COMPARISON_SHEET: &str = "sheet-compare";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ComparisonPanel>().add_observer(
        |_: On<ToggleComparison>, mut panel: ResMut<ComparisonPanel>| {
            panel.is_wanted = !panel.is_wanted
        },
    );
}

#[derive(Event)]
pub struct ToggleComparison;

#[derive(Resource, Default)]
pub struct ComparisonPanel {
    is_wanted: bool,
}

impl ComparisonPanel {
    /// A difference opens the panel by itself.
    pub fn is_open(&self, agreement: Agreement) -> bool {
        self.is_wanted || agreement == Agreement::Differ
    }

    pub fn show_line(&self, ui: &mut Ui, actions: &mut Actions, agreement: Agreement) {
        let (words, colour) = if agreement == Agreement::Differ {
            (t!("line-differ"), theme::FAULT)
        } else {
            (t!("line-agree"), theme::SNAKE)
        };
        let caret = if self.is_open(agreement) { icon::CARET_LEFT } else { icon::CARET_RIGHT };
        let button =
            Button::new(RichText::new(format!("{words}  {caret}")).size(12.5).color(colour));
        let button =
            button.fill(theme::tint(theme::PANEL, colour, 0.13)).corner_radius(8).truncate();
        let button = ui.add_sized([ui.available_width(), 32.0], button);
        actions.on_click(button.on_hover_text(t!("hint-comparison")), ToggleComparison);
    }
}

/// A game or a drawing as a judge input, which can be copied and saved.
pub fn show_as_input(ui: &mut Ui, actions: &mut Actions, case: Option<&Case>) {
    let text = case.map(Case::to_string);
    ui.add_space(4.0);
    copy_heading(ui, t!("heading-transcript"), text.as_ref().map(|text| text as _));
    let Some(text) = text else { return };
    let save = wide_button(ui, t!("save"), false).on_hover_text(text::chord("S"));
    actions.on_click(save, FileCommand::SaveCase);
    let listing = Listing::new(text);
    // The list scrolls to its highlight, so an invisible highlight keeps the latest line in view.
    let last = listing.line_count().saturating_sub(2);
    let latest =
        Highlight { lines: last..last + 1, column: None, colour: theme::BACKGROUND, words: None };
    let room = ui.available_size().max(egui::vec2(0.0, 96.0));
    let area = ui.allocate_ui(room, numbered::well).inner;
    numbered::list(ui, area, &listing, Some(latest));
}
