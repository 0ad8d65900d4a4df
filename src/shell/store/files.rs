//! Reads the stored profile and work, makes a window's changes to them, and writes them back. All of
//! that happens under one lock, so the changes of several windows add up.

use std::{io, path::PathBuf};

use serde::de::DeserializeOwned;

use super::{
    released,
    work::{Work, WorkChange},
};
use crate::{
    platform::storage::{Lock, Storage},
    shell::profile::stored_profile::{ProfileChange, StoredProfile},
};

pub const PROFILE: &str = "profile.json";
pub const WORK: &str = "work.json";
const TEXT_PREFIX: &str = "text-";

/// What a window sends to the files.
pub struct Changes {
    /// What the window last read. It stands in for a file that is gone or damaged.
    pub known_profile: StoredProfile,
    pub known_work: Work,
    pub profile: Vec<ProfileChange>,
    pub work: Vec<WorkChange>,
}

/// What the files hold afterwards.
pub struct Stored {
    pub profile: io::Result<StoredProfile>,
    pub work: io::Result<Work>,
    /// Where damaged files were moved to.
    pub set_aside: Vec<PathBuf>,
}

struct Files<'a> {
    storage: &'a Storage,
    /// A folder that cannot be locked can still be read.
    lock: io::Result<Lock>,
    set_aside: Vec<PathBuf>,
}

pub fn exchange(storage: &Storage, changes: Changes) -> Stored {
    let mut files = Files { storage, lock: storage.lock(), set_aside: Vec::new() };
    let profile = files.change_profile(changes.known_profile, &changes.profile);
    let work = files.change_work(changes.known_work, &changes.work);
    Stored { profile, work, set_aside: files.set_aside }
}

fn text_file(number: u32) -> String {
    format!("{TEXT_PREFIX}{number:08x}.txt")
}

impl Files<'_> {
    fn change_profile(
        &mut self,
        known: StoredProfile,
        changes: &[ProfileChange],
    ) -> io::Result<StoredProfile> {
        let stored = self.read(PROFILE)?;
        let is_lost = stored.is_none() && known != StoredProfile::default();
        let mut profile = stored.unwrap_or(known);
        for change in changes {
            profile.apply(change);
        }
        if is_lost || !changes.is_empty() {
            self.write(PROFILE, &serde_json::to_vec_pretty(&profile)?)?;
        }
        Ok(profile)
    }

    fn change_work(&mut self, known: Work, changes: &[WorkChange]) -> io::Result<Work> {
        let stored = self.read_work(&known)?;
        let is_lost = stored.is_none() && known != Work::default();
        let mut work = stored.unwrap_or_else(|| known.clone());
        let mut old_keys = Vec::new();
        for name in released::PAGE_KEYS {
            if let Some(program) = self.read(name)? {
                work.unknown.insert(name.into(), program);
                old_keys.push(name);
            }
        }
        released::migrate(&mut work);
        if changes.is_empty() && !is_lost {
            return Ok(work);
        }
        let erased_before = work.erased;
        for change in changes {
            if !change.is_edit() || erased_before == known.erased {
                work.apply(change);
            }
        }
        self.write_work(&work)?;
        for name in old_keys {
            self.storage.remove(name)?;
        }
        if work.erased != erased_before {
            self.remove_set_aside()?;
        }
        Ok(work)
    }

    fn read_work(&mut self, known: &Work) -> io::Result<Option<Work>> {
        let Some(mut work) = self.read::<Work>(WORK)? else { return Ok(None) };
        let mut failure = None;
        work.fill_large_texts(|number| {
            if let Some(text) = known.large_text(number) {
                return Some(text);
            }
            match self.storage.read(&text_file(number)) {
                Ok(bytes) => Some(String::from_utf8_lossy(&bytes?).into_owned().into()),
                Err(error) => {
                    failure = Some(error);
                    None
                }
            }
        });
        failure.map_or(Ok(Some(work)), Err)
    }

    /// A large text is written before the work that names it, and is removed only after that.
    fn write_work(&self, work: &Work) -> io::Result<()> {
        self.check_lock()?;
        let (mut existing, mut needed) = (self.storage.names()?, Vec::new());
        for document in work.documents() {
            let Some(name) = document.text_number.map(text_file) else { continue };
            if !existing.contains(&name) {
                self.write(&name, document.text.as_bytes())?;
                existing.push(name.clone());
            }
            needed.push(name);
        }
        self.write(WORK, &serde_json::to_vec(&work.without_large_texts())?)?;
        for name in existing {
            if name.starts_with(TEXT_PREFIX) && !needed.contains(&name) {
                self.storage.remove(&name)?;
            }
        }
        Ok(())
    }

    fn remove_set_aside(&self) -> io::Result<()> {
        for name in self.storage.names()? {
            if name.contains(".set-aside-") {
                self.storage.remove(&name)?;
            }
        }
        Ok(())
    }

    /// Reads a JSON file. A damaged or newer one is set aside, and then counts as missing.
    fn read<T: DeserializeOwned>(&mut self, name: &str) -> io::Result<Option<T>> {
        let Some(bytes) = self.storage.read(name)? else { return Ok(None) };
        if let Ok(contents) = serde_json::from_slice(&bytes) {
            return Ok(Some(contents));
        }
        let (stem, taken) = (name.trim_end_matches(".json"), self.storage.names()?);
        let mut names = (1..).map(|count| format!("{stem}.set-aside-{count}.json"));
        let aside = names.find(|name| !taken.contains(name)).unwrap_or_default();
        self.write(&aside, &bytes)?;
        self.storage.remove(name)?;
        self.set_aside.push(self.storage.path(&aside));
        Ok(None)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.check_lock()?;
        self.storage.write(name, bytes)
    }

    fn check_lock(&self) -> io::Result<()> {
        match &self.lock {
            Ok(_) => Ok(()),
            Err(error) => Err(io::Error::new(error.kind(), error.to_string())),
        }
    }
}
