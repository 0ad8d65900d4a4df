//! The problem in front, told fully enough to solve it.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use super::long_dialog::LongDialog;
use crate::{
    board::theme,
    case::Problem,
    gallery::Example,
    text::{self, t},
    widgets::labels::{heading, listing, note},
};

pub fn show(mut dialog: LongDialog, problem: Res<State<Problem>>) {
    dialog.show("statement", 720.0, |ui, _| contents(ui, **problem), |_, _| {});
}

fn contents(ui: &mut Ui, problem: Problem) {
    for part in ["rules", "input", "output", "limits"] {
        heading(ui, t!(&format!("statement-{part}")));
        let words = t!(&format!("statement-{}-{part}", problem.name()));
        for line in words.lines() {
            ui.label(RichText::new(line).size(14.0));
        }
    }
    heading(ui, t!("statement-examples"));
    let short = |it: &&Example| it.exposes.is_some() && it.input.lines().count() < 14;
    for example in Example::of(problem).filter(short).take(3) {
        note(ui, text::input::example_name(example), theme::MUTED);
        let lines = |text: &str| text.lines().map(String::from).collect();
        ui.columns_const(|[input, output]| {
            listing(input, (t!("label-input"), lines(example.input)), theme::TEXT);
            listing(output, (t!("label-both"), lines(example.answer)), theme::SNAKE);
        });
    }
}
