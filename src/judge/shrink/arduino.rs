//! Simpler boards and shorter games.

use std::ops::Range;

use super::{Edit, cuts, without};
use crate::{
    case::{
        ArduinoCase, Board, Case, Checkpoint,
        arduino::{Cell, Move},
    },
    solver,
};

pub fn edits(case: &ArduinoCase) -> Vec<Edit<'_>> {
    let ArduinoCase { board, moves } = case;
    let game = |board, moves| Some(Case::Arduino(ArduinoCase { board, moves }));
    let mut edits: Vec<Edit> = Vec::new();
    for cut in cuts(moves.len()) {
        let played = cut.end;
        // Start from a later turn.
        if cut.start == 0 {
            edits.push(Box::new(move || match solver::arduino::checkpoints(case).nth(played)? {
                Checkpoint::Board { board, .. } => game(board, moves[played..].into()),
                _ => None,
            }));
        }
        edits.push(Box::new(move || game(board.clone(), without(moves, &cut))));
    }
    for cut in cuts(board.robot_count()) {
        edits.push(Box::new(move || {
            let robots = without(&board.robots().collect::<Vec<_>>(), &cut);
            game(
                Board::new(board.rows, board.cols, board.player).with_robots(robots),
                moves.clone(),
            )
        }));
    }
    for cut in cuts(board.rows as usize) {
        edits.push(Box::new(move || game(without_rows(board, &cut)?, moves.clone())));
    }
    for cut in cuts(board.cols as usize) {
        edits.push(Box::new(move || {
            game(transposed(&without_rows(&transposed(board), &cut)?), moves.clone())
        }));
    }
    for turn in 0..moves.len().min(16) {
        let mut calmer = moves.clone();
        calmer[turn] = Move::STAY;
        // The player stays, either where it was or where the move led.
        let moved = Board { player: board.player.after(moves[turn]), ..board.clone() };
        let starts = [
            Some(board.clone()),
            if moved.contains(moved.player) && !moved.has_robot(moved.player) {
                Some(moved)
            } else {
                None
            },
        ];
        for start in starts.into_iter().flatten() {
            let calmer = calmer.clone();
            edits.push(Box::new(move || game(start.clone(), calmer.clone())));
        }
    }
    edits.push(Box::new(move || {
        let offsets = moves.iter().map(|&step| Cell::new(0, 0).after(step));
        game(transposed(board), offsets.map(|to| Move::toward(to.col, to.row)).collect())
    }));
    edits
}

/// The board without some rows, or `None` if the player stands in one of them.
fn without_rows(board: &Board, cut: &Range<usize>) -> Option<Board> {
    let (start, count) = (cut.start as i32, cut.len() as i32);
    let moved = |cell: Cell| match cell.row - start {
        ..0 => Some(cell),
        below => {
            if below >= count {
                Some(Cell::new(cell.row - count, cell.col))
            } else {
                None
            }
        }
    };
    let smaller = Board::new(board.rows - count, board.cols, moved(board.player)?);
    Some(smaller.with_robots(board.robots().filter_map(moved)))
}

fn transposed(board: &Board) -> Board {
    let flip = |cell: Cell| Cell::new(cell.col, cell.row);
    Board::new(board.cols, board.rows, flip(board.player)).with_robots(board.robots().map(flip))
}
