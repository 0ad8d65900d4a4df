//! The levels of the three games, and what a win against the robots is worth.

use time::Date;

use super::{campaign, endless, puzzle::Puzzle};
use crate::case::{ArduinoCase, Board, Case, Problem, arduino::Move};

/// A daily board is as large as this level of Endless.
const DAILY_GRADE: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LevelId {
    /// One of a game's numbered levels, counted from 1.
    Campaign(u32),
    /// Only the arduino has these levels.
    Endless {
        seed: u32,
        number: u32,
    },
    Daily(Date),
}

impl LevelId {
    pub fn campaign(problem: Problem) -> impl Iterator<Item = Self> + Clone {
        (1..=count(problem)).map(Self::Campaign)
    }

    /// The level with the next number. The last numbered level and a daily board have none.
    pub fn following(self, problem: Problem) -> Option<Self> {
        match self {
            Self::Campaign(number) if number < count(problem) => Some(Self::Campaign(number + 1)),
            Self::Endless { seed, number } => {
                Some(Self::Endless { seed, number: number.saturating_add(1) })
            }
            Self::Campaign(_) | Self::Daily(_) => None,
        }
    }

    pub fn date(self) -> Option<Date> {
        if let Self::Daily(date) = self { Some(date) } else { None }
    }

    /// The level as a case of its problem. The arduino's moves and Fold's turns are the solution.
    pub async fn case(self, problem: Problem) -> Case {
        match (Puzzle::of(problem), self) {
            (Some(puzzle), Self::Campaign(number)) => puzzle.level_case(number),
            (Some(puzzle), Self::Daily(date)) => puzzle.daily_case(date),
            _ => {
                let Level { board, solution, .. } = Level::build(self).await;
                Case::Arduino(ArduinoCase { board, moves: solution })
            }
        }
    }

    /// True if making the level's case takes a search, which must not hold up a frame.
    pub fn needs_search(self, problem: Problem) -> bool {
        problem == Problem::Arduino && !matches!(self, Self::Campaign(_))
    }

    /// The level's number on the map.
    pub fn number(self) -> u32 {
        match self {
            Self::Campaign(number) | Self::Endless { number, .. } => number,
            Self::Daily(date) => date.day().into(),
        }
    }
}

/// How many numbered levels a problem's game has.
pub fn count(problem: Problem) -> u32 {
    Puzzle::of(problem).map_or(campaign::LEVELS, Puzzle::count)
}

/// A level of the arduino.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub id: LevelId,
    pub board: Board,
    /// The shortest win found.
    pub solution: Vec<Move>,
}

impl Level {
    pub async fn build(id: LevelId) -> Self {
        let ArduinoCase { board, moves } = match id {
            LevelId::Campaign(number) => campaign::won_game(number),
            LevelId::Endless { seed, number } => endless::won_game(seed, number).await,
            // Daily boards use the highest seeds, which nobody types.
            LevelId::Daily(date) => {
                endless::won_game(!(date.to_julian_day() as u32), DAILY_GRADE).await
            }
        };
        Self { id, board, solution: moves }
    }

    pub fn par(&self) -> u32 {
        self.solution.len() as u32
    }

    pub fn stars(&self, moves: u32) -> u8 {
        stars(moves, self.par())
    }
}

/// The stars for a win: three at par, two within two moves of par, and otherwise one.
pub fn stars(moves: u32, par: u32) -> u8 {
    match moves.saturating_sub(par) {
        0 => 3,
        1 | 2 => 2,
        _ => 1,
    }
}
