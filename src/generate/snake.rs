//! Snakes that live through all their turns.

use rand::RngExt;

use super::{Random, Size, maze};
use crate::case::{
    Case, SnakeCase,
    geometry::{Point, Side},
    snake::Turn,
};

const TURNS: [usize; 3] = [12, 100, 1_000];
const HALF_SIDE: [i32; 3] = [16, 1_000, 100_000_000];

pub fn maze(random: &mut Random, size: Size) -> Case {
    following(&maze::path(random, size.pick(TURNS) + 2, even_gap(size)), size)
}

/// A maze whose rows and columns are either far apart or side by side.
pub fn near_miss(random: &mut Random, size: Size) -> Case {
    let gap = |random: &mut Random, lines: i32| {
        if random.random_bool(0.5) { 1 } else { (size.pick(HALF_SIDE) / lines).max(3) }
    };
    following(&maze::path(random, size.pick(TURNS) + 2, gap), size)
}

/// A spiral. At the largest size it fills the board, and its answer needs more than 32 bits.
pub fn spiral(random: &mut Random, size: Size) -> Case {
    let turns = size.pick(TURNS);
    let gap = 4 * size.pick(HALF_SIDE) as usize / (turns + 8);
    following(&maze::spiral(random, turns + 2, gap as u32), size)
}

/// A closed loop, so the head meets the start cell from behind.
pub fn head_on(random: &mut Random, size: Size) -> Case {
    let side = size.pick([3, 8, 26]);
    loop {
        let corners = maze::outline(random, side);
        let wide_gap = |random: &mut Random, lines| even_gap(size)(random, lines).max(2);
        let mut path = maze::stretch(random, corners, side, wide_gap);
        if path.len() <= size.pick(TURNS) {
            let start = path[0].ahead(path[0].heading_to(path[1]), 1);
            path.extend([path[0], start]);
            path[0] = start;
            return following(&path, size);
        }
    }
}

fn even_gap(size: Size) -> impl Fn(&mut Random, i32) -> i32 {
    move |random, lines| {
        let widest = (size.pick(HALF_SIDE) / lines).max(1);
        random.random_range(widest / 3 + 1..=widest)
    }
}

/// The snake that draws `path`, on a board just large enough, and then keeps going.
fn following(path: &[Point], size: Size) -> Case {
    let turn = |corner: &[Point; 3]| {
        let side = Side::at_corner(corner);
        Turn { seconds: corner[0].distance(corner[1]), side: side.unwrap_or(Side::Left) }
    };
    let extent = path.iter().map(|&corner| path[0].distance(corner)).max().unwrap_or(1);
    let half_side = if size == Size::Max { size.pick(HALF_SIDE) as u32 } else { extent + 1 };
    Case::Snake(SnakeCase { half_side, turns: path.array_windows().map(turn).collect() })
}
