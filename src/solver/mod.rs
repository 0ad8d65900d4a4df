//! The authoritative answers, from pure functions.
//!
//! ```
//! use kraj::{case::Case, solver};
//!
//! for (input, answer) in [
//!     ("1 3\nRRI\n5\n", "kraj 1\n"),
//!     ("1\n3\n1 L\n1 L\n1 L\n", "4\n"),
//!     ("3 3\n0 0\n2 0\n2 2\n0 0\n2 0\n2 1\n", "1\n"),
//! ] {
//!     let case: Case = input.parse()?;
//!     assert_eq!(solver::solve(&case)?.to_string(), answer);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod arduino;
pub(crate) mod contact;
mod kmp;
pub(crate) mod pattern;
mod ranks;
mod snake;

use crate::case::{Case, Checkpoint, Outcome};

/// A living player's move leaves the board, so the case has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {turn} leaves the board")]
pub struct OffBoard {
    /// The move, counted from 1.
    pub turn: u32,
}

/// The judge's answer to a case.
///
/// # Errors
/// An arduino case in which the player lives to walk off the board.
pub fn solve(case: &Case) -> Result<Outcome, OffBoard> {
    match case {
        Case::Arduino(case) => arduino::solve(case),
        Case::Snake(case) => Ok(Outcome::Seconds(snake::death(case).second)),
        Case::Pattern(case) => Ok(Outcome::Placements(pattern::placements(case).count() as u64)),
    }
}

/// The states on the way to the answer, worked out as they are asked for.
pub(crate) fn checkpoints(case: &Case) -> Box<dyn Iterator<Item = Checkpoint> + '_> {
    match case {
        Case::Arduino(case) => Box::new(arduino::checkpoints(case)),
        Case::Snake(case) => Box::new(snake::checkpoints(case)),
        Case::Pattern(case) => Box::new(pattern::checkpoints(case)),
    }
}

#[cfg(test)]
mod tests;
