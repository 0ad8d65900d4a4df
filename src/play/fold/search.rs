//! Tries every way to fold the rest of a snake, on a board of at most 11 × 11 cells.

use crate::case::geometry::{Heading, Point, Side};

/// A snake whose first legs are laid.
#[derive(Clone, Copy)]
pub struct Folded {
    half_side: u32,
    /// One bit for each cell of the body.
    body: u128,
    head: Point,
    heading: Heading,
}

/// What came of trying every choice of turns.
#[derive(Default)]
pub struct FoldsTried {
    pub solutions: usize,
    /// The legs that were laid in all the tries together.
    pub legs_laid: usize,
    /// The most legs that one try laid.
    pub most_legs: usize,
}

impl Folded {
    /// The first leg must be at most `half_side` long.
    pub fn first_leg(half_side: u32, length: u32) -> Self {
        let mut folded = Self { half_side, body: 0, head: Point::ORIGIN, heading: Heading::East };
        for cells in 0..=length {
            folded.head = Point::ORIGIN.ahead(Heading::East, cells);
            folded.body |= folded.head_bit();
        }
        folded
    }

    /// The snake after a turn and one more leg, or `None` if it crashes on that leg.
    pub fn with_leg(mut self, side: Side, length: u32) -> Option<Self> {
        self.heading = self.heading.turned(side);
        for _ in 0..length {
            self.head = self.head.ahead(self.heading, 1);
            let is_outside = self.head.distance(Point::ORIGIN) > self.half_side;
            if is_outside || self.body & self.head_bit() != 0 {
                return None;
            }
            self.body |= self.head_bit();
        }
        Some(self)
    }

    pub fn explore(self, legs: &[u32]) -> FoldsTried {
        let Some((&next, later)) = legs.split_first() else {
            return FoldsTried { solutions: 1, ..FoldsTried::default() };
        };
        let mut all = FoldsTried::default();
        for side in Side::BOTH {
            if let Some(longer) = self.with_leg(side, next) {
                let tried = longer.explore(later);
                all.solutions += tried.solutions;
                all.legs_laid += 1 + tried.legs_laid;
                all.most_legs = all.most_legs.max(1 + tried.most_legs);
            }
        }
        all
    }

    /// The first turns with which these legs all fit.
    pub fn complete(self, legs: &[u32]) -> Option<Vec<Side>> {
        let Some((&next, later)) = legs.split_first() else { return Some(Vec::new()) };
        Side::BOTH.into_iter().find_map(|side| {
            Some([vec![side], self.with_leg(side, next)?.complete(later)?].concat())
        })
    }

    fn head_bit(self) -> u128 {
        let half = self.half_side as i32;
        1 << ((self.head.y + half) * (2 * half + 1) + self.head.x + half)
    }
}
