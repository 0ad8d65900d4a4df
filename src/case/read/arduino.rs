//! Reads `R C`, the rows and the moves.

use super::{
    error::{Fault, FaultAt, Item},
    scanner::{Scanner, is_cell},
};
use crate::case::{
    ArduinoCase, Board,
    arduino::{Cell, Move},
    limits::Quantity,
};

pub fn read(scanner: &mut Scanner) -> Result<ArduinoCase, FaultAt> {
    let (rows, cols) = (scanner.size(Quantity::Rows)?, scanner.size(Quantity::Columns)?);
    let mut board = Board::new(rows as i32, cols as i32, Cell::new(0, 0));
    let mut player = None;
    for row in 0..rows {
        read_row(scanner, row, &mut board, &mut player)?;
    }
    // Only at the board's last cell is it certain that the player is missing, so the error points
    // there.
    board.player = player.ok_or_else(|| FaultAt { at: scanner.last(), fault: Fault::NoPlayer })?;
    Ok(ArduinoCase { board, moves: read_moves(scanner)? })
}

fn read_row(
    scanner: &mut Scanner,
    row: u32,
    board: &mut Board,
    player: &mut Option<Cell>,
) -> Result<(), FaultAt> {
    let cols = board.cols as u32;
    let mut col = 0;
    scanner.skip_separators();
    // Most rows are plain, and are read without a branch on each cell.
    if let Some(cells) = scanner.take_ascii(cols as usize, |byte| (byte == b'.') | (byte == b'R')) {
        let words = board.words_per_row();
        for (word, cells) in board.bits[row as usize * words..].iter_mut().zip(cells.chunks(64)) {
            *word = cells.iter().rfold(0, |bits, &cell| bits << 1 | u64::from(cell == b'R'));
        }
        col = cols;
    }
    while col < cols {
        scanner.skip_separators_in_line();
        let cell = Cell::new(row as i32, col as i32);
        match scanner.take(|c| is_cell(c) && (c != '…' || col + 3 <= cols)) {
            Some('R' | 'r') => board.set_robot(cell, true),
            Some('I' | 'i') if player.replace(cell).is_some() => {
                return Err(FaultAt { at: scanner.last(), fault: Fault::SecondPlayer });
            }
            Some('…') => col += 2,
            Some(_) => {}
            None => {
                return Err(scanner.unexpected(Item::Cell { row: row + 1, col: col + 1, cols }));
            }
        }
        col += 1;
    }
    if scanner.at_word_end() { Ok(()) } else { Err(scanner.unexpected(Item::EndOfRow { cols })) }
}

fn read_moves(scanner: &mut Scanner) -> Result<Vec<Move>, FaultAt> {
    let limit = Quantity::Moves.limits().kraj;
    let mut moves = Vec::new();
    loop {
        scanner.skip_separators();
        if scanner.peek().is_none() || scanner.at_fence() {
            return Ok(moves);
        }
        if moves.len() == limit as usize {
            let (found, item) = ((limit + 1).to_string(), Item::Size(Quantity::Moves));
            let fault = Fault::PastLimit { found, item, limit: limit.into() };
            return Err(FaultAt { at: scanner.at, fault });
        }
        scanner.mark();
        let digit = scanner.take(|c| ('1'..='9').contains(&c));
        let step = digit.and_then(|digit| Move::from_digit(digit as u8 - b'0'));
        moves.push(step.ok_or_else(|| scanner.unexpected(Item::Move))?);
    }
}
