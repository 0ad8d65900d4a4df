//! Problem 8972 on bit rows: a turn moves 64 robots at a time.
//!
//! A robot's best step brings each of its coordinates one nearer the player's. So all robots
//! left of the player shift right, all those right of it shift left, and every row moves one row
//! toward the player's. A turn costs O(R·C/64) while robots remain, and O(1) afterwards. None
//! remains for long: a robot that never explodes catches the player within max(R, C) turns.

use super::OffBoard;
use crate::case::{
    ArduinoCase, Board, Checkpoint, Outcome,
    arduino::{Cell, Move},
};

pub fn solve(case: &ArduinoCase) -> Result<Outcome, OffBoard> {
    let moves = case.moves_on_board();
    let mut chase = Chase::new(case.board.clone());
    for (turn, &step) in (1..).zip(moves) {
        if chase.step(step).is_err() {
            return Ok(Outcome::Caught(turn));
        }
    }
    if moves.len() < case.moves.len() {
        return Err(OffBoard { turn: moves.len() as u32 + 1 });
    }
    Ok(Outcome::Board(chase.board))
}

pub fn checkpoints(case: &ArduinoCase) -> impl Iterator<Item = Checkpoint> {
    let start = Checkpoint::Board { turn: 0, board: case.board.clone() };
    let mut alive = Some(Chase::new(case.board.clone()));
    let turns = (1..).zip(case.moves_on_board()).map_while(move |(turn, &step)| {
        let mut chase = alive.take()?;
        Some(match chase.step(step) {
            Ok(()) => Checkpoint::Board { turn, board: alive.insert(chase).board.clone() },
            Err(Caught) => Checkpoint::Caught { turn },
        })
    });
    std::iter::once(start).chain(turns)
}

/// The player and a robot met.
#[derive(Debug)]
pub struct Caught;

/// A game in progress.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Chase {
    board: Board,
    /// The rows from the first to the last that holds a robot.
    occupied: std::ops::Range<usize>,
}

impl Chase {
    pub fn new(board: Board) -> Self {
        let mut chase = Self { occupied: 0..board.rows as usize, board };
        chase.trim_empty_rows();
        chase
    }

    #[cfg(feature = "gui")]
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn robots_remain(&self) -> bool {
        !self.occupied.is_empty()
    }

    /// Whether a robot is on `cell` or next to it, so that moving there loses.
    pub fn is_deadly(&self, cell: Cell) -> bool {
        let mut around = Move::all().map(|step| cell.after(step));
        around.any(|cell| self.board.contains(cell) && self.board.has_robot(cell))
    }

    /// Plays one turn. The move must stay on the board.
    pub fn step(&mut self, step: Move) -> Result<(), Caught> {
        self.board.player = self.board.player.after(step);
        if self.robots_remain() {
            if self.is_deadly(self.board.player) {
                return Err(Caught);
            }
            self.close_rows();
            self.trim_empty_rows();
        }
        Ok(())
    }

    /// Moves every row toward the player's, where three rows merge.
    fn close_rows(&mut self) {
        let width = self.board.words_per_row();
        let (middle, col) = (self.board.player.row as usize, self.board.player.col as usize);
        let mut arrivals = vec![Arrivals::default(); width];
        let (first, end) = (self.occupied.start, self.occupied.end);
        let mut close = |sources: &mut dyn Iterator<Item = usize>, target: usize| {
            for source in sources {
                let row = &mut self.board.bits[source * width..][..width];
                close_columns(row, col, &mut arrivals);
                row.fill(0);
            }
            let row = &mut self.board.bits[target * width..][..width];
            for (word, arrived) in row.iter_mut().zip(&mut arrivals) {
                *word = std::mem::take(arrived).survivors();
            }
        };
        // The nearest rows move first, so that each lands on a row that has already left.
        close(&mut (middle.saturating_sub(1).max(first)..end.min(middle + 2)), middle);
        for row in (first..end.min(middle.saturating_sub(1))).rev() {
            close(&mut std::iter::once(row), row + 1);
        }
        for row in first.max(middle + 2)..end {
            close(&mut std::iter::once(row), row - 1);
        }
        self.occupied = first.saturating_sub(1)..(end + 1).min(self.board.rows as usize);
    }

    fn trim_empty_rows(&mut self) {
        let width = self.board.words_per_row();
        let holds = |row: &usize| self.board.bits[row * width..][..width].iter().any(|&w| w != 0);
        let rows = self.occupied.clone();
        self.occupied = match (rows.clone().find(holds), rows.rev().find(holds)) {
            (Some(first), Some(last)) => first..last + 1,
            _ => 0..0,
        };
    }
}

/// Which of 64 cells a robot has reached, and which a second one has.
#[derive(Clone, Copy, Default)]
struct Arrivals {
    once: u64,
    twice: u64,
}

impl Arrivals {
    fn add(&mut self, robots: u64) {
        self.twice |= self.once & robots;
        self.once |= robots;
    }

    fn survivors(self) -> u64 {
        self.once & !self.twice
    }
}

/// Moves a row's robots one column toward `col`, and counts where they arrive.
fn close_columns(row: &[u64], col: usize, arrivals: &mut [Arrivals]) {
    let (middle, bit) = (col / 64, 1_u64 << (col % 64));
    let (left, right) = (row[middle] & (bit - 1), row[middle] & !(bit | (bit - 1)));

    let mut carry = 0;
    for (&word, arrived) in row[..middle].iter().zip(&mut *arrivals) {
        arrived.add(word << 1 | carry);
        carry = word >> 63;
    }
    arrivals[middle].add(left << 1 | carry);

    let mut carry = 0;
    for (&word, arrived) in row[middle + 1..].iter().zip(&mut arrivals[middle + 1..]).rev() {
        arrived.add(word >> 1 | carry);
        carry = word << 63;
    }
    arrivals[middle].add(right >> 1 | carry);
    arrivals[middle].add(row[middle] & bit);
}
