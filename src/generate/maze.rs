//! Long paths that never meet themselves: the outline of a random maze, and a spiral.

use rand::{RngExt, seq::IndexedRandom};

use super::Random;
use crate::case::geometry::{Heading, Point, Side};

/// The corners of a closed loop around a maze of `side` × `side` rooms, from a random corner on.
/// It has about 1.4 corners a room, and its coordinates run from 0 to `2 * side - 1`.
pub fn outline(random: &mut Random, side: i32) -> Vec<Point> {
    let doors = dig(random, side);
    let (mut corners, mut at, mut heading) = (Vec::new(), Point::ORIGIN, Heading::South);
    for _ in 0..4 * side * side {
        // Each quarter of a room leads out through one door, or else on around the room.
        let out = match (at.x % 2, at.y % 2) {
            (0, 0) => Heading::South,
            (1, 0) => Heading::East,
            (1, 1) => Heading::North,
            _ => Heading::West,
        };
        let open = doors[(at.y / 2 * side + at.x / 2) as usize][out as usize];
        let next = if open { out } else { out.turned(Side::Left) };
        if next != heading {
            corners.push(at);
        }
        (at, heading) = (at.ahead(next, 1), next);
    }
    let start = random.random_range(0..corners.len() as u32);
    corners.rotate_left(start as usize);
    corners
}

/// An open path of exactly `points` corners, with `gap` between neighbouring rows and columns.
pub fn path(
    random: &mut Random,
    points: usize,
    gap: impl Fn(&mut Random, i32) -> i32,
) -> Vec<Point> {
    let mut side = (points * 3 / 4).isqrt() as i32 + 1;
    loop {
        let mut corners = outline(random, side);
        if corners.len() > points {
            corners.truncate(points);
            return stretch(random, corners, side, gap);
        }
        side += 1;
    }
}

/// Spreads an outline's rows and columns apart. `gap` is told how many there are.
pub fn stretch(
    random: &mut Random,
    corners: Vec<Point>,
    side: i32,
    gap: impl Fn(&mut Random, i32) -> i32,
) -> Vec<Point> {
    let [xs, ys] = [(); 2].map(|()| {
        let offsets = (0..2 * side).scan(0, |offset, _| {
            *offset += gap(random, 2 * side);
            Some(*offset)
        });
        offsets.collect::<Vec<i32>>()
    });
    corners.into_iter().map(|at| Point::new(xs[at.x as usize], ys[at.y as usize])).collect()
}

/// Winds outward from the origin, each leg up to `gap` longer than the one before last.
pub fn spiral(random: &mut Random, points: usize, gap: u32) -> Vec<Point> {
    let side = if random.random_bool(0.5) { Side::Left } else { Side::Right };
    let (mut path, mut heading, mut lengths) = (vec![Point::ORIGIN], Heading::East, [0, 0]);
    for leg in 1..points {
        lengths[leg % 2] += random.random_range(gap.div_ceil(2)..=gap);
        path.push(path[leg - 1].ahead(heading, lengths[leg % 2]));
        heading = heading.turned(side);
    }
    path
}

/// Joins all rooms by a depth-first walk, and gives each room's open doors by heading.
fn dig(random: &mut Random, side: i32) -> Vec<[bool; 4]> {
    let index = |room: Point| (room.y * side + room.x) as usize;
    let mut doors = vec![[false; 4]; (side * side) as usize];
    let mut trail = vec![Point::ORIGIN];
    while let Some(&room) = trail.last() {
        let unvisited = |heading: &Heading| {
            let next = room.ahead(*heading, 1);
            [next.x, next.y].iter().all(|v| (0..side).contains(v))
                && doors[index(next)] == [false; 4]
        };
        let ways: Vec<Heading> = Heading::ALL.into_iter().filter(unvisited).collect();
        let Some(&heading) = ways.choose(random) else {
            trail.pop();
            continue;
        };
        let next = room.ahead(heading, 1);
        doors[index(room)][heading as usize] = true;
        doors[index(next)][next.heading_to(room) as usize] = true;
        trail.push(next);
    }
    doors
}
