//! The profile's records of Fold, of Find and of the daily boards.

use time::Date;

use super::{Profile, keep_best};
use crate::{
    case::Problem,
    play::{
        daily_record::{DailyRecord, Effort},
        level::LevelId,
        puzzle::{LEVELS, Puzzle, PuzzleLevel},
    },
};

fn daily_key(problem: Problem, date: Date) -> String {
    format!("{date} {}", problem.name())
}

impl Profile {
    pub fn stars_on(&self, puzzle: Puzzle, number: u32) -> u8 {
        self.puzzle_stars.get(&puzzle.level_key(number)).map_or(0, |&stars| stars.min(3) as u8)
    }

    pub fn record_puzzle(&mut self, puzzle: Puzzle, number: u32, stars: u8) {
        keep_best(&mut self.puzzle_stars, puzzle.level_key(number), stars.into(), u32::max);
    }

    /// The level that a puzzle opens on: the first that is not solved, or else the last.
    pub fn puzzle_place(&self, puzzle: Puzzle) -> PuzzleLevel {
        let unsolved = (1..=LEVELS).find(|&number| self.stars_on(puzzle, number) == 0);
        PuzzleLevel::Numbered(unsolved.unwrap_or(LEVELS))
    }

    pub fn daily(&self, problem: Problem, date: Date) -> DailyRecord {
        self.daily_records.get(&daily_key(problem, date)).copied().unwrap_or_default()
    }

    /// The record of a daily board, if the board is solved. An older Kraj stored only the moves of an
    /// arduino win, and the record of such a win has no tries.
    pub fn solved_daily(&self, problem: Problem, date: Date) -> Option<DailyRecord> {
        let record = self.daily(problem, date);
        let has_moves = problem == Problem::Arduino && self.best(LevelId::Daily(date)).is_some();
        if record.stars > 0 || has_moves { Some(record) } else { None }
    }

    pub fn count_effort(&mut self, problem: Problem, date: Date, effort: Effort) {
        self.daily_records.entry(daily_key(problem, date)).or_default().count(effort);
    }

    /// For the arduino, call this before the win's moves are recorded.
    pub fn record_daily(&mut self, problem: Problem, date: Date, stars: u8, today: Date) {
        let is_first_win = self.solved_daily(problem, date).is_none();
        let record = self.daily_records.entry(daily_key(problem, date)).or_default();
        record.stars = record.stars.max(stars);
        if is_first_win {
            record.is_late = date < today;
        }
    }

    /// The number of days in a row on which one of the day's boards was solved. Today's need not be
    /// solved yet.
    pub fn streak(&self, today: Date) -> usize {
        let counts = |day: &Date| {
            let is_on_time =
                |problem| self.solved_daily(problem, *day).is_some_and(|it| !it.is_late);
            Problem::ALL.into_iter().any(is_on_time)
        };
        let last = if counts(&today) { Some(today) } else { today.previous_day() };
        std::iter::successors(last, |day| day.previous_day()).take_while(counts).count()
    }
}
