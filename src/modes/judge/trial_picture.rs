//! The picture of a judged case, with a legend under it.

use bevy_egui::egui::{Id, RichText, Ui};

use crate::{
    board::theme,
    case::{Case, Checkpoint},
    judge::{Verdict, claim::Claim, trial::Trial},
    shell::case_pictures::{CasePicture, CasePictures},
    text::{self, t},
};

/// A case of more bytes than this gets no picture.
const LARGEST: usize = 20_000;

/// The height of a picture in a report. A picture that was taller than wide would mostly be empty.
pub fn height(ui: &Ui) -> f32 {
    (ui.ctx().content_rect().height() * 0.42).min(ui.available_width()).clamp(200.0, 420.0)
}

pub fn show(
    ui: &mut Ui,
    pictures: &mut CasePictures,
    place: Id,
    trial: &Trial,
    claim: Option<&Claim>,
    height: f32,
    may_lag: bool,
) {
    if trial.input.len() <= LARGEST {
        pictures.show(ui, CasePicture { place, case: &trial.case, claim, height, may_lag });
        legend(ui, trial, claim);
    }
}

/// Says what the picture's marks mean.
fn legend(ui: &mut Ui, trial: &Trial, claim: Option<&Claim>) {
    let [right, yours] =
        [&trial.expected, &trial.actual].map(|output| text::report::answer(output));
    ui.horizontal_wrapped(|ui| {
        let mut entry = |words: String, colour| {
            // A line never breaks between a sign and its words.
            ui.label(RichText::new(words.replacen(' ', "\u{a0}", 1)).size(13.0).color(colour))
        };
        if let Case::Snake(_) = *trial.case {
            entry(t!("legend-death", second = right), theme::BLAST);
        } else if trial.expected.lines().count() == 1 {
            entry(t!("legend-answer", answer = right), theme::SNAKE);
        }
        match claim.map(|claim| &claim.checkpoint) {
            Some(Checkpoint::Death { .. }) => {
                _ = entry(t!("legend-your-death", second = yours), theme::FAULT)
            }
            Some(_) => _ = entry(t!("legend-your-cells"), theme::FAULT),
            None if trial.verdict == Verdict::WrongAnswer => {
                _ = entry(t!("legend-your-answer", answer = yours), theme::FAULT)
            }
            None => {}
        }
    });
}
