//! The side panel of Judge mode: the user's source file, or an output pasted by hand.

use bevy_egui::egui::{Id, ScrollArea, TextEdit, TextStyle, Ui};

use super::{
    Screen, focus,
    widgets::{heading, note, wide},
};
use crate::{
    live::Mistakes,
    text::{self, t},
    view::theme,
    workbench::{
        Command,
        court::{Finding, Motion},
    },
};

pub fn show(ui: &mut Ui, screen: &mut Screen) {
    focus::scrolled(ui, |ui| {
        program(ui, screen);
        ui.add_space(14.0);
        pasted_output(ui, screen);
    });
}

fn program(ui: &mut Ui, screen: &mut Screen) {
    let court = screen.bench.court();
    heading(ui, t!("heading-program"));
    let name = court.source.as_deref().map_or(t!("pick-source"), text::file_name);
    let picker = wide(ui, name, court.source.is_none());
    if picker.on_hover_text(court.source.as_deref().map_or(text::chord("O"), text::path)).clicked()
    {
        screen.forms.files.open();
    }
    if court.is_busy() {
        screen.send_if(
            wide(ui, t!("dialog-cancel"), false).on_hover_text("Esc").clicked(),
            Motion::Cancel,
        );
    } else if court.source.is_some() {
        let words = if court.result.is_some() { t!("rerun-judge") } else { t!("run-judge") };
        screen.send_if(wide(ui, words, true).clicked(), Motion::Judge);
    }
    note(ui, t!("judge-languages"), theme::MUTED);
}

fn pasted_output(ui: &mut Ui, screen: &mut Screen) {
    let (court, loaded) = (screen.bench.court(), &screen.bench.desk().loaded);
    heading(ui, t!("heading-no-compiler"));
    note(ui, t!("paste-how", case = loaded.title.words()), theme::MUTED);
    if wide(ui, t!("copy-case"), false).clicked() {
        ui.ctx().copy_text(loaded.input.case.to_string());
        screen.send(Command::Notify(t!("copied")));
    }
    screen.forms.wants_paste |=
        wide(ui, t!("paste-output"), false).on_hover_text(text::chord("V")).clicked();
    let mut output = court.output.clone();
    let field = TextEdit::multiline(&mut output)
        .id(Id::new("output"))
        .font(TextStyle::Monospace)
        .desired_rows(2);
    let scroll = ScrollArea::vertical().id_salt("output").max_height(170.0);
    if scroll
        .show(ui, |ui| ui.add(field.hint_text(t!("paste-here")).desired_width(f32::INFINITY)))
        .inner
        .changed()
    {
        screen.send(Motion::Output(output));
    }
    match &court.finding {
        None => {}
        Some(Finding::Right) => note(ui, format!("✓ {}", t!("output-right")), theme::SNAKE),
        Some(Finding::Wrong(suspects)) if suspects.is_empty() => {
            note(ui, format!("✗ {}", t!("output-wrong")), theme::FAULT);
            screen.send_if(
                wide(ui, t!("open-in-replay"), true).clicked(),
                Motion::ExamineOutput(Mistakes::NONE),
            );
        }
        Some(Finding::Wrong(suspects)) => {
            note(ui, format!("✗ {}", t!("output-explained")), theme::FAULT);
            for &suspect in suspects {
                let button = wide(ui, text::replay::mistake_names(suspect), true)
                    .on_hover_text(t!("open-in-replay"));
                screen.send_if(button.clicked(), Motion::ExamineOutput(suspect));
            }
        }
    }
}
