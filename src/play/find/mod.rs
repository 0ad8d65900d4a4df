//! Find: the player lays the trigger, as a stencil, on every place of the snake where it fits.

pub(super) mod daily;
pub mod misfit;
pub mod stencil;
#[cfg(test)]
mod tests;

use crate::{
    case::{
        PatternCase,
        geometry::Point,
        pattern::{Pass, Placement},
    },
    solver::contact::first_contact,
};

/// A level's snake spans at most this many cells each way, and its shapes are at most this long.
pub const LARGEST_SPAN: u32 = 30;
pub const LONGEST_SNAKE: u64 = 300;
pub const LONGEST_TRIGGER: u64 = 40;

/// True if the case is valid, and small enough to be searched by hand.
pub fn is_playable(case: &PatternCase) -> bool {
    let length = |points: &[Point]| {
        points.array_windows().map(|&[from, to]| u64::from(from.distance(to))).sum::<u64>()
    };
    let [low, high] = corners(&case.snake);
    low.distance(high) <= LARGEST_SPAN
        && length(&case.snake) <= LONGEST_SNAKE
        && length(&case.trigger) <= LONGEST_TRIGGER
        && first_contact(&case.snake).is_none()
        && first_contact(&case.trigger).is_none()
}

/// The trigger's points where a placement lays it, in the snake's order.
pub fn points_of(case: &PatternCase, placement: Placement) -> Vec<Point> {
    let (trigger, last) = (&case.trigger, case.trigger.len() - 1);
    let mut ends = [trigger[0].distance(trigger[1]), trigger[last].distance(trigger[last - 1])];
    if placement.pass == Pass::Reversed {
        ends.reverse();
    }
    let mut points = case.snake[placement.segment as usize..][..=last].to_vec();
    points[0] = points[1].ahead(points[1].heading_to(points[0]), ends[0]);
    points[last] = points[last - 1].ahead(points[last - 1].heading_to(points[last]), ends[1]);
    points
}

/// True if two lists of points are one shape in one place, walked from either end.
pub fn are_same(one: &[Point], other: &[Point]) -> bool {
    one == other || one.iter().eq(other.iter().rev())
}

/// The steps of one cell that a shape consists of. Each step has its lower or left end first.
fn steps(points: &[Point]) -> Vec<[Point; 2]> {
    let mut steps = Vec::new();
    for &[from, to] in points.array_windows() {
        let (low, high) = if (from.x, from.y) < (to.x, to.y) { (from, to) } else { (to, from) };
        let heading = low.heading_to(high);
        for cells in 0..low.distance(high) {
            steps.push([low.ahead(heading, cells), low.ahead(heading, cells + 1)]);
        }
    }
    steps
}

/// How many steps two shapes have in common.
fn overlap(one: &[Point], other: &[Point]) -> usize {
    let other = steps(other);
    steps(one).iter().filter(|step| other.contains(step)).count()
}

/// The lower left and the upper right corner of the box around a shape.
fn corners(points: &[Point]) -> [Point; 2] {
    let [mut low, mut high] = [points[0]; 2];
    for point in points {
        low = Point::new(low.x.min(point.x), low.y.min(point.y));
        high = Point::new(high.x.max(point.x), high.y.max(point.y));
    }
    [low, high]
}

/// The whole point at the middle of the box around a shape, or just below and left of it.
fn middle(points: &[Point]) -> Point {
    let [low, high] = corners(points);
    Point::new(low.x + (high.x - low.x) / 2, low.y + (high.y - low.y) / 2)
}

/// The corners of the box in which the stencil's centre can be.
pub fn reach(case: &PatternCase) -> [Point; 2] {
    let [low, high] = corners(&case.snake);
    [Point::new(low.x - 1, low.y - 1), Point::new(high.x + 1, high.y + 1)]
}

/// The stars for a finished search. With no miss they are three, or two after up to two wrong tries.
/// Otherwise there is one star if more places were found than missed.
pub fn stars(found: usize, missed: usize, wrong_tries: u32) -> u8 {
    match (missed, wrong_tries) {
        (0, 0) => 3,
        (0, 1..=2) => 2,
        _ if found > missed => 1,
        _ => 0,
    }
}
