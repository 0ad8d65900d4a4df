//! Which parts of a skeleton are right, and the first call that one gets wrong.

use std::cmp::Ordering;

use bevy_egui::egui::{Grid, Id, Label, RichText, ScrollArea, Ui};

use super::trial_picture;
use crate::{
    board::theme,
    judge::{
        Report,
        parts::{PartFault, WrongTable},
    },
    shell::case_pictures::{CasePicture, CasePictures},
    text::{self, t},
    widgets::{
        frames::side_by_side,
        labels::{card, listing, note},
    },
};

/// The report is of a program that fails as a whole. The parts after the first wrong one get no
/// cross, because they may not be written yet.
pub fn show_marks(ui: &mut Ui, report: &Report) {
    let names =
        report.parts.iter().map(|(part, _)| part.function().into()).chain([t!("part-whole")]);
    let done = report.parts.iter().take_while(|(_, fault)| fault.is_none()).count();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 18.0;
        for (index, name) in names.enumerate() {
            let (words, colour) = match index.cmp(&done) {
                Ordering::Less => (format!("✓ {name}"), theme::SNAKE),
                Ordering::Equal => (t!("part-next", name = name), theme::BLAST),
                Ordering::Greater => (name, theme::MUTED),
            };
            ui.add(Label::new(RichText::new(words).font(theme::bold(14.0)).color(colour)).extend());
        }
    });
}

pub fn show_fault(ui: &mut Ui, pictures: &mut CasePictures, report: &Report, fault: &PartFault) {
    ui.label(RichText::new(text::parts::story(fault)).size(16.0));
    card(ui, theme::PANEL, |ui| {
        if let Some(table) = fault.wrong_table() {
            show_table(ui, &table);
            return picture(ui, pictures, fault);
        }
        side_by_side(ui, 2, |ui, side| {
            if side == 0 {
                let colours = [theme::TEXT, theme::SNAKE, theme::FAULT];
                for (column, colour) in text::parts::columns(fault).into_iter().zip(colours) {
                    listing(ui, column, colour);
                }
            } else {
                picture(ui, pictures, fault);
            }
        });
    });
    note(ui, t!("part-hides-rest", verdict = report.verdict().code()), theme::MUTED);
}

/// The tokens over the two tables. The prefix and the suffix of the wrong entry have their colours
/// from the lesson.
fn show_table(ui: &mut Ui, WrongTable { tokens, right, actual, k }: &WrongTable) {
    let keeps = right[*k] as usize;
    let token_colour = |index: usize| match index {
        _ if (k - keeps + 1..=*k).contains(&index) => theme::BLAST,
        _ if index <= keeps => theme::PLAYER,
        _ => theme::TEXT,
    };
    let row = |ui: &mut Ui, name: String, cell: &dyn Fn(usize) -> RichText| {
        ui.label(RichText::new(name).size(12.5).color(theme::MUTED));
        for index in 1..=tokens.len() {
            ui.label(cell(index).monospace().size(15.0));
        }
        ui.end_row();
    };
    let entry = |table: &[i64], index: usize, colour| {
        let entry = RichText::new(table[index].to_string());
        if right[index] == actual[index] {
            entry
        } else {
            entry.color(theme::BACKGROUND).background_color(colour)
        }
    };
    ScrollArea::horizontal().show(ui, |ui| {
        Grid::new("wrong table").min_col_width(18.0).min_row_height(20.0).show(ui, |ui| {
            row(ui, "k".into(), &|index| RichText::new(index.to_string()).color(theme::MUTED));
            row(ui, "P[k - 1]".into(), &|index| {
                RichText::new(text::parts::token(tokens[index - 1])).color(token_colour(index))
            });
            row(ui, t!("part-right-entry"), &|index| entry(right, index, theme::SNAKE));
            row(ui, t!("part-your-entry"), &|index| entry(actual, index, theme::FAULT));
        });
    });
}

fn picture(ui: &mut Ui, pictures: &mut CasePictures, fault: &PartFault) {
    let (claim, height) = (fault.claim(), trial_picture::height(ui));
    let (place, case) = (Id::new("part"), &fault.call.case);
    pictures.show(ui, CasePicture { place, case, claim: claim.as_ref(), height, may_lag: false });
    if claim.is_some() {
        note(ui, t!("part-yours"), theme::FAULT);
    }
}
