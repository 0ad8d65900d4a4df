//! Thins a crowd of robots until a chosen path survives it.
//!
//! A robot that catches the player has never exploded, so it has never affected another robot.
//! Taking it off the starting board therefore changes nothing else, and one pass is enough.

use crate::case::{
    ArduinoCase, Board,
    arduino::{Cell, Move},
};

#[derive(Clone)]
pub struct Crowd {
    /// The starting board without the robots that would have caught the player, and the player's
    /// moves.
    pub case: ArduinoCase,
    player: Cell,
    /// Where each remaining robot is, and where it started.
    robots: Vec<(Cell, Cell)>,
}

impl Crowd {
    pub fn new(board: Board) -> Self {
        let robots = board.robots().map(|cell| (cell, cell)).collect();
        Self { player: board.player, robots, case: ArduinoCase { board, moves: Vec::new() } }
    }

    pub fn remaining(&self) -> usize {
        self.robots.len()
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        Move::all().filter(|&step| self.case.board.contains(self.player.after(step))).collect()
    }

    /// How many robots the move would take off the starting board.
    pub fn catchers(&self, step: Move) -> usize {
        let player = self.player.after(step);
        self.robots.iter().filter(|&&(cell, _)| toward(cell, player) == player).count()
    }

    pub fn after(mut self, step: Move) -> Self {
        self.case.moves.push(step);
        self.player = self.player.after(step);
        let board = &mut self.case.board;
        let cols = board.cols;
        let index = |cell: Cell| (cell.row * cols + cell.col) as usize;
        let mut arrivals = vec![0_u8; (board.rows * cols) as usize];
        for (cell, start) in &mut self.robots {
            *cell = toward(*cell, self.player);
            arrivals[index(*cell)] += 1;
            if *cell == self.player {
                board.set_robot(*start, false);
            }
        }
        self.robots.retain(|&(cell, _)| cell != self.player && arrivals[index(cell)] == 1);
        self
    }
}

fn toward(robot: Cell, player: Cell) -> Cell {
    robot.after(Move::toward(player.row - robot.row, player.col - robot.col))
}
