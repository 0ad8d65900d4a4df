//! Problem 24522 in O(N + M), as a string search.
//!
//! Moving and rotating a shape keeps its lengths and turns. So each corner becomes a letter: the
//! length that leads to it, and its turn. A trigger lies on the snake where its inner lengths and all
//! its turns appear exactly, and its end segments are no longer than the ones under them.
//! The same goes for the trigger walked from its other end.

use super::kmp::Kmp;
use crate::case::{
    Checkpoint, PatternCase,
    geometry::Point,
    pattern::{Pass, Placement},
};

/// The snake is spelled this many corners at a time, which stay in the processor's cache.
const PIECE: usize = if cfg!(any(test, fuzzing)) { 7 } else { 2_048 };

/// A corner as one number: the length that leads to it, which is under 2^31, and its turn.
fn letter(a: Point, b: Point, c: Point) -> u32 {
    length(a, b) << 1 | u32::from(turns_left(a, b, c))
}

fn forward(shape: &[Point]) -> impl Iterator<Item = u32> {
    shape.array_windows().map(|&[a, b, c]| letter(a, b, c))
}

fn backward(shape: &[Point]) -> impl Iterator<Item = u32> {
    shape.array_windows().rev().map(|&[a, b, c]| letter(c, b, a))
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

/// Each segment of the snake on which one pass can start.
fn search(snake: &[Point], trigger: &[Point], pass: Pass) -> impl Iterator<Item = usize> {
    let last = trigger.len() - 2;
    let [head, tail] = [0, last].map(|at| length(trigger[at], trigger[at + 1]));
    let (mut inner, last_length): (Vec<u32>, _) = match pass {
        Pass::Forward => (forward(trigger).collect(), tail),
        Pass::Reversed => (backward(trigger).collect(), head),
    };
    // The length that leads to the first corner only has to be long enough, so that corner is
    // checked separately.
    let first = inner.remove(0);
    let mut kmp = Kmp::new(inner);
    let pieces =
        (0..snake.len() - 2).step_by(PIECE).map(|at| &snake[at..snake.len().min(at + PIECE + 2)]);
    let ends = pieces.flat_map(move |piece| kmp.ends_in(&forward(piece).collect::<Vec<_>>()));
    ends.filter_map(move |end| (end + 1).checked_sub(last)).filter(move |&at| {
        let under = letter(snake[at], snake[at + 1], snake[at + 2]);
        under % 2 == first % 2
            && under / 2 >= first / 2
            && length(snake[at + last], snake[at + last + 1]) >= last_length
    })
}

/// Every placement: the forward ones along the snake, then the reversed ones.
pub fn placements(case: &PatternCase) -> impl Iterator<Item = Placement> {
    let (snake, trigger) = (&case.snake[..], &case.trigger[..]);
    // The two spellings mirror each other, so they are equal if their first halves are.
    let half = trigger.len() / 2 + 2;
    let (head, tail) = (&trigger[..half], &trigger[trigger.len() - half..]);
    let symmetric = forward(head).zip(backward(tail)).fold(true, |all, (a, b)| all & (a == b));
    let passes = [Pass::Forward, Pass::Reversed].into_iter().take(if symmetric { 1 } else { 2 });
    passes.flat_map(move |pass| {
        search(snake, trigger, pass).map(move |segment| Placement { pass, segment: segment as u32 })
    })
}

pub fn checkpoints(case: &PatternCase) -> impl Iterator<Item = Checkpoint> {
    placements(case)
        .map(Some)
        .chain([None])
        .zip(0..)
        .map(|(placement, count)| placement.map_or(Checkpoint::Total { count }, Checkpoint::Match))
}
