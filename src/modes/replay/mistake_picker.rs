//! The switches that put a known wrong rule into the live simulation.

use bevy_egui::egui::{ComboBox, Ui};

use crate::{
    board::theme,
    case::Problem,
    live::{Mistake, Mistakes},
    shell::cases::CaseCommand,
    text::{self, t},
    widgets::{
        actions::Actions,
        focus,
        labels::{heading, note},
    },
};

/// Shows the switches. With `offers_case`, a link leads to a case on which the mistake makes a
/// difference.
pub fn show(ui: &mut Ui, actions: &mut Actions, problem: Problem, on: Mistakes, offers_case: bool) {
    let names = text::replay::mistake_names(on);
    heading(ui, t!("heading-mistake"));
    let picker =
        ComboBox::from_id_salt("mistakes").width(ui.available_width()).height(420.0).truncate();
    let shown = if names.is_empty() { t!("no-mistake") } else { names };
    picker.selected_text(shown).show_ui(ui, |ui| {
        if let Some(picked) = switches(ui, problem, on) {
            actions.send(CaseCommand::SetMistakes(picked));
            ui.close();
        }
    });
    for mistake in on.iter() {
        note(ui, text::replay::mistake_story(mistake), theme::MUTED);
    }
    if offers_case && on != Mistakes::NONE {
        actions.on_click(ui.link(t!("show-exposing-case")), CaseCommand::demonstrate(problem, on));
    }
}

fn switches(ui: &mut Ui, problem: Problem, on: Mistakes) -> Option<Mistakes> {
    let mut picked = None;
    let none = ui.selectable_label(on == Mistakes::NONE, t!("no-mistake"));
    focus::hold_in_menu(ui, &none);
    if none.clicked() {
        picked = Some(Mistakes::NONE);
    }
    for mistake in Mistake::of(problem) {
        let switch = ui.checkbox(&mut on.contains(mistake), text::replay::mistake_name(mistake));
        if switch.on_hover_text(text::replay::mistake_story(mistake)).changed() {
            picked = Some(on.toggled(mistake));
        }
    }
    picked
}
