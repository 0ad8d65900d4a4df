//! Reads a case from text as people bring it: any separators, titles above it.

mod arduino;
pub mod clean;
mod decode;
mod digits;
mod error;

mod pattern;
mod preamble;
mod scanner;
mod snake;
mod words;

use super::{Case, Problem};
pub use decode::decode;
use error::FaultAt;
pub use error::{Fault, Found, Item, ReadError, printable};
use preamble::Preamble;
pub use preamble::Titles;
use scanner::Scanner;

/// An input's text, with `\n` for every line end, and where in it the case starts.
pub struct InputDocument {
    text: String,
    preamble: Preamble,
}

impl InputDocument {
    pub fn decode(bytes: Vec<u8>) -> Self {
        let text = decode(&bytes);
        Self { preamble: Preamble::of(&text), text }
    }

    pub fn into_text(self) -> String {
        self.text
    }

    /// The title lines that reading skips.
    pub fn titles(&self) -> Option<&Titles> {
        self.preamble.titles.as_ref()
    }

    pub fn read(&self, problem: Option<Problem>) -> Result<Case, ReadError> {
        self.scan(&mut Scanner::new(&self.text, self.preamble.end), problem)
    }

    /// Reads the case, and also returns the byte offset of each move, turn or point, in order.
    pub fn read_marked(&self, problem: Option<Problem>) -> Result<(Case, Vec<u32>), ReadError> {
        let mut scanner = Scanner::new(&self.text, self.preamble.end);
        scanner.marks = Some(Vec::new());
        let case = self.scan(&mut scanner, problem)?;
        Ok((case, scanner.marks.unwrap_or_default()))
    }

    /// The error for a living player's move off the board, which only a simulation can find.
    pub fn off_board_error(&self, turn: u32) -> ReadError {
        self.read_marked(Some(Problem::Arduino)).map_or_else(
            std::convert::identity,
            |(_, marks)| {
                let at = marks[turn as usize - 1] as usize;
                FaultAt { at, fault: Fault::OffBoard { turn } }
                    .locate(&self.text, Some(Problem::Arduino))
            },
        )
    }

    fn scan(&self, scanner: &mut Scanner, problem: Option<Problem>) -> Result<Case, ReadError> {
        if let Some(failure) = nothing_to_read(scanner) {
            return Err(failure.locate(&self.text, problem));
        }
        let problem = problem.unwrap_or_else(|| recognise(scanner.clone()));
        let case = match problem {
            Problem::Arduino => arduino::read(scanner).map(Case::Arduino),
            Problem::Snake => snake::read(scanner).map(Case::Snake),
            Problem::Pattern => pattern::read(scanner).map(Case::Pattern),
        };
        case.and_then(|case| scanner.finish(self.preamble.fenced).map(|()| case))
            .map_err(|failure| failure.locate(&self.text, Some(problem)))
    }
}

fn nothing_to_read(scanner: &mut Scanner) -> Option<FaultAt> {
    scanner.skip_separators();
    if let Some(at) = scanner.rest_of_line().find('\0') {
        return Some(FaultAt { at: scanner.at + at, fault: Fault::NotText });
    }
    if scanner.peek().is_none() { Some(scanner.unexpected(Item::Case)) } else { None }
}

/// Tells the problem by what follows the first two words.
fn recognise(mut scanner: Scanner) -> Problem {
    for _ in 0..2 {
        scanner.skip_word();
        scanner.skip_separators();
    }
    if scanner.peek().is_some_and(scanner::is_cell) {
        return Problem::Arduino;
    }
    if scanner.peek().is_none() || scanner.at_fence() {
        return Problem::Snake;
    }
    let has_number = scanner.skip_integer();
    scanner.skip_separators();
    if has_number && scanner.peek().is_some_and(char::is_alphabetic) {
        Problem::Snake
    } else {
        Problem::Pattern
    }
}

#[cfg(test)]
mod tests;
