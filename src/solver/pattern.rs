//! Problem 24522 in O(N + M), as a string search.
//!
//! Moving and rotating a shape keeps its lengths and turns. So each corner becomes a letter: the
//! length that leads to it, and its turn. A trigger lies on the snake where its inner lengths and all
//! its turns appear exactly, and its end segments are no longer than the ones under them.
//! The same goes for the
//! trigger walked from its other end.

use super::kmp::Kmp;
use crate::case::{
    Checkpoint, PatternCase,
    geometry::Point,
    pattern::{Pass, Placement},
};

/// A corner as one number: the length that leads to it, which is under 2^31, and its turn.
fn letter(a: Point, b: Point, c: Point) -> u32 {
    length(a, b) << 1 | u32::from(turns_left(a, b, c))
}

/// How far a segment goes along its own axis: negative if it goes left or down.
fn stride(a: Point, b: Point) -> i32 {
    (b.x - a.x) + (b.y - a.y)
}

fn length(a: Point, b: Point) -> u32 {
    stride(a, b).unsigned_abs()
}

/// Right then up is a left turn. Changing either sign, or the order of the axes, makes it the other.
fn turns_left(a: Point, b: Point, c: Point) -> bool {
    (a.y == b.y) ^ (stride(a, b) < 0) ^ (stride(b, c) < 0)
}

/// The trigger as one pass walks it.
struct Spelling {
    first_length: u32,
    first_turns_left: bool,
    /// Every corner after the first.
    letters: Vec<u32>,
    last_length: u32,
}

impl Spelling {
    fn of(points: usize, point: impl Fn(usize) -> Point) -> Self {
        Self {
            first_length: length(point(0), point(1)),
            first_turns_left: turns_left(point(0), point(1), point(2)),
            letters: (1..points - 2)
                .map(|at| letter(point(at), point(at + 1), point(at + 2)))
                .collect(),
            last_length: length(point(points - 2), point(points - 1)),
        }
    }

    /// Each segment of the snake on which this can start.
    fn search(self, snake: &[Point]) -> impl Iterator<Item = usize> {
        let Self { first_length, first_turns_left, letters, last_length } = self;
        let last = letters.len() + 1;
        let text = snake[1..].windows(3).map(|corner| letter(corner[0], corner[1], corner[2]));
        Kmp::new(letters).find_in(text).filter(move |&at| {
            turns_left(snake[at], snake[at + 1], snake[at + 2]) == first_turns_left
                && length(snake[at], snake[at + 1]) >= first_length
                && length(snake[at + last], snake[at + last + 1]) >= last_length
        })
    }
}

/// Every placement: the forward ones along the snake, then the reversed ones.
pub fn placements(case: &PatternCase) -> impl Iterator<Item = Placement> {
    let (trigger, points) = (&case.trigger[..], case.trigger.len());
    let point = move |pass, at| trigger[if pass == Pass::Forward { at } else { points - 1 - at }];
    let corner = |pass, at| letter(point(pass, at), point(pass, at + 1), point(pass, at + 2));
    let symmetric =
        (0..points - 2).all(|at| corner(Pass::Forward, at) == corner(Pass::Reversed, at));
    [Pass::Forward, Pass::Reversed].into_iter().take(if symmetric { 1 } else { 2 }).flat_map(
        move |pass| {
            let spelling = Spelling::of(points, |at| point(pass, at));
            spelling
                .search(&case.snake)
                .map(move |segment| Placement { pass, segment: segment as u32 })
        },
    )
}

pub fn checkpoints(case: &PatternCase) -> impl Iterator<Item = Checkpoint> {
    placements(case)
        .map(Some)
        .chain([None])
        .zip(0..)
        .map(|(placement, count)| placement.map_or(Checkpoint::Total { count }, Checkpoint::Match))
}
