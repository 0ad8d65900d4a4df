//! The end of a lesson: the whole method on one page, and skeletons to write it in.

use bevy::prelude::*;
use bevy_egui::egui::{Button, Label, RichText, Ui};

use super::{
    colours::highlighted,
    pages::{self, Page},
    sources::{SourceCommand, Sources},
};
use crate::{
    board::theme,
    case::Problem,
    judge::source_language::Grammar,
    lesson::method::{self, SKELETON_LANGUAGES},
    shell::{key_focus::KeyFocus, slots::Slots},
    text::t,
    widgets::{
        actions::Actions,
        labels::{card, copy_heading, note},
    },
};

/// In a narrower card, the code stands under its words and not beside them.
const WIDE: f32 = 660.0;

pub fn show(
    mut slots: Slots,
    mut actions: ResMut<Actions>,
    sources: Res<Sources>,
    problem: Res<State<Problem>>,
    key_focus: Res<KeyFocus>,
) {
    let problem = **problem;
    pages::fill(&mut slots, (Page::Method, problem), &key_focus, |ui| {
        ui.label(RichText::new(t!("chapter-write")).font(theme::bold(20.0)));
        ui.label(RichText::new(t!("write-intro")).size(14.0));
        ui.horizontal_wrapped(|ui| {
            for language in SKELETON_LANGUAGES.into_iter().filter(|it| it.runs_here()) {
                let button = Button::new(t!("write-start", language = language.name));
                let button = ui.add(button.selected(sources[problem].is_empty()));
                actions.on_click(
                    button,
                    SourceCommand::StartFrom(method::skeleton(problem, language)),
                );
            }
        });
        note(ui, format!("{} {}", t!("write-skeleton"), t!("write-notation")), theme::MUTED);
        for (number, functions) in (1..).zip(method::parts(problem)) {
            card(ui, theme::PANEL, |ui| {
                if ui.available_width() < WIDE {
                    words(ui, number, functions);
                    code(ui, functions);
                } else {
                    ui.columns_const(|[left, right]| {
                        left.vertical(|ui| words(ui, number, functions));
                        code(right, functions);
                    });
                }
            });
        }
    });
}

fn words(ui: &mut Ui, number: usize, functions: &[&str]) {
    let words = t!(&format!("method-{}", functions[functions.len() - 1]));
    let mut lines = words.lines();
    let title =
        format!("{} · {}", t!("write-part", number = number), lines.next().unwrap_or_default());
    ui.label(RichText::new(title).font(theme::bold(15.0)).color(theme::PLAYER));
    for paragraph in lines {
        ui.label(RichText::new(paragraph).size(13.5));
    }
}

fn code(ui: &mut Ui, functions: &[&str]) {
    let code = Vec::from_iter(functions.iter().map(|name| method::function(name))).join("\n\n");
    card(ui, theme::BACKGROUND, |ui| {
        copy_heading(ui, functions.join(", "), Some(&code));
        // The font shrinks until the longest line fits, since a wrapped line hides Python's indentation.
        let mut job = highlighted(ui, &code, Grammar::Python);
        let scale = (ui.available_width() / ui.painter().layout_job(job.clone()).size().x).min(1.0);
        for section in &mut job.sections {
            let size = &mut section.format.font_id.size;
            *size = ((*size * scale * 2.0).floor() / 2.0).max(10.0);
        }
        ui.add(Label::new(job).wrap().selectable(true));
    });
}
