//! Small pictures of cases inside a panel, which are drawn while the window goes on.

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;
use bevy_egui::egui::{ColorImage, Id, Image, Sense, TextureHandle, TextureOptions, Ui, vec2};

use crate::{case::Case, export::Still, judge::claim::Claim, platform::job::Job, text};

/// Labels and margins are drawn smaller than on the full board.
const SHRINK: f32 = 0.85;

/// The pictures, by their place on the page.
#[derive(Resource, Default)]
pub struct CasePictures(HashMap<Id, PictureSlot>);

pub struct CasePicture<'a> {
    pub place: Id,
    pub case: &'a Arc<Case>,
    pub claim: Option<&'a Claim>,
    pub height: f32,
    /// If this is true, the last picture in this place stays until the next is ready.
    pub may_lag: bool,
}

#[derive(Default)]
struct PictureSlot {
    drawing: Option<Still>,
    job: Job<Option<Vec<[u8; 4]>>>,
    drawn: Option<(Still, TextureHandle)>,
}

impl CasePictures {
    pub fn show(&mut self, ui: &mut Ui, picture: CasePicture) {
        let CasePicture { place, case, claim, height, may_lag } = picture;
        let size = vec2(ui.available_width(), height).floor();
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        if !ui.is_rect_visible(rect) {
            return;
        }
        let (scale, slot) = (ui.pixels_per_point(), self.0.entry(place).or_default());
        let wanted = Still {
            case: case.clone(),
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
        if let Some((_, texture)) = slot.drawn.as_ref().filter(|it| may_lag || it.0.case == *case) {
            Image::new(texture).corner_radius(6).paint_at(ui, rect);
        }
    }
}
