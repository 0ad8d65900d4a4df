//! The switches that put a known wrong rule into the live simulation.

use bevy_egui::egui::{Button, ComboBox, RichText, Ui};

use crate::{
    board::theme,
    case::Problem,
    live::{Mistake, Mistakes},
    shell::{cases::CaseCommand, handover::ShowChapter},
    text::{self, t},
    widgets::{
        access,
        actions::Actions,
        focus,
        frames::touchable,
        labels::{heading, note},
    },
};

/// Shows the switches. With an `offer`, a button with those words leads to a case on which the
/// mistake makes a difference.
pub fn show(
    ui: &mut Ui,
    actions: &mut Actions,
    problem: Problem,
    on: Mistakes,
    offer: Option<String>,
) {
    let names = text::live::mistake_names(on);
    heading(ui, t!("heading-mistake"));
    let picker =
        ComboBox::from_id_salt("mistakes").width(ui.available_width()).height(420.0).truncate();
    let shown = if names.is_empty() { t!("no-mistake") } else { names };
    let picker = picker.selected_text(shown).show_ui(ui, |ui| {
        ui.spacing_mut().interact_size.y = touchable(ui.ctx(), 22.0);
        if let Some(picked) = switches(ui, problem, on) {
            actions.send(CaseCommand::SetMistakes(picked));
            ui.close();
        }
        focus::reveal(ui);
    });
    access::name(&picker.response, &t!("heading-mistake"));
    for mistake in on.iter() {
        note(ui, text::replay::mistake_story(mistake), theme::MUTED);
        let chapter = Button::new(text::lesson::chapter_link(mistake)).wrap();
        actions.on_click(ui.add(chapter), ShowChapter(mistake.chapter()));
    }
    if let Some(words) = offer
        && on != Mistakes::NONE
    {
        let button = ui.add(Button::new(RichText::new(words).color(theme::PLAYER)).wrap());
        actions.on_click(button, CaseCommand::demonstrate(problem, on));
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
