//! The problem in front, told fully enough to solve it.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{Id, RichText, Ui};

use super::long_dialog::{LongDialog, problem_title};
use crate::{
    board::theme,
    case::{Case, Problem},
    gallery::Example,
    shell::case_pictures::{CasePicture, CasePictures},
    text::{self, t},
    widgets::{
        frames::side_by_side,
        labels::{heading, listing, note},
    },
};

pub(super) fn show(
    mut dialog: LongDialog,
    mut pictures: ResMut<CasePictures>,
    problem: Res<State<Problem>>,
) {
    dialog.show(
        "statement",
        problem_title(**problem),
        720.0,
        |ui, _| contents(ui, &mut pictures, **problem),
        |_, _| {},
    );
}

pub fn contents(ui: &mut Ui, pictures: &mut CasePictures, problem: Problem) {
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
        side_by_side(ui, 2, |ui, side| {
            if side == 0 {
                picture(ui, pictures, example);
            } else {
                input_and_output(ui, example);
            }
        });
    }
}

fn picture(ui: &mut Ui, pictures: &mut CasePictures, example: &Example) {
    let Ok(case) = example.input.parse::<Case>().map(Arc::new) else { return };
    let place = Id::new(("example", example.name));
    pictures
        .show(ui, CasePicture { place, case: &case, claim: None, height: 220.0, may_lag: false });
}

fn input_and_output(ui: &mut Ui, example: &Example) {
    let lines = |text: &str| text.lines().map(String::from).collect();
    ui.columns_const(|[input, output]| {
        listing(input, (t!("label-input"), lines(example.input)), theme::TEXT);
        listing(output, (t!("label-both"), lines(example.answer)), theme::SNAKE);
    });
}
