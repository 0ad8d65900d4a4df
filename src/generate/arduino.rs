//! Boards on which the player survives for a while.

use rand::{RngExt, seq::SliceRandom};

use super::{Random, Size, crowd::Crowd};
use crate::case::{
    Board, Case,
    arduino::{Cell, Move},
};

/// The player dodges a scattered crowd, and may be caught in the second half.
pub fn dodge(random: &mut Random, size: Size) -> Case {
    let (rows, cols) = sides(random, size);
    let player = Cell::new(random.random_range(0..rows), random.random_range(0..cols));
    let mut crowd = scatter(random, Board::new(rows, cols, player), 0.2);
    let turns = size.pick([6, 24, 100]);
    for turn in 0..turns {
        let step = best_move(random, &crowd, |step| crowd.catchers(step));
        if turn >= turns / 2 && crowd.catchers(step) > 0 {
            // `after` would take the catching robots off the starting board, and this move is to be fatal.
            crowd.case.moves.push(step);
            break;
        }
        crowd = crowd.after(step);
    }
    Case::Arduino(crowd.case)
}

/// A full board. In each turn, the player makes the move that loses the fewest robots.
pub fn crowd(random: &mut Random, size: Size) -> Case {
    let (rows, cols) = sides(random, size);
    let mut near_edge = |side: i32| {
        let inset = random.random_range(0..=side / 10);
        if random.random_bool(0.5) { inset } else { side - 1 - inset }
    };
    let player = Cell::new(near_edge(rows), near_edge(cols));
    let mut crowd = scatter(random, Board::new(rows, cols, player), 1.0);
    for _ in 0..size.pick([7, 28, 100]) {
        let lost = |step| crowd.remaining() - crowd.clone().after(step).remaining();
        let step = best_move(random, &crowd, lost);
        crowd = crowd.after(step);
    }
    Case::Arduino(crowd.case)
}

/// The player mostly stands in the middle, while robots pile up in twos and threes.
pub fn piles(random: &mut Random, size: Size) -> Case {
    let (rows, cols) = sides(random, size);
    let mut crowd = scatter(random, Board::new(rows, cols, Cell::new(rows / 2, cols / 2)), 0.55);
    for _ in 0..size.pick([3, 13, 48]) {
        let stays = random.random_bool(0.7);
        let step = if stays { Move::STAY } else { random_move(random, &crowd) };
        crowd = crowd.after(step);
    }
    Case::Arduino(crowd.case)
}

fn random_move(random: &mut Random, crowd: &Crowd) -> Move {
    best_move(random, crowd, |_| 0)
}

fn sides(random: &mut Random, size: Size) -> (i32, i32) {
    let (least, most) = size.pick([(8, 11), (26, 34), (100, 100)]);
    (random.random_range(least..=most), random.random_range(least..=most))
}

pub fn scatter(random: &mut Random, board: Board, density: f64) -> Crowd {
    let player = board.player;
    let robots = board.cells().filter(|&cell| cell != player && random.random_bool(density));
    Crowd::new(board.with_robots(robots))
}

/// The legal move of least cost, with ties broken by chance.
pub fn best_move(random: &mut Random, crowd: &Crowd, cost: impl Fn(Move) -> usize) -> Move {
    let mut moves = crowd.legal_moves();
    moves.shuffle(random);
    moves.into_iter().min_by_key(|&step| cost(step)).unwrap_or(Move::STAY)
}
