//! Fold: the lengths of a snake's legs are given, and the player chooses its turns so that all of
//! it fits on the board.

pub(super) mod daily;
mod search;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use crate::case::{
    SnakeCase,
    geometry::{Heading, Point, Side},
    snake::Turn,
};
use search::Folded;

/// The search holds a board in 128 bits, and the row of legs has room for this many.
pub const LARGEST_HALF_SIDE: u32 = 5;
pub const LEGS: RangeInclusive<usize> = 3..=18;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fold {
    pub half_side: u32,
    pub legs: Vec<u32>,
    /// The turn after each leg but the last. The first of them is given to the player.
    pub solution: Vec<Side>,
}

/// What to do after some turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FoldAdvice {
    /// The leg, counted from 0, that no choice of turns has room for after the wrong turn.
    pub leg: usize,
    pub action: FoldAction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FoldAction {
    Turn(Side),
    /// Both ways lead to a solution. Only a player's own level can have several.
    TurnEitherWay,
    /// A wrong turn has been made, and this many turns must be taken back.
    TakeBack(usize),
}

impl Fold {
    pub fn of(case: &SnakeCase) -> Self {
        let mut solution = Vec::from_iter(case.turns.iter().map(|turn| turn.side));
        solution.pop();
        let legs = case.turns.iter().map(|turn| turn.seconds).collect();
        Self { half_side: case.half_side, legs, solution }
    }

    /// The fold with the case's legs and its first turn, if that can be played and solved. The other turns are not read.
    pub fn solve(case: &SnakeCase) -> Option<Self> {
        let fold = Self::of(case);
        if case.half_side > LARGEST_HALF_SIDE
            || !LEGS.contains(&fold.legs.len())
            || fold.legs[0] > case.half_side
        {
            return None;
        }
        Some(Self { solution: fold.solution_after(&fold.solution[..1])?, ..fold })
    }

    /// The level as a file, whose turns are these. The side on its last line does not matter.
    pub fn level_case(&self, sides: &[Side]) -> SnakeCase {
        let padded = sides.iter().copied().chain(std::iter::repeat(Side::Left));
        self.case(&Vec::from_iter(padded.take(self.legs.len())))
    }

    /// The judge input that these turns make. Its snake goes straight on after the last of them.
    pub fn case(&self, sides: &[Side]) -> SnakeCase {
        let turns = self.legs.iter().zip(sides).map(|(&seconds, &side)| Turn { seconds, side });
        SnakeCase { half_side: self.half_side, turns: turns.collect() }
    }

    /// The second at which the snake completes the leg that follows this many turns.
    pub fn second_after(&self, turns: usize) -> u64 {
        self.legs[..=turns].iter().map(|&leg| u64::from(leg)).sum()
    }

    /// The start, and the end of each leg that these turns lay.
    pub fn points(&self, sides: &[Side]) -> Vec<Point> {
        let ends = (0..=sides.len()).map(|turns| self.head_after(&sides[..turns]).0);
        [Point::ORIGIN].into_iter().chain(ends).collect()
    }

    /// Where the leg after these turns ends, and which way it goes.
    pub fn head_after(&self, sides: &[Side]) -> (Point, Heading) {
        let mut heading = Heading::East;
        let mut head = Point::ORIGIN.ahead(heading, self.legs[0]);
        for (&side, &leg) in sides.iter().zip(&self.legs[1..]) {
            heading = heading.turned(side);
            head = head.ahead(heading, leg);
        }
        (head, heading)
    }

    /// The advice after these turns, or `None` if they are the whole solution.
    pub fn advise(&self, sides: &[Side]) -> Option<FoldAdvice> {
        let right =
            (1..=sides.len()).rfind(|&turns| self.solution_after(&sides[..turns]).is_some())?;
        if right < sides.len() {
            let action = FoldAction::TakeBack(sides.len() - right);
            return Some(FoldAdvice { leg: self.most_legs_after(sides), action });
        }
        let side = *self.solution_after(sides)?.get(right)?;
        let other = [sides, &[side.opposite()]].concat();
        if self.solution_after(&other).is_some() {
            return Some(FoldAdvice { leg: right + 1, action: FoldAction::TurnEitherWay });
        }
        Some(FoldAdvice { leg: self.most_legs_after(&other), action: FoldAction::Turn(side) })
    }

    /// The snake after these turns, or the leg, counted from 0, on which it crashes.
    fn lay(&self, sides: &[Side]) -> Result<Folded, usize> {
        let mut folded = Folded::first_leg(self.half_side, self.legs[0]);
        for (leg, &side) in (1..).zip(sides) {
            folded = folded.with_leg(side, self.legs[leg]).ok_or(leg)?;
        }
        Ok(folded)
    }

    /// A solution that begins with these turns.
    fn solution_after(&self, sides: &[Side]) -> Option<Vec<Side>> {
        let folded = self.lay(sides).ok()?;
        Some([sides, &folded.complete(&self.legs[sides.len() + 1..])?].concat())
    }

    /// The solution that leaves this fold's own one soonest.
    pub fn other_solution(&self) -> Option<Vec<Side>> {
        (1..self.solution.len()).find_map(|turn| {
            self.solution_after(
                &[&self.solution[..turn], &[self.solution[turn].opposite()]].concat(),
            )
        })
    }

    pub fn count_solutions(&self) -> usize {
        self.lay(&self.solution[..1]).map_or(0, |it| it.explore(&self.legs[2..]).solutions)
    }

    /// How many legs in all can be laid, at most, by a snake that starts with these turns.
    fn most_legs_after(&self, sides: &[Side]) -> usize {
        let laid = sides.len() + 1;
        match self.lay(sides) {
            Ok(folded) => laid + folded.explore(&self.legs[laid..]).most_legs,
            Err(crashed) => crashed,
        }
    }

    /// How many legs lie on wrong turns, if the puzzle has exactly one solution. That is its
    /// difficulty: a player who only tried would lay up to that many in vain.
    pub fn dead_ends(&self) -> Option<usize> {
        let to_choose = &self.legs[2..];
        let tried = self.lay(&self.solution[..1]).ok()?.explore(to_choose);
        if tried.solutions == 1 { Some(tried.legs_laid - to_choose.len()) } else { None }
    }
}

/// The stars for a solved fold: three if no turn was taken back, and two for up to four.
pub fn stars(taken_back: u32) -> u8 {
    match taken_back {
        0 => 3,
        1..=4 => 2,
        _ => 1,
    }
}
