//! A case at its end, or where a program goes wrong on it, as pixels for a panel.

use std::sync::Arc;

use super::painter::Painter;
use crate::{
    app::{
        playback::{Playback, Replay},
        scene::{Aftermath, Ghost, Scene},
    },
    case::Case,
    judge::claim::Claim,
    text::{self, Language},
};

#[derive(Clone, PartialEq)]
pub struct Still {
    pub case: Arc<Case>,
    pub claim: Option<Claim>,
    /// Replaces the step's own.
    pub caption: Option<String>,
    /// In pixels, and how many of them make a point.
    pub size: [u16; 2],
    pub scale: f32,
    pub language: Language,
}

impl Still {
    /// As RGBA. `None` if the case has no replay.
    pub fn paint(&self) -> Option<Vec<[u8; 4]>> {
        let replay = Replay::correct((*self.case).clone())?;
        let claimed = self.claim.as_ref().filter(|_| matches!(*self.case, Case::Arduino(_)));
        let step = claimed.map_or(u64::MAX, |it| it.step).min(replay.timeline.length);
        Some(text::speaking(self.language, || {
            Painter::new(self.size, self.scale, true, false).paint(Scene {
                ghosts: self.claim.iter().map(Ghost::of_program).collect(),
                caption: self.caption.clone(),
                aftermath: Aftermath::over(step),
                axes: replay.needed_axes(),
                ..Scene::of(&replay, &Playback::paused_at(step))
            })
        }))
    }
}
