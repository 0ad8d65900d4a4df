//! Small pictures of a report's cases, which are drawn while the window goes on.

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;
use bevy_egui::egui::{
    ColorImage, Image, RichText, Sense, TextureHandle, TextureOptions, Ui, vec2,
};

use crate::{
    board::theme,
    case::{Case, Checkpoint},
    export::Still,
    judge::{Verdict, claim::Claim, trial::Trial},
    platform::job::Job,
    text::{self, t},
};

/// A case of more bytes than this gets a summary and no picture.
const LARGEST: usize = 20_000;

/// Labels and margins are drawn smaller than on the full board.
const SHRINK: f32 = 0.85;

/// The pictures, by their place on the page.
#[derive(Resource, Default)]
pub struct CasePictures(HashMap<usize, PictureSlot>);

#[derive(Default)]
struct PictureSlot {
    drawing: Option<Still>,
    job: Job<Option<Vec<[u8; 4]>>>,
    drawn: Option<(Still, TextureHandle)>,
}

impl CasePictures {
    /// Shows a picture. With `may_lag`, the last picture in this place stays until the next is
    /// ready.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        place: usize,
        trial: &Trial,
        claim: Option<&Claim>,
        may_lag: bool,
    ) {
        if trial.input.len() > LARGEST {
            return;
        }
        let height = (ui.ctx().content_rect().height() * 0.42).clamp(200.0, 420.0);
        let (rect, _) = ui.allocate_exact_size(
            vec2(ui.available_width().floor(), height.floor()),
            Sense::hover(),
        );
        let (scale, slot) = (ui.pixels_per_point(), self.0.entry(place).or_default());
        let wanted = Still {
            case: trial.case.clone(),
            claim: claim.cloned(),
            size: [rect.width(), rect.height()].map(|it| (it * scale).max(1.0) as u16),
            scale: scale * SHRINK,
            language: text::language(),
        };
        if let (Ok(Some(Some(pixels))), Some(still)) = (slot.job.poll(), &slot.drawing) {
            let image = ColorImage::from_rgba_unmultiplied(
                still.size.map(usize::from),
                pixels.as_flattened(),
            );
            slot.drawn =
                Some((still.clone(), ui.ctx().load_texture("case", image, TextureOptions::LINEAR)));
        }
        if !slot.job.is_running() && slot.drawing.as_ref() != Some(&wanted) {
            let still = slot.drawing.insert(wanted).clone();
            slot.job = Job::start(async move |_| still.paint());
        }
        if let Some((_, texture)) =
            slot.drawn.as_ref().filter(|it| may_lag || Arc::ptr_eq(&it.0.case, &trial.case))
        {
            Image::new(texture).corner_radius(6).paint_at(ui, rect);
        }
        legend(ui, trial, claim);
    }
}

/// Says what the picture's marks mean.
fn legend(ui: &mut Ui, trial: &Trial, claim: Option<&Claim>) {
    let [right, yours] =
        [&trial.expected, &trial.actual].map(|output| text::report::answer(output));
    ui.horizontal_wrapped(|ui| {
        let mut entry =
            |words: String, colour| ui.label(RichText::new(words).size(13.0).color(colour));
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
