//! Keeps unfinished work for the next visit, in a document that all windows and tabs share.

use std::io;

use bevy::prelude::*;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::platform::{job::Job, settings::Settings};

/// The parts of some work, by name. A part that this Kraj does not know is left alone.
#[derive(Clone, Default, PartialEq, Deref, DerefMut)]
pub struct Document(pub Map<String, Value>);

impl Document {
    /// A damaged one is empty.
    pub fn read(bytes: &[u8]) -> Self {
        Self(serde_json::from_slice(bytes).unwrap_or_default())
    }

    /// `None` if it is missing or damaged.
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
    stored: Document,
    /// The same, as it was last offered for storing.
    offered: Document,
    writing: Job<io::Result<()>>,
    has_failed: bool,
}

impl WorkStore {
    /// Its document lies beside the profile's.
    pub fn beside(profile: &Settings) -> Self {
        Self {
            settings: Settings { path: profile.path.with_file_name("work.json") },
            stored: default(),
            offered: default(),
            writing: default(),
            has_failed: false,
        }
    }

    /// Storage that cannot be read has had its notice already, from the profile.
    pub fn read(&self) -> Document {
        Document::read(&self.settings.read().ok().flatten().unwrap_or_default())
    }

    /// Work that the window began with needs no writing.
    pub fn begin_with(&mut self, work: Document) {
        (self.stored, self.offered) = (work.clone(), work);
    }

    /// False from a write that failed until one succeeds.
    pub fn is_keeping(&self) -> bool {
        !self.has_failed
    }

    pub fn is_busy(&self) -> bool {
        self.writing.is_running()
    }

    /// Called in each frame. It writes only the parts that changed here, so the work of another
    /// window stays. It gives the error of the first write that fails.
    pub fn keep(&mut self, work: &Document) -> Result<Option<io::Error>> {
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

fn write(settings: &Settings, changes: Document) -> io::Result<()> {
    settings.replace(|| {
        let mut all = Document::read(&settings.read()?.unwrap_or_default());
        all.extend(changes.0);
        all.retain(|_, part| !part.is_null());
        Ok(serde_json::to_vec(&all.0)?)
    })
}
