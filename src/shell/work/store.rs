//! Keeps unfinished work for the next visit, in a document that all windows and tabs share.

use std::io;

use bevy::prelude::*;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::platform::{job::Job, settings::Settings};

/// The parts of some work, by name. A part that this Kraj does not know is left alone.
#[derive(Clone, Default, PartialEq, Deref, DerefMut)]
pub struct StoredWork(pub Map<String, Value>);

impl StoredWork {
    /// Reads a document. A damaged document is read as empty.
    pub fn read(bytes: &[u8]) -> Self {
        Self(serde_json::from_slice(bytes).unwrap_or_default())
    }

    /// A part by its name, or `None` if the part is missing or damaged.
    pub fn part<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        T::deserialize(self.get(name)?).ok()
    }

    /// The parts that differ from an earlier document's. A part that is gone is null.
    fn changes_since(&self, earlier: &Self) -> Self {
        let names = self.keys().chain(earlier.keys());
        let changed = names.filter(|&name| self.get(name) != earlier.get(name));
        Self(changed.map(|it| (it.clone(), self.get(it).cloned().unwrap_or_default())).collect())
    }
}

#[derive(Resource)]
pub struct WorkStore {
    settings: Settings,
    /// This window's work, as it was last stored.
    stored: StoredWork,
    /// This window's work, as it was last offered for storing.
    offered: StoredWork,
    writing: Job<io::Result<()>>,
    has_failed: bool,
}

impl WorkStore {
    /// A store whose document lies beside the profile.
    pub fn beside(profile: &Settings) -> Self {
        Self {
            settings: Settings { path: profile.path.with_file_name("work.json") },
            stored: default(),
            offered: default(),
            writing: default(),
            has_failed: false,
        }
    }

    /// Reads the stored work. If the storage cannot be read, the profile has already shown a notice
    /// about that.
    pub fn read(&self) -> StoredWork {
        StoredWork::read(&self.settings.read().ok().flatten().unwrap_or_default())
    }

    /// Notes the work that the window began with, which needs no writing.
    pub fn begin_with(&mut self, work: StoredWork) {
        (self.stored, self.offered) = (work.clone(), work);
    }

    /// False after a write has failed, until another write succeeds.
    pub fn is_keeping(&self) -> bool {
        !self.has_failed
    }

    pub fn is_busy(&self) -> bool {
        self.writing.is_running()
    }

    /// Stores the work, and is called in each frame. It writes only the parts that changed here, so
    /// the work of another window stays. It returns the error of the first write that fails.
    pub fn keep(&mut self, work: &StoredWork) -> Result<Option<io::Error>> {
        let mut new_failure = None;
        match self.writing.poll()? {
            Some(Ok(())) => (self.stored, self.has_failed) = (self.offered.clone(), false),
            Some(Err(error)) if !self.has_failed => {
                (new_failure, self.has_failed) = (Some(error), true);
            }
            _ => {}
        }
        if !self.is_busy() && *work != self.offered {
            let (settings, changes) = (self.settings.clone(), work.changes_since(&self.stored));
            self.offered = work.clone();
            self.writing = Job::start(async move |_| write(&settings, changes));
        }
        Ok(new_failure)
    }
}

fn write(settings: &Settings, changes: StoredWork) -> io::Result<()> {
    settings.replace(|| {
        let mut all = StoredWork::read(&settings.read()?.unwrap_or_default());
        all.extend(changes.0);
        all.retain(|_, part| !part.is_null());
        Ok(serde_json::to_vec(&all.0)?)
    })
}
