//! The clips of the opening's reel. Each is an ordinary case, which the live systems run.

use std::sync::Arc;

use bevy::math::DVec2;

use crate::{
    case::{Case, SnakeCase, geometry::Side, snake::Turn},
    gallery::Example,
    live::{Mistake, Mistakes},
    play::campaign,
    stage::{
        fading::Fading,
        marks::CameraShot,
        replay::Replay,
        scene::{Labels, Scene},
    },
    text::t,
};

const BROKEN_RULE: Mistake = Mistake::ExplodeInPairs;

/// The pattern's clip shows this many steps. With more, the stencil would only flicker.
const SWEPT_STEPS: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clip {
    Chase,
    Crowd,
    Snake,
    Pattern,
    Mistake,
}

/// What a clip shows at one moment.
pub struct ClipFrame {
    pub scene: Scene,
    pub shot: Option<CameraShot>,
    pub has_solver_board: bool,
}

impl Clip {
    pub const ALL: [Self; 5] =
        [Self::Chase, Self::Crowd, Self::Snake, Self::Pattern, Self::Mistake];

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub fn seconds(self) -> f64 {
        match self {
            Self::Chase | Self::Pattern | Self::Mistake => 6.0,
            Self::Crowd => 5.0,
            Self::Snake => 7.0,
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Chase => t!("clip-chase"),
            Self::Crowd => t!("clip-crowd"),
            Self::Snake => t!("clip-snake"),
            Self::Pattern => t!("clip-pattern"),
            Self::Mistake => t!("clip-mistake"),
        }
    }

    fn line(self) -> String {
        match self {
            Self::Chase => t!("clip-chase-line"),
            Self::Crowd => t!("clip-crowd-line"),
            Self::Snake => t!("clip-snake-line"),
            Self::Pattern => t!("clip-pattern-line"),
            Self::Mistake => t!("clip-mistake-line"),
        }
    }

    pub fn replay(self) -> Option<Arc<Replay>> {
        let case = match self {
            Self::Chase => campaign::title_game(),
            Self::Crowd => include_str!("../../../assets/opening/crowd.in").parse().ok()?,
            Self::Snake => widening_spiral(),
            Self::Pattern => include_str!("../../../assets/opening/pattern.in").parse().ok()?,
            Self::Mistake => Example::exposing(BROKEN_RULE)?.input.parse().ok()?,
        };
        let mistakes = if self == Self::Mistake { BROKEN_RULE.into() } else { Mistakes::NONE };
        Replay::of(&case, mistakes).ok().map(Arc::new)
    }

    /// The picture after some `seconds` of the clip. A calm picture has no flight of the camera.
    pub fn frame(self, replay: &Arc<Replay>, seconds: f64, is_calm: bool) -> ClipFrame {
        let difference = replay.timeline.comparison.difference.as_ref();
        let mut last = difference.map_or(replay.timeline.length, |first| first.step);
        if self == Self::Pattern {
            last = last.min(SWEPT_STEPS);
        }
        // Each clip waits a moment before it moves, and rests on its ending.
        let rest = match self {
            Self::Chase => 1.3,
            Self::Mistake => 3.6,
            _ => 0.7,
        };
        let done = (seconds - 0.2) / (self.seconds() - 0.2 - rest);
        let share = done.clamp(0.0, 1.0);

        let mut scene = Scene {
            replay: Some(replay.clone()),
            position: share * last as f64,
            seconds,
            fading: Fading { step: last, rested: (done - 1.0).max(0.0) * 10.0 },
            labels: if self == Self::Pattern { Labels::Full } else { Labels::Few },
            caption: Some(self.line()),
            axes: None,
        };
        let mut shot = None;
        if self == Self::Snake {
            // Time runs faster and faster, so that the snake grows by the same factor in each second.
            scene.position = (last as f64).powf(share) - 1.0;
            if is_calm {
                scene.axes = replay.axes.clone();
            } else {
                let radius = (2.5 + scene.position * 0.26).min(1.25e8);
                shot = Some(CameraShot { centre: DVec2::ZERO, radius });
            }
        }
        ClipFrame { scene, shot, has_solver_board: difference.is_some() && done >= 1.0 }
    }
}

/// A snake whose legs each get longer by the same factor, from one cell to the largest board.
fn widening_spiral() -> Case {
    let half_side = 100_000_000;
    let lengths = std::iter::successors(Some(1.0_f64), |length| Some(length * 1.5));
    let lengths = lengths.take_while(|&length| length < 1.3 * f64::from(half_side));
    let turns = lengths.map(|length| Turn { seconds: length as u32, side: Side::Left }).collect();
    Case::Snake(SnakeCase { half_side, turns })
}
