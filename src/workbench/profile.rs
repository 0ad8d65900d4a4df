//! Progress and settings, kept between runs in a versioned file.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use crate::{
    files,
    text::{self, Language, t},
};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// A file without one is not ours.
    #[serde(default)]
    version: u32,
    pub seed: u32,
    pub level: u32,
    /// The fewest moves that won, by seed and then by level.
    pub best_moves: BTreeMap<u32, BTreeMap<u32, u32>>,
    /// The snake's highest score, by trigger.
    pub best_scores: BTreeMap<usize, u32>,
    pub guard: bool,
    pub snake_pace: usize,
    pub snake_trigger: usize,
    pub text_percent: u32,
    /// `None` follows the system.
    pub language: Option<Language>,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            version: VERSION,
            seed: 1,
            level: 1,
            best_moves: BTreeMap::new(),
            best_scores: BTreeMap::new(),
            guard: false,
            snake_pace: 1,
            snake_trigger: 0,
            text_percent: 100,
            language: None,
        }
    }
}

/// The profile's file.
#[derive(Default)]
pub struct Store {
    /// `None` once saving has failed, or would destroy something.
    path: Option<PathBuf>,
    written: Profile,
}

impl Store {
    /// Also gives words for the user, if the file could not be used.
    pub fn open(folder: Option<&Path>) -> (Self, Profile, Option<String>) {
        let mut store = Self { path: folder.map(|it| it.join("profile.json")), ..Self::default() };
        let notice = store.read().unwrap_or_else(|error| Some(store.give_up(&error)));
        let profile = store.written.clone();
        (store, profile, notice)
    }

    /// Writes the profile if it has changed. Gives words for the user if that fails.
    pub fn keep(&mut self, profile: &Profile) -> Option<String> {
        let path = self.path.as_ref().filter(|_| *profile != self.written)?;
        self.written = profile.clone();
        let write = || {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            files::write(path, &serde_json::to_vec_pretty(profile)?)
        };
        write().err().map(|error| self.give_up(&error))
    }

    fn read(&mut self) -> io::Result<Option<String>> {
        let Some(path) = self.path.as_ref().filter(|path| path.exists()) else { return Ok(None) };
        let profile = serde_json::from_slice::<Profile>(&files::read(path)?).ok();
        if let Some(profile) = profile.filter(|profile| profile.version == VERSION) {
            self.written = profile;
            return Ok(None);
        }
        let mut names = (1..).map(|count| path.with_extension(format!("set-aside-{count}.json")));
        let aside = names.find(|name| !name.exists()).unwrap_or_default();
        fs::rename(path, &aside)?;
        Ok(Some(t!("profile-set-aside", name = text::path(&aside))))
    }

    fn give_up(&mut self, error: &io::Error) -> String {
        let name = text::path(&self.path.take().unwrap_or_default());
        t!("profile-not-kept", reason = text::input::unwritable(&name, error))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder_with(contents: &str) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("profile.json"), contents).unwrap();
        folder
    }

    #[test]
    fn a_version_1_file_opens_whole_and_is_kept() {
        let folder = folder_with(
            r#"{"version": 1, "seed": 7, "level": 4, "best_moves": {"7": {"3": 5}},
                "best_scores": {"2": 6}, "guard": true, "snake_pace": 2, "snake_trigger": 3,
                "text_percent": 120, "language": "ko"}"#,
        );
        let (mut store, mut profile, notice) = Store::open(Some(folder.path()));
        let Profile { seed, level, guard, snake_pace, snake_trigger, text_percent, .. } = profile;
        assert_eq!((seed, level, guard, snake_pace, snake_trigger), (7, 4, true, 2, 3));
        assert_eq!(
            (profile.best_moves[&7][&3], profile.best_scores[&2], text_percent),
            (5, 6, 120)
        );
        assert_eq!(profile.language, Some(Language::Korean));
        profile.level = 5;
        assert_eq!((notice, store.keep(&profile)), (None, None));
        assert_eq!(Store::open(Some(folder.path())).1, profile);
    }

    #[test]
    fn a_damaged_or_newer_file_is_set_aside() {
        for contents in ["{\"version\": 1, \"lev", "{\"version\": 2, \"level\": 9}", "{}"] {
            let folder = folder_with(contents);
            let (_, profile, notice) = Store::open(Some(folder.path()));
            assert!(profile == Profile::default() && notice.is_some());
            let aside = folder.path().join("profile.set-aside-1.json");
            assert_eq!(fs::read_to_string(aside).unwrap(), contents);
        }
    }

    #[test]
    fn a_folder_that_cannot_be_written_costs_one_notice() {
        let folder = folder_with("");
        let (mut store, mut profile, _) =
            Store::open(Some(&folder.path().join("profile.json/kraj")));
        let notices = [2, 3].map(|level| {
            profile.level = level;
            store.keep(&profile).is_some()
        });
        assert_eq!(notices, [true, false]);
    }
}
