//! The switches that put a known wrong rule into the live simulation.

use bevy_egui::egui::{ComboBox, Ui};

use super::{
    focus,
    screen::Screen,
    widgets::{heading, note},
};
use crate::{
    app::{loading::CaseCommand, overview::Agreement},
    board::theme,
    live::{Mistake, Mistakes},
    text::{self, t},
};

pub fn show(ui: &mut Ui, screen: &mut Screen) {
    let on = screen.app.open_case().mistakes;
    let names = text::replay::mistake_names(on);
    heading(ui, t!("heading-mistake"));
    let picker =
        ComboBox::from_id_salt("mistakes").width(ui.available_width()).height(420.0).truncate();
    let shown = if names.is_empty() { t!("no-mistake") } else { names.clone() };
    picker.selected_text(shown).show_ui(ui, |ui| {
        let before = screen.actions.len();
        let none = ui.selectable_label(names.is_empty(), t!("no-mistake"));
        focus::hold_in_menu(ui, &none);
        screen.send_if(none.clicked(), CaseCommand::SetMistakes(Mistakes::NONE));
        for mistake in Mistake::of(screen.app.problem()) {
            let switch =
                ui.checkbox(&mut on.contains(mistake), text::replay::mistake_name(mistake));
            let switch = switch.on_hover_text(text::replay::mistake_story(mistake));
            screen.send_if(switch.changed(), CaseCommand::SetMistakes(on.toggled(mistake)));
        }
        if screen.actions.len() > before {
            ui.close();
        }
    });
    for mistake in on.iter() {
        note(ui, text::replay::mistake_story(mistake), theme::MUTED);
    }
    let unexposed =
        screen.app.agreement() != Some(Agreement::Differ) && !screen.app.replays.teaching;
    if let Some(mistake) = on.iter().next().filter(|_| unexposed) {
        screen.send_if(
            ui.link(t!("show-exposing-case")).clicked(),
            CaseCommand::demonstrate(mistake.problem(), on),
        );
    }
}
