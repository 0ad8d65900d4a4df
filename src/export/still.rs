//! A case at its end, or where a program goes wrong on it, as pixels for a panel.

use std::sync::Arc;

use super::painter::Painter;
use crate::{
    case::Case,
    judge::claim::Claim,
    stage::{
        fading::Fading, ghost::Ghost, marks::Diagram, playback::Playback, replay::Replay,
        scene::Scene,
    },
    text::{self, Language},
};

#[derive(Clone, PartialEq)]
pub struct Still {
    pub case: Arc<Case>,
    pub claim: Option<Claim>,
    /// The size in pixels, and the number of pixels that make a point.
    pub size: [u16; 2],
    pub scale: f32,
    pub language: Language,
}

impl Still {
    /// The picture's pixels as RGBA, or `None` if the case has no replay.
    pub fn paint(&self) -> Option<Vec<[u8; 4]>> {
        let replay = Replay::correct((*self.case).clone())?;
        // A claimed board belongs to its turn. Any other case is shown at its end.
        let step = match (&self.claim, &*self.case) {
            (Some(claim), Case::Arduino(_)) => claim.step.min(replay.timeline.length),
            _ => replay.timeline.length,
        };
        Some(text::with_language(self.language, || {
            let mut painter = Painter::new(self.size, self.scale, true, false);
            painter.mark(self.claim.iter().map(Ghost::of_program));
            painter.mark([Diagram]);
            painter.paint(Scene {
                fading: Fading::finished(step),
                axes: replay.needed_axes(),
                ..Scene::of(&replay, &Playback::paused_at(step))
            })
        }))
    }
}
