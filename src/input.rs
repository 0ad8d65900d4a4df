//! An input that has an answer, with the text that it came from.

#[cfg(feature = "gui")]
use std::ops::Range;

use crate::{
    case::{
        Case, Problem, ReadError,
        read::{InputDocument, Titles},
    },
    solver,
};

/// Refuses what reading alone cannot: a move off the board by a player who is still alive.
pub fn admit(document: &InputDocument, case: &Case) -> Result<(), ReadError> {
    match case {
        Case::Arduino(game) if game.moves_on_board().len() < game.moves.len() => {
            solver::solve(case).map(drop).map_err(|off| document.off_board_error(off.turn))
        }
        _ => Ok(()),
    }
}

/// Text that can be shown line by line.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub struct Listing {
    text: String,
    line_starts: Vec<u32>,
}

impl Listing {
    pub fn new(text: String) -> Self {
        let breaks = memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at as u32 + 1);
        Self { line_starts: std::iter::once(0).chain(breaks).collect(), text }
    }

    #[cfg(feature = "gui")]
    pub fn text(&self) -> &str {
        &self.text
    }

    #[cfg(feature = "gui")]
    pub fn line_count(&self) -> usize {
        self.line_starts.len()
    }

    /// A line without its line end. Lines count from 0.
    #[cfg(any(feature = "gui", test))]
    pub fn line(&self, index: usize) -> &str {
        let end =
            self.line_starts.get(index + 1).map_or(self.text.len(), |&next| next as usize - 1);
        &self.text[self.line_starts[index] as usize..end]
    }

    /// The line of a byte offset, and the offset within that line.
    fn place(&self, offset: u32) -> Spot {
        let line = self.line_starts.partition_point(|&start| start <= offset) - 1;
        Spot { line, byte: (offset - self.line_starts[line]) as usize }
    }
}

/// A place in a listing, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub line: usize,
    pub byte: usize,
}

pub struct Input {
    pub case: Case,
    pub listing: Listing,
    pub titles: Option<Titles>,
    marks: Vec<u32>,
}

/// Text that is no case, kept so that its error can be shown in place.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub struct Rejected {
    pub error: ReadError,
    pub listing: Listing,
    pub titles: Option<Titles>,
}

impl Input {
    pub fn read(bytes: Vec<u8>, problem: Option<Problem>) -> Result<Self, Box<Rejected>> {
        let document = InputDocument::decode(bytes);
        let read = document.read_marked(problem);
        let read = read.and_then(|read| admit(&document, &read.0).map(|()| read));
        let titles = document.titles().cloned();
        let listing = Listing::new(document.into_text());
        match read {
            Ok((case, marks)) => Ok(Self { case, listing, titles, marks }),
            Err(error) => Err(Box::new(Rejected { error, listing, titles })),
        }
    }

    /// Where a move, turn or point starts. Items count from 0 through the whole input.
    pub fn spot_of(&self, item: usize) -> Option<Spot> {
        self.marks.get(item).map(|&offset| self.listing.place(offset))
    }

    /// The lines from the first of these items to the last of them.
    #[cfg(feature = "gui")]
    pub fn lines_of(&self, items: Range<usize>) -> Option<Range<usize>> {
        Some(self.spot_of(items.start)?.line..self.spot_of(items.end.checked_sub(1)?)?.line + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn walking_off_the_board_alive_is_located() {
        let rejected = Input::read("1 3\nI..\n6 4\n54".into(), None).err().unwrap();
        assert_eq!((rejected.error.line(), rejected.error.column()), (4, 2));
    }

    #[test]
    fn items_are_found_on_their_lines() {
        let input = Input::read("title\r\n9 2\r\n\r\n3 L  4 R".into(), None).ok().unwrap();
        assert_eq!(input.spot_of(1), Some(Spot { line: 3, byte: 5 }));
        assert_eq!(input.listing.line(3), "3 L  4 R");
    }
}
