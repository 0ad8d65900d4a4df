//! Simpler snakes and shapes: fewer corners, and smaller numbers.

use super::{Edit, cuts, without};
use crate::case::{
    Case, PatternCase, SnakeCase,
    geometry::{Heading, Point},
    limits::COORDINATE,
    pattern::Role,
    snake::Turn,
};

/// With more legs than this, edits to single legs are not worth a run each.
const FEW: usize = 24;

/// Ways to make one number smaller, with the largest change first.
const REDUCTIONS: [fn(u32) -> u32; 5] = [|_| 1, |n| n / 10, |n| n / 2, |n| n - n / 10, |n| n - 1];

pub fn snake_edits(case: &SnakeCase) -> Vec<Edit<'_>> {
    let (half_side, turns) = (case.half_side, &case.turns);
    let snake = |half_side: u32, turns: Vec<Turn>| {
        let positive = half_side > 0 && turns.iter().all(|turn| turn.seconds > 0);
        if positive { Some(Case::Snake(SnakeCase { half_side, turns })) } else { None }
    };
    let retimed = move |change: &dyn Fn(usize, u32) -> u32| -> Vec<Turn> {
        turns
            .iter()
            .enumerate()
            .map(|(leg, it)| Turn { seconds: change(leg, it.seconds), ..*it })
            .collect()
    };
    let mut edits: Vec<Edit> = Vec::new();
    for cut in cuts(turns.len()) {
        // Without its first legs the snake starts elsewhere, and may need more room.
        for room in [1, 2].into_iter().take(if cut.start == 0 { 2 } else { 1 }) {
            let cut = cut.clone();
            edits.push(Box::new(move || snake(half_side * room, without(turns, &cut))));
        }
    }
    for leg in 0..turns.len().min(FEW).saturating_sub(2) {
        // Straighten a step: two legs that go the same way become one.
        edits.push(Box::new(move || {
            let mut turns = without(turns, &(leg..leg + 2));
            turns[leg].seconds += case.turns[leg].seconds;
            snake(half_side, turns)
        }));
    }
    edits.push(Box::new(move || {
        let (lengths, extent) = closed_up(turns);
        snake(extent + 1, retimed(&|leg, _| lengths[leg]))
    }));
    for reduce in REDUCTIONS {
        edits.push(Box::new(move || {
            snake(reduce(half_side), retimed(&|_, seconds| reduce(seconds)))
        }));
        edits.push(Box::new(move || snake(reduce(half_side), turns.clone())));
        for (leg, turn) in turns.iter().enumerate().take(FEW) {
            // A leg is shortened alone, or together with the next parallel leg, which keeps the
            // rest of the path in place.
            let cut = turn.seconds - reduce(turn.seconds);
            for other in [leg, leg + 2] {
                let change = move |at, seconds: u32| {
                    if at == leg || at == other { seconds.saturating_sub(cut) } else { seconds }
                };
                edits.push(Box::new(move || snake(half_side, retimed(&change))));
            }
        }
    }
    edits
}

/// The legs' lengths once all empty rows and columns are taken out, and how far the path then
/// reaches. Every touch and crossing stays as it was.
fn closed_up(turns: &[Turn]) -> (Vec<u32>, u32) {
    let (mut corners, mut heading) = (vec![[0_i64; 2]], Heading::East);
    for turn in turns {
        let ([x, y], leg) =
            (corners[corners.len() - 1], Point::ORIGIN.ahead(heading, turn.seconds));
        corners.push([x + i64::from(leg.x), y + i64::from(leg.y)]);
        heading = heading.turned(turn.side);
    }
    let lines = [0, 1].map(|axis| distinct(corners.iter().map(|corner| corner[axis])));
    let rank = |corner: &[i64; 2]| {
        let [x, y] =
            [0, 1].map(|axis| lines[axis].partition_point(|&line| line < corner[axis]) as i32);
        Point::new(x, y)
    };
    let ranked: Vec<Point> = corners.iter().map(rank).collect();
    let extent = ranked.iter().map(|&corner| ranked[0].distance(corner)).max().unwrap_or(0);
    (ranked.windows(2).map(|leg| leg[0].distance(leg[1])).collect(), extent)
}

fn distinct<T: Ord>(values: impl Iterator<Item = T>) -> Vec<T> {
    values.collect::<std::collections::BTreeSet<T>>().into_iter().collect()
}

pub fn pattern_edits(case: &PatternCase) -> Vec<Edit<'_>> {
    let pattern = |snake: Vec<Point>, trigger: Vec<Point>| {
        if snake.len().min(trigger.len()) >= 3 {
            Some(Case::Pattern(PatternCase::new(snake, trigger)))
        } else {
            None
        }
    };
    let (snake, trigger) = (&case.snake[..], &case.trigger[..]);
    let mut edits: Vec<Edit> = Vec::new();
    // Only ends can be cut off a shape: the snake's, the trigger's, or as much of both.
    let sizes = cuts(snake.len().max(trigger.len())).map(|cut| cut.len()).chain([2]);
    for size in distinct(sizes).into_iter().rev() {
        for [snake_end, trigger_end] in
            [[1, 0], [2, 0], [0, 1], [0, 2], [1, 1], [2, 2], [1, 2], [2, 1]]
        {
            let cut = move |shape: &[Point], end| match end {
                0 => Some(shape.to_vec()),
                1 => Some(shape.get(size..)?.to_vec()),
                _ => Some(shape[..shape.len().checked_sub(size)?].to_vec()),
            };
            edits.push(Box::new(move || {
                pattern(cut(snake, snake_end)?, cut(trigger, trigger_end)?)
            }));
        }
    }
    let mut remeasure = |change: Box<dyn Fn(Role, usize, u32) -> u32>| {
        edits.push(Box::new(move || {
            let redrawn =
                |role| redrawn(case.shape(role), |segment, length| change(role, segment, length));
            pattern(redrawn(Role::Snake)?, redrawn(Role::Trigger)?)
        }));
    };
    let segments = || [snake, trigger].into_iter().flat_map(|shape| shape.windows(2));
    let lengths = distinct(segments().map(|ends| ends[0].distance(ends[1])));
    // Replacing each length by its rank keeps every comparison between them.
    let ranks = lengths.clone();
    remeasure(Box::new(move |_, _, length| ranks.partition_point(|&it| it <= length) as u32));
    remeasure(Box::new(|_, _, length| length));
    for reduce in REDUCTIONS {
        for &chosen in lengths.iter().rev().take(FEW) {
            remeasure(Box::new(
                move |_, _, length| if length == chosen { reduce(length) } else { length },
            ));
        }
        for (role, count) in [(Role::Snake, snake.len()), (Role::Trigger, trigger.len())] {
            if count > FEW {
                continue;
            }
            for chosen in 0..count - 1 {
                remeasure(Box::new(move |own, at, length| {
                    if (own, at) == (role, chosen) { reduce(length) } else { length }
                }));
            }
        }
    }
    edits
}

/// The same turns from the origin, with new lengths. Returns `None` if a length is 0 or the shape
/// leaves the plane.
fn redrawn(shape: &[Point], change: impl Fn(usize, u32) -> u32) -> Option<Vec<Point>> {
    let mut points = vec![Point::ORIGIN];
    for (segment, ends) in shape.windows(2).enumerate() {
        let (from, heading) = (points[segment], ends[0].heading_to(ends[1]));
        let length = change(segment, ends[0].distance(ends[1]));
        if length == 0 || heading.along(from) + i64::from(length) > COORDINATE.into() {
            return None;
        }
        points.push(from.ahead(heading, length));
    }
    Some(points)
}
