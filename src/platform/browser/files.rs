//! A file is read once the page has handed it over, and is written as a download.

use std::{
    cell::RefCell,
    collections::HashMap,
    io,
    path::{Path, PathBuf},
};

use super::page;

thread_local! {
    static HANDED: RefCell<HashMap<PathBuf, io::Result<Vec<u8>>>> = RefCell::default();
}

/// For the next reading of that name.
pub fn hand_over(path: PathBuf, contents: io::Result<Vec<u8>>) {
    HANDED.with_borrow_mut(|files| files.insert(path, contents));
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    HANDED
        .with_borrow_mut(|files| files.remove(path))
        .unwrap_or(Err(io::ErrorKind::NotFound.into()))
}

/// The browser finds a download a free name.
pub fn exists(_: &Path) -> bool {
    false
}

pub struct Destination(String);

impl Destination {
    pub fn reserve(path: &Path) -> io::Result<Self> {
        Ok(Self(path.to_string_lossy().into()))
    }

    pub fn write(self, bytes: &[u8]) -> io::Result<()> {
        page::download(&self.0, bytes);
        Ok(())
    }
}
