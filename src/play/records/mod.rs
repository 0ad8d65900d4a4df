//! What a player has reached in all the games. Records only grow.

pub mod packed;
#[cfg(test)]
pub mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use time::Date;

use super::{
    campaign,
    daily_record::DailyRecord,
    level::{self, LevelId},
    puzzle::Puzzle,
};
use crate::case::Problem;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// The player's level in the arduino's campaign. It is 0 until they have played there.
    pub campaign_level: u32,
    /// The player's level in Endless, by seed.
    pub endless_levels: BTreeMap<u32, u32>,
    /// The fewest moves that won in Endless, by seed and then by level.
    pub best_moves: BTreeMap<u32, BTreeMap<u32, u32>>,
    /// The fewest moves that won a level of the arduino's campaign, by its name.
    pub campaign_moves: BTreeMap<String, u32>,
    /// The fewest moves that won a daily arduino board, by its date.
    pub daily_moves: BTreeMap<String, u32>,
    /// What each daily board has earned and taken, by its date and its problem.
    pub daily_records: BTreeMap<String, DailyRecord>,
    /// The most stars on each level of Fold and Find, by its name.
    pub puzzle_stars: BTreeMap<String, u32>,
    /// Steer's highest score, by stage.
    pub best_scores: BTreeMap<usize, u32>,
}

#[derive(Clone, Copy, Debug)]
pub struct Win {
    pub stars: u8,
    /// Only the arduino's records count moves.
    pub moves: u32,
    /// True if a daily board was won too late for the streak.
    pub is_late: bool,
}

fn daily_key(problem: Problem, date: Date) -> String {
    format!("{date} {}", problem.name())
}

impl Records {
    /// The fewest moves that won a level of the arduino.
    pub fn best(&self, id: LevelId) -> Option<u32> {
        match id {
            LevelId::Campaign(number) => self.campaign_moves.get(campaign::name(number)),
            LevelId::Endless { seed, number } => self.best_moves.get(&seed)?.get(&number),
            LevelId::Daily(date) => self.daily_moves.get(&date.to_string()),
        }
        .copied()
    }

    /// The most stars on a level. The arduino's numbered levels have none here, because their records
    /// hold moves.
    pub fn stars_on(&self, problem: Problem, id: LevelId) -> u8 {
        match (Puzzle::of(problem), id) {
            (_, LevelId::Daily(date)) => self.daily(problem, date).stars.min(3),
            (Some(puzzle), LevelId::Campaign(number)) => {
                let stars = self.puzzle_stars.get(&puzzle.level_key(number));
                stars.map_or(0, |&stars| stars.min(3) as u8)
            }
            _ => 0,
        }
    }

    pub fn is_won(&self, problem: Problem, id: LevelId) -> bool {
        self.stars_on(problem, id) > 0 || (problem == Problem::Arduino && self.best(id).is_some())
    }

    pub fn record_win(&mut self, problem: Problem, id: LevelId, win: Win) {
        if let LevelId::Daily(date) = id {
            let is_first_win = !self.is_won(problem, id);
            let record = self.daily_mut(problem, date);
            record.stars = record.stars.max(win.stars);
            record.is_late = win.is_late && (is_first_win || record.is_late);
        }
        match (Puzzle::of(problem), id) {
            (Some(puzzle), LevelId::Campaign(number)) => {
                let key = puzzle.level_key(number);
                keep_best(&mut self.puzzle_stars, key, win.stars.into(), u32::max);
            }
            (Some(_), _) => {}
            (None, LevelId::Campaign(number)) => {
                let name = campaign::name(number).into();
                keep_best(&mut self.campaign_moves, name, win.moves, u32::min);
            }
            (None, LevelId::Endless { seed, number }) => {
                keep_best(self.best_moves.entry(seed).or_default(), number, win.moves, u32::min);
            }
            (None, LevelId::Daily(date)) => {
                keep_best(&mut self.daily_moves, date.to_string(), win.moves, u32::min);
            }
        }
    }

    pub fn record_score(&mut self, stage: usize, score: u32) {
        keep_best(&mut self.best_scores, stage, score, u32::max);
    }

    /// Moves the arduino's place on to this level. A place never moves back.
    pub fn reach(&mut self, id: LevelId) {
        match id {
            LevelId::Campaign(number) => self.campaign_level = self.campaign_level.max(number),
            LevelId::Endless { seed, number } => {
                keep_best(&mut self.endless_levels, seed, number, u32::max);
            }
            LevelId::Daily(_) => {}
        }
    }

    /// The player's level among a game's numbered ones. In a puzzle it is the first that is not
    /// solved, or else the last.
    pub fn campaign_place(&self, problem: Problem) -> LevelId {
        let last = level::count(problem);
        if problem == Problem::Arduino {
            return LevelId::Campaign(self.campaign_level.clamp(1, last));
        }
        self.first_unsolved(problem).unwrap_or(LevelId::Campaign(last))
    }

    pub fn first_unsolved(&self, problem: Problem) -> Option<LevelId> {
        LevelId::campaign(problem).find(|&id| !self.is_won(problem, id))
    }

    pub fn endless_place(&self, seed: u32) -> LevelId {
        let number = self.endless_levels.get(&seed).map_or(1, |&number| number.max(1));
        LevelId::Endless { seed, number }
    }

    pub fn daily(&self, problem: Problem, date: Date) -> DailyRecord {
        self.daily_records.get(&daily_key(problem, date)).copied().unwrap_or_default()
    }

    pub fn daily_mut(&mut self, problem: Problem, date: Date) -> &mut DailyRecord {
        self.daily_records.entry(daily_key(problem, date)).or_default()
    }

    /// The record of a daily board, if the board is solved. An older Kraj stored only the moves of an
    /// arduino win, and the record of such a win has no tries.
    pub fn solved_daily(&self, problem: Problem, date: Date) -> Option<DailyRecord> {
        if self.is_won(problem, LevelId::Daily(date)) {
            Some(self.daily(problem, date))
        } else {
            None
        }
    }

    fn is_solved_on_time(&self, problem: Problem, date: Date) -> bool {
        self.solved_daily(problem, date).is_some_and(|record| !record.is_late)
    }

    /// The number of days in a row on which one of the day's boards was solved. Today's need not be
    /// solved yet.
    pub fn streak(&self, today: Date) -> usize {
        let counts =
            |day: &Date| Problem::ALL.into_iter().any(|it| self.is_solved_on_time(it, *day));
        let last = if counts(&today) { Some(today) } else { today.previous_day() };
        std::iter::successors(last, |day| day.previous_day()).take_while(counts).count()
    }

    /// The days on which something is recorded, in order.
    pub fn days(&self) -> Vec<Date> {
        let keys = self.daily_records.keys().chain(self.daily_moves.keys());
        let mut days = Vec::from_iter(keys.filter_map(|key| day_of(key)));
        days.sort();
        days.dedup();
        days
    }

    /// How many numbered levels are won, in all games together.
    pub fn levels_won(&self) -> usize {
        let endless: usize = self.best_moves.values().map(BTreeMap::len).sum();
        self.campaign_moves.len() + self.puzzle_stars.len() + endless
    }

    pub fn dailies_won(&self) -> usize {
        let boards = self.days().into_iter().flat_map(|day| Problem::ALL.map(|it| (it, day)));
        boards.filter(|&(problem, day)| self.is_won(problem, LevelId::Daily(day))).count()
    }

    /// Takes in other records. Of two for one level, the better or the further one stays, so the
    /// order of merging does not matter, and merging again changes nothing.
    pub fn merge(&mut self, other: &Self) {
        // A win that is known only by its moves was on time, though it has no record that says so.
        let mut on_time = Vec::new();
        for records in [&*self, other] {
            let days = records.daily_moves.keys().filter_map(|key| day_of(key));
            on_time.extend(days.filter(|&day| records.is_solved_on_time(Problem::Arduino, day)));
        }
        self.campaign_level = self.campaign_level.max(other.campaign_level);
        merge(&mut self.endless_levels, &other.endless_levels, u32::max);
        for (&seed, levels) in &other.best_moves {
            merge(self.best_moves.entry(seed).or_default(), levels, u32::min);
        }
        merge(&mut self.campaign_moves, &other.campaign_moves, u32::min);
        merge(&mut self.daily_moves, &other.daily_moves, u32::min);
        merge(&mut self.best_scores, &other.best_scores, u32::max);
        merge(&mut self.puzzle_stars, &other.puzzle_stars, u32::max);
        merge(&mut self.daily_records, &other.daily_records, DailyRecord::merged);
        for day in on_time {
            if let Some(record) = self.daily_records.get_mut(&daily_key(Problem::Arduino, day)) {
                record.is_late = false;
            }
        }
    }
}

/// The date at the start of a daily's key.
fn day_of(key: &str) -> Option<Date> {
    let mut numbers = key.split(['-', ' ']);
    let year = numbers.next()?.parse().ok()?;
    let month = numbers.next()?.parse::<u8>().ok()?.try_into().ok()?;
    Date::from_calendar_date(year, month, numbers.next()?.parse().ok()?).ok()
}

fn keep_best<K: Ord, V: Copy>(records: &mut BTreeMap<K, V>, key: K, new: V, better: fn(V, V) -> V) {
    records.entry(key).and_modify(|old| *old = better(*old, new)).or_insert(new);
}

fn merge<K: Ord + Clone, V: Copy>(
    into: &mut BTreeMap<K, V>,
    from: &BTreeMap<K, V>,
    better: fn(V, V) -> V,
) {
    for (key, &record) in from {
        keep_best(into, key.clone(), record, better);
    }
}
