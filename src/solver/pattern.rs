//! Problem 24522 in O(N + M), as a string search.
//!
//! Moving and rotating a shape keeps its lengths and turns. A trigger lies on the snake where its
//! inner lengths and turns appear exactly, and its two end segments are no longer than the ones
//! under them. The same goes for the trigger walked from its other end.

use super::kmp::Kmp;
use crate::case::{
    Checkpoint, PatternCase,
    geometry::Point,
    pattern::{Pass, Placement},
};

const LEFT: u32 = u32::MAX;
const RIGHT: u32 = u32::MAX - 1;

/// A shape as length, turn, length, …; lengths stay under 2^31, clear of the turns' codes.
fn spell(shape: &[Point]) -> impl Iterator<Item = u32> {
    (0..2 * shape.len() - 3).map(|token| {
        let (a, b) = (shape[token / 2], shape[token / 2 + 1]);
        if token % 2 == 0 { length(a, b) } else { turn(a, b, shape[token / 2 + 2]) }
    })
}

fn length(a: Point, b: Point) -> u32 {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y)
}

fn turn(a: Point, b: Point, c: Point) -> u32 {
    let (ux, uy, vx, vy) = (b.x - a.x, b.y - a.y, c.x - b.x, c.y - b.y);
    if i64::from(ux) * i64::from(vy) > i64::from(uy) * i64::from(vx) { LEFT } else { RIGHT }
}

/// The spelling of the same shape from its other end.
fn reverse(word: &[u32]) -> Vec<u32> {
    let swap = |&token| match token {
        LEFT => RIGHT,
        RIGHT => LEFT,
        length => length,
    };
    word.iter().rev().map(swap).collect()
}

/// Every placement: the forward ones along the snake, then the reversed ones.
pub fn placements(case: &PatternCase) -> impl Iterator<Item = Placement> {
    let forward: Vec<u32> = spell(&case.trigger).collect();
    let reversed = Some(reverse(&forward)).filter(|reversed| *reversed != forward);
    let passes = [Some((Pass::Forward, forward)), reversed.map(|word| (Pass::Reversed, word))];
    passes.into_iter().flatten().flat_map(|(pass, word)| {
        search(&case.snake, word).map(move |segment| Placement { pass, segment: segment as u32 })
    })
}

/// Each segment of the snake on which the spelled trigger can start.
fn search(snake: &[Point], mut word: Vec<u32>) -> impl Iterator<Item = usize> {
    let turns = word.len() / 2;
    let (last, first) = (word.pop().unwrap_or_default(), word.remove(0));
    let room = |segment: usize| length(snake[segment], snake[segment + 1]);
    Kmp::new(word)
        .find_in(spell(snake))
        .map(|first_turn| first_turn / 2)
        .filter(move |&segment| room(segment) >= first && room(segment + turns) >= last)
}

pub fn checkpoints(case: &PatternCase) -> impl Iterator<Item = Checkpoint> {
    placements(case)
        .map(Some)
        .chain([None])
        .zip(0..)
        .map(|(placement, count)| placement.map_or(Checkpoint::Total { count }, Checkpoint::Match))
}
