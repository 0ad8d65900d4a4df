//! Records and settings.

mod puzzle_records;
pub mod store;

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    play::{campaign, daily_record::DailyRecord, level::LevelId},
    text::{self, Language},
};

pub const VERSION: u32 = 1;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Profile>().add_observer(change).add_plugins(store::plugin);
}

#[derive(Event, Clone, Copy)]
pub enum Setting {
    /// Changes the text size by this many percent.
    ScaleText(i32),
    Language(Language),
    Guard(bool),
    SnakePace(usize),
    Calm(bool),
    Muted(bool),
    Volume(u32),
}

/// The user's records and settings. A field that a file lacks has its default, so fields can be
/// added within a version.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// A file with no version was not written by Kraj.
    #[serde(default)]
    pub version: u32,
    /// The player's place in Endless is this seed and the level below.
    pub seed: u32,
    pub level: u32,
    /// The player's level in the campaign. It is 0 until they have played there.
    pub campaign_level: u32,
    pub in_endless: bool,
    /// The fewest moves that won in Endless, by seed and then by level.
    pub best_moves: BTreeMap<u32, BTreeMap<u32, u32>>,
    /// The fewest moves that won a level of the campaign, by its name, and a daily board, by its date.
    pub campaign_moves: BTreeMap<String, u32>,
    pub daily_moves: BTreeMap<String, u32>,
    /// What each daily board has earned and taken, by its date and its problem.
    pub daily_records: BTreeMap<String, DailyRecord>,
    /// The most stars on each level of Fold and Find, by its name.
    pub puzzle_stars: BTreeMap<String, u32>,
    /// The snake's highest score, by stage.
    pub best_scores: BTreeMap<usize, u32>,
    pub guard: bool,
    pub snake_pace: usize,
    pub snake_trigger: usize,
    pub text_percent: u32,
    /// The user's language. `None` follows the system's.
    pub language: Option<Language>,
    /// True if the user wants no shake, flashes or bloom.
    pub calm: bool,
    pub muted: bool,
    /// The volume, in percent.
    pub volume: u32,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            version: VERSION,
            seed: 1,
            level: 1,
            campaign_level: 0,
            in_endless: false,
            best_moves: default(),
            campaign_moves: default(),
            daily_moves: default(),
            daily_records: default(),
            puzzle_stars: default(),
            best_scores: default(),
            guard: false,
            snake_pace: 1,
            snake_trigger: 0,
            text_percent: 100,
            language: None,
            calm: false,
            muted: false,
            volume: 60,
        }
    }
}

impl Profile {
    /// The fewest moves that won a level.
    pub fn best(&self, id: LevelId) -> Option<u32> {
        match id {
            LevelId::Campaign(number) => self.campaign_moves.get(campaign::name(number)),
            LevelId::Endless { seed, number } => self.best_moves.get(&seed)?.get(&number),
            LevelId::Daily(date) => self.daily_moves.get(&date.to_string()),
        }
        .copied()
    }

    /// Keeps the win if it is the level's best.
    pub fn record_win(&mut self, id: LevelId, moves: u32) {
        match id {
            LevelId::Campaign(number) => {
                keep_best(&mut self.campaign_moves, campaign::name(number).into(), moves, u32::min);
            }
            LevelId::Endless { seed, number } => {
                keep_best(self.best_moves.entry(seed).or_default(), number, moves, u32::min);
            }
            LevelId::Daily(date) => {
                keep_best(&mut self.daily_moves, date.to_string(), moves, u32::min)
            }
        }
    }

    /// Moves the player's place past a level that they have won. A place never moves back.
    pub fn advance_past(&mut self, id: LevelId) {
        match id {
            LevelId::Campaign(number) => {
                self.campaign_level = self.campaign_level.max(number + 1).min(campaign::LEVELS);
            }
            LevelId::Endless { seed, number } if seed == self.seed => {
                self.level = self.level.max(number.saturating_add(1));
            }
            LevelId::Endless { .. } | LevelId::Daily(_) => {}
        }
    }

    pub fn record_score(&mut self, stage: usize, score: u32) {
        keep_best(&mut self.best_scores, stage, score, u32::max);
    }

    /// Takes in another profile's records. Of two records for one level, the better one stays.
    pub fn merge_records(&mut self, other: &Self) {
        for (&seed, levels) in &other.best_moves {
            merge(self.best_moves.entry(seed).or_default(), levels, u32::min);
        }
        merge(&mut self.campaign_moves, &other.campaign_moves, u32::min);
        merge(&mut self.daily_moves, &other.daily_moves, u32::min);
        merge(&mut self.best_scores, &other.best_scores, u32::max);
        merge(&mut self.puzzle_stars, &other.puzzle_stars, u32::max);
        merge(&mut self.daily_records, &other.daily_records, DailyRecord::merged);
    }

    /// The level that Play opens on.
    pub fn place(&self) -> LevelId {
        // A profile from before the campaign has only records from Endless.
        let only_endless = self.campaign_level == 0 && !self.best_moves.is_empty();
        if self.in_endless || only_endless { self.endless_place() } else { self.campaign_place() }
    }

    pub fn campaign_place(&self) -> LevelId {
        LevelId::Campaign(self.campaign_level.clamp(1, campaign::LEVELS))
    }

    pub fn endless_place(&self) -> LevelId {
        LevelId::Endless { seed: self.seed, number: self.level.max(1) }
    }

    /// Notes whether the player is in the campaign or in Endless, for the next time that Play opens.
    pub fn remember_series(&mut self, id: LevelId) {
        match id {
            LevelId::Campaign(_) => {
                self.campaign_level = self.campaign_level.max(1);
                self.in_endless = false;
            }
            LevelId::Endless { .. } => self.in_endless = true,
            LevelId::Daily(_) => {}
        }
    }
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

fn change(setting: On<Setting>, mut profile: ResMut<Profile>) {
    match *setting {
        Setting::ScaleText(percent) => {
            profile.text_percent =
                profile.text_percent.saturating_add_signed(percent).clamp(80, 200);
        }
        Setting::Language(language) => {
            profile.language = Some(language);
            text::set_language(language);
        }
        Setting::Guard(guard) => profile.guard = guard,
        Setting::SnakePace(pace) => profile.snake_pace = pace,
        Setting::Calm(calm) => profile.calm = calm,
        Setting::Muted(muted) => profile.muted = muted,
        Setting::Volume(volume) => (profile.volume, profile.muted) = (volume, false),
    }
}
