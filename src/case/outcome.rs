//! A case's answer, and the states that are compared on the way to it.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{Board, geometry::Point, pattern::Placement};

/// A case's answer. `Display` prints it exactly as the judge expects, final newline included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The arduino board after the last move.
    Board(Board),
    /// The move, counted from 1, on which the player was caught.
    Caught(u32),
    /// The second at which the snake dies.
    Seconds(i64),
    /// How many placements of the trigger lie on the snake.
    Placements(u64),
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board(board) => board.fmt(f),
            Self::Caught(turn) => writeln!(f, "kraj {turn}"),
            Self::Seconds(seconds) => writeln!(f, "{seconds}"),
            Self::Placements(count) => writeln!(f, "{count}"),
        }
    }
}

/// A state that the live simulation and the solver must both pass through.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Checkpoint {
    /// The arduino board after a turn; turn 0 is the start.
    Board {
        turn: u32,
        #[serde(serialize_with = "as_text")]
        board: Board,
    },
    Caught {
        turn: u32,
    },
    /// The snake's head as it turns.
    Turn {
        second: i64,
        head: Point,
    },
    Death {
        second: i64,
        head: Point,
    },
    Match(Placement),
    Total {
        count: u64,
    },
}

impl Checkpoint {
    /// The answer if the run ended at this checkpoint. A run never ends on a turn or a match, so
    /// those give `None`.
    pub fn outcome(&self) -> Option<Outcome> {
        match *self {
            Self::Board { ref board, .. } => Some(Outcome::Board(board.clone())),
            Self::Caught { turn } => Some(Outcome::Caught(turn)),
            Self::Death { second, .. } => Some(Outcome::Seconds(second)),
            Self::Total { count } => Some(Outcome::Placements(count)),
            Self::Turn { .. } | Self::Match(_) => None,
        }
    }
}

fn as_text<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(board)
}
