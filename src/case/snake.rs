//! Problem 10875: a square board, and the turns that the snake makes on it.

use std::fmt;

use super::geometry::Side;

/// Go straight for `seconds`, then turn to `side`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub seconds: u32,
    pub side: Side,
}

/// An input to problem 10875.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SnakeCase {
    /// L: the board runs from -L to L on both axes.
    pub(crate) half_side: u32,
    pub(crate) turns: Vec<Turn>,
}

impl fmt::Display for SnakeCase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n{}", self.half_side, self.turns.len())?;
        self.turns
            .iter()
            .try_for_each(|turn| writeln!(f, "{} {}", turn.seconds, turn.side.letter()))
    }
}
