//! A board with a known win, and what a win on it is worth.

use time::Date;

use super::{campaign, endless};
use crate::case::{ArduinoCase, Board, arduino::Move};

/// A daily board is as large as this level of Endless.
const DAILY_GRADE: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LevelId {
    /// A level of the campaign, counted from 1.
    Campaign(u32),
    Endless {
        seed: u32,
        number: u32,
    },
    Daily(Date),
}

impl LevelId {
    pub fn campaign() -> impl Iterator<Item = Self> {
        (1..=campaign::LEVELS).map(Self::Campaign)
    }

    /// The level's number on the map.
    pub fn number(self) -> u32 {
        match self {
            Self::Campaign(number) | Self::Endless { number, .. } => number,
            Self::Daily(date) => date.day().into(),
        }
    }
}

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
