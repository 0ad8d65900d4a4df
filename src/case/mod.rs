//! Typed cases, checkpoints and outcomes, and how to read and write them.
//!
//! A [`Case`] is parsed from a judge input, and its `Display` writes that input back.
//!
//! ```
//! use kraj::case::{Case, Problem};
//!
//! let case: Case = "3, 1, 2 l".parse()?;
//! assert_eq!(case.problem(), Problem::Snake);
//! assert_eq!(case.to_string(), "3\n1\n2 L\n");
//! # Ok::<(), kraj::case::ReadError>(())
//! ```

pub(crate) mod arduino;
pub(crate) mod geometry;
pub(crate) mod limits;
mod outcome;
pub(crate) mod pattern;
pub(crate) mod read;
mod shape;
pub(crate) mod snake;

use std::{fmt, io, str::FromStr};

pub use arduino::{ArduinoCase, Board};
pub(crate) use outcome::Checkpoint;
pub use outcome::Outcome;
pub use pattern::PatternCase;
pub use read::ReadError;
pub use snake::SnakeCase;

/// One of the three judge problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Problem {
    /// 8972: mad arduinos chase a player.
    Arduino,
    /// 10875: a snake grows on a huge grid.
    Snake,
    /// 24522: a trigger pattern hides in a snake.
    Pattern,
}

impl Problem {
    pub(crate) const ALL: [Self; 3] = [Self::Arduino, Self::Snake, Self::Pattern];

    /// The name that commands take.
    pub fn name(self) -> &'static str {
        match self {
            Self::Arduino => "arduino",
            Self::Snake => "snake",
            Self::Pattern => "pattern",
        }
    }

    /// The problem's number on the judge.
    pub fn number(self) -> &'static str {
        match self {
            Self::Arduino => "8972",
            Self::Snake => "10875",
            Self::Pattern => "24522",
        }
    }
}

/// An input to one of the problems, within Kraj's limits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Case {
    /// A board and the player's moves.
    Arduino(ArduinoCase),
    /// A board's size and the snake's turns.
    Snake(SnakeCase),
    /// A snake and the trigger to find on it.
    Pattern(PatternCase),
}

impl Case {
    /// Reads a file's bytes as `problem`, or as the problem that they look like.
    ///
    /// # Errors
    /// The first place where the bytes cannot be a case.
    pub fn read(bytes: Vec<u8>, problem: Option<Problem>) -> Result<Self, ReadError> {
        Self::read_quickly(io::Cursor::new(&bytes), problem)
            .map_or_else(|| read::InputDocument::decode(bytes).read(problem), Ok)
    }

    /// Reads a large, cleanly written pattern. Any other input, right or wrong, gives `None`.
    pub(crate) fn read_quickly(
        source: impl io::Read + io::Seek + Send,
        problem: Option<Problem>,
    ) -> Option<Self> {
        // The fast reader needs two threads, which a page does not have.
        if cfg!(target_family = "wasm") || problem.is_some_and(|it| it != Problem::Pattern) {
            return None;
        }
        read::clean::pattern(source).map(Self::Pattern)
    }

    /// The problem that this case belongs to.
    pub fn problem(&self) -> Problem {
        match self {
            Self::Arduino(_) => Problem::Arduino,
            Self::Snake(_) => Problem::Snake,
            Self::Pattern(_) => Problem::Pattern,
        }
    }
}

impl FromStr for Case {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text.into(), None)
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Arduino(case) => case.fmt(f),
            Self::Snake(case) => case.fmt(f),
            Self::Pattern(case) => case.fmt(f),
        }
    }
}
