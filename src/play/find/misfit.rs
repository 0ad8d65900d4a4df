//! Why a stencil does not fit where it was laid.

use super::{middle, overlap, points_of, steps};
use crate::{
    case::{
        PatternCase,
        geometry::{Point, Side},
        pattern::Placement,
    },
    solver::pattern::placements,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misfit {
    pub reason: MisfitReason,
    /// The part of the snake that the reason speaks of. It is empty if the reason names no part.
    pub on_snake: Vec<Point>,
    /// The stencil's steps that have no snake under them.
    pub off_snake: Vec<[Point; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MisfitReason {
    /// The snake has the trigger's mirror image here.
    Mirrored,
    InnerLength {
        has: u32,
        needs: u32,
    },
    ShortEnd {
        has: u32,
        needs: u32,
    },
    /// Nothing here is nearly the trigger.
    OtherShape,
    /// Most of the stencil is off the snake, as after a slip of the hand.
    OffSnake,
}

/// A part of the snake that is nearly the trigger.
struct Decoy {
    reason: MisfitReason,
    part: Vec<Point>,
    /// How many of the stencil's steps lie on the decoy.
    overlap: usize,
}

impl Misfit {
    /// Explains a stencil, given by its points, that does not fit.
    pub fn of(case: &PatternCase, stencil: &[Point]) -> Self {
        let snake = steps(&case.snake);
        let off_snake =
            Vec::from_iter(steps(stencil).into_iter().filter(|step| !snake.contains(step)));
        let is_mostly_off = 2 * off_snake.len() > steps(stencil).len();
        let otherwise =
            if is_mostly_off { MisfitReason::OffSnake } else { MisfitReason::OtherShape };
        let mut decoys = with_other_lengths(case, stencil);
        decoys.extend(mirror_images(case, stencil));
        // A mirror image can also be read as other lengths. It comes later, so it wins a tie. An end
        // that is too short needs no other explanation.
        let rank =
            |decoy: &Decoy| (matches!(decoy.reason, MisfitReason::ShortEnd { .. }), decoy.overlap);
        match decoys.into_iter().max_by_key(rank) {
            Some(decoy) => Self { reason: decoy.reason, on_snake: decoy.part, off_snake },
            None => Self { reason: otherwise, on_snake: Vec::new(), off_snake },
        }
    }
}

/// The stretches that share a corner with the stencil, and go the same ways but not as far.
fn with_other_lengths(case: &PatternCase, stencil: &[Point]) -> Vec<Decoy> {
    let backward = Vec::from_iter(case.snake.iter().rev().copied());
    let last = stencil.len() - 2;
    let length = |points: &[Point], segment: usize| points[segment].distance(points[segment + 1]);
    let heading =
        |points: &[Point], segment: usize| points[segment].heading_to(points[segment + 1]);
    let mut decoys = Vec::new();
    for stretch in case.snake.windows(stencil.len()).chain(backward.windows(stencil.len())) {
        let goes_same_ways = (0..=last).all(|at| heading(stretch, at) == heading(stencil, at));
        let shares_corner = (1..=last).any(|at| stretch[at] == stencil[at]);
        if !goes_same_ways || !shares_corner {
            continue;
        }
        let inner = (1..last).find(|&at| length(stretch, at) != length(stencil, at));
        let end = [0, last].into_iter().find(|&at| length(stretch, at) < length(stencil, at));
        let Some(segment) = inner.or(end) else { continue };
        let (has, needs) = (length(stretch, segment), length(stencil, segment));
        let reason = if inner.is_some() {
            MisfitReason::InnerLength { has, needs }
        } else {
            MisfitReason::ShortEnd { has, needs }
        };
        let part = stretch[segment..=segment + 1].to_vec();
        decoys.push(Decoy { reason, part, overlap: overlap(stencil, stretch) });
    }
    decoys
}

/// The mirror images that the stencil lies on or around.
fn mirror_images(case: &PatternCase, stencil: &[Point]) -> Vec<Decoy> {
    let mirrored = mirrored(case);
    let mut decoys = Vec::new();
    for placement in mirror_placements(case) {
        let part = points_of(&mirrored, placement);
        let stretch = &case.snake[placement.segment as usize..][..stencil.len()];
        let overlap = overlap(stencil, stretch);
        if middle(&part).distance(middle(stencil)) <= 1 || 2 * overlap >= steps(stencil).len() {
            decoys.push(Decoy { reason: MisfitReason::Mirrored, part, overlap });
        }
    }
    decoys
}

/// The places where the trigger's mirror image fits, and the trigger itself does not.
pub(super) fn mirror_placements(case: &PatternCase) -> Vec<Placement> {
    let true_segments = Vec::from_iter(placements(case).map(|placement| placement.segment));
    placements(&mirrored(case)).filter(|it| !true_segments.contains(&it.segment)).collect()
}

/// How many stretches of the snake are nearly the trigger: its mirror image, or its turns with one wrong length.
pub fn count_decoys(case: &PatternCase) -> usize {
    let segments = |all: Vec<Placement>| Vec::from_iter(all.iter().map(|it| it.segment as usize));
    let (places, mirrored) =
        (segments(placements(case).collect()), segments(mirror_placements(case)));
    let backward = Vec::from_iter(case.trigger.iter().rev().copied());
    let is_decoy = |&(segment, stretch): &(usize, &[Point])| {
        let is_near =
            [&case.trigger[..], &backward].iter().any(|it| has_one_wrong_length(stretch, it));
        !places.contains(&segment) && (is_near || mirrored.contains(&segment))
    };
    case.snake.windows(case.trigger.len()).enumerate().filter(is_decoy).count()
}

fn has_one_wrong_length(stretch: &[Point], trigger: &[Point]) -> bool {
    let last = trigger.len() - 2;
    let is_wrong = |&at: &usize| {
        let [has, needs] = [stretch, trigger].map(|points| points[at].distance(points[at + 1]));
        if at == 0 || at == last { has < needs } else { has != needs }
    };
    stretch.array_windows().map(Side::at_corner).eq(trigger.array_windows().map(Side::at_corner))
        && (0..=last).filter(is_wrong).count() == 1
}

fn mirrored(case: &PatternCase) -> PatternCase {
    let trigger = Vec::from_iter(case.trigger.iter().map(|point| Point::new(-point.x, point.y)));
    PatternCase { snake: case.snake.clone(), trigger: trigger.into() }
}
