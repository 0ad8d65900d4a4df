//! Problem 10875 in O(N log N): trace the corners up to the wall, then ask where that path first
//! meets itself. No cell is visited, so the board's size and the legs' lengths cost nothing.

use super::contact::first_contact;
use crate::case::{
    Checkpoint, SnakeCase,
    geometry::{Point, Side},
};

pub struct Death {
    pub second: i64,
    pub cell: Point,
    /// The start, and where the snake turned before it died.
    corners: Vec<Point>,
}

pub fn death(case: &SnakeCase) -> Death {
    let mut path = path_to_wall(case);
    if let Some(contact) = first_contact(&path) {
        path.truncate(contact.segment + 1);
        path.push(contact.cell);
    }
    let second = path.windows(2).map(|leg| i64::from(leg[0].distance(leg[1]))).sum();
    let cell = path.pop().unwrap_or_default();
    Death { second, cell, corners: path }
}

pub fn checkpoints(case: &SnakeCase) -> impl Iterator<Item = Checkpoint> {
    let Death { second, cell, corners } = death(case);
    let turns = corners.into_iter().skip(1).zip(&case.turns).scan(0, |second, (head, turn)| {
        *second += i64::from(turn.seconds);
        Some(Checkpoint::Turn { second: *second, head })
    });
    turns.chain([Checkpoint::Death { second, head: cell }])
}

/// The start, each corner, and the first cell beyond the wall, as if the body were harmless.
fn path_to_wall(case: &SnakeCase) -> Vec<Point> {
    let (mut x, mut y, mut dx, mut dy) = (0_i64, 0_i64, 1_i64, 0_i64);
    let mut path = Vec::with_capacity(case.turns.len() + 2);
    path.push(Point::ORIGIN);
    let mut turns = case.turns.iter();
    loop {
        let to_outside = i64::from(case.half_side) + 1 - (x * dx + y * dy);
        let turn = turns.next().filter(|turn| i64::from(turn.seconds) < to_outside);
        let length = turn.map_or(to_outside, |turn| turn.seconds.into());
        (x, y) = (x + dx * length, y + dy * length);
        path.push(Point::new(x as i32, y as i32));
        (dx, dy) = match turn.map(|turn| turn.side) {
            Some(Side::Left) => (-dy, dx),
            Some(Side::Right) => (dy, -dx),
            None => return path,
        };
    }
}
