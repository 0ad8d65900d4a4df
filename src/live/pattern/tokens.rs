//! A shape spelled as length, turn, length, and so on.

use crate::case::geometry::{Point, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Length(u32),
    Turn(Side),
}

impl Token {
    /// The token's length. A turn has no length, and gives 0.
    pub fn length(self) -> u32 {
        match self {
            Self::Length(length) => length,
            Self::Turn(_) => 0,
        }
    }
}

pub fn tokenise<'a>(points: impl ExactSizeIterator<Item = &'a Point> + Clone) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(2 * points.len());
    let mut previous = None;
    for (&from, &to) in points.clone().zip(points.skip(1)) {
        let heading = from.heading_to(to);
        let turn = previous.replace(heading).and_then(|previous| previous.side_toward(heading));
        tokens.extend(turn.map(Token::Turn));
        tokens.push(Token::Length(from.distance(to)));
    }
    tokens
}
