//! Which parts of a skeleton are right, and the first call that one gets wrong.

use bevy_egui::egui::{Id, RichText, Ui};

use super::trial_picture;
use crate::{
    board::theme,
    judge::{Report, parts::PartFault},
    shell::case_pictures::{CasePicture, CasePictures},
    text::{self, t},
    widgets::{
        frames::side_by_side,
        labels::{card, listing, note},
    },
};

/// The report is of a program that fails as a whole.
pub fn show_marks(ui: &mut Ui, report: &Report) {
    let parts = report.parts.iter().map(|(part, fault)| (part.function().into(), fault.is_none()));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 18.0;
        for (name, is_right) in parts.chain([(t!("part-whole"), false)]) {
            let (mark, colour) =
                if is_right { ("✓", theme::SNAKE) } else { ("✗", theme::FAULT) };
            let words = format!("{mark} {name}").replace(' ', "\u{a0}");
            ui.label(RichText::new(words).font(theme::bold(14.0)).color(colour));
        }
    });
}

pub fn show_fault(ui: &mut Ui, pictures: &mut CasePictures, report: &Report, fault: &PartFault) {
    ui.label(RichText::new(text::parts::story(fault)).size(16.0));
    card(ui, theme::PANEL, |ui| {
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

fn picture(ui: &mut Ui, pictures: &mut CasePictures, fault: &PartFault) {
    let (claim, height) = (fault.claim(), trial_picture::height(ui));
    let (place, case) = (Id::new("part"), &fault.call.case);
    pictures.show(ui, CasePicture { place, case, claim: claim.as_ref(), height, may_lag: false });
    if claim.is_some() {
        note(ui, t!("part-yours"), theme::FAULT);
    }
}
