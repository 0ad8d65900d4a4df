//! The files that Kraj keeps between visits. Each is a key of the browser's storage, which tabs share.

use std::{io, path::PathBuf};

use super::page;

/// The size in bytes of the largest text that is kept. A browser stores 5 MB for a site, which must
/// hold two open texts of this size, two recent ones, and all the small ones.
pub const LARGEST_TEXT: usize = 750_000;

const PREFIX: &str = "kraj/";

#[derive(Clone)]
pub struct Storage;

/// A tab reads and writes its storage without a pause, so it has nothing to lock.
pub struct Lock;

impl Storage {
    pub fn of_user() -> Option<Self> {
        Some(Self)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        key(name).into()
    }

    pub fn lock(&self) -> io::Result<Lock> {
        Ok(Lock)
    }

    pub fn names(&self) -> io::Result<Vec<String>> {
        let keys = page::stored_keys().map_err(page::storage_error)?;
        Ok(keys.iter().filter_map(|key| key.strip_prefix(PREFIX)).map(String::from).collect())
    }

    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(page::load(&key(name)).map_err(page::storage_error)?.map(Into::into))
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        page::store(&key(name), Some(&String::from_utf8_lossy(bytes))).map_err(page::storage_error)
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        page::store(&key(name), None).map_err(page::storage_error)
    }
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}
