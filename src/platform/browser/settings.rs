//! The one document that Kraj keeps between visits, in the browser's storage. Tabs share it.

use std::{io, path::PathBuf};

use super::page;

const KEY: &str = "kraj/profile.json";

#[derive(Clone)]
pub struct Settings {
    pub path: PathBuf,
}

impl Settings {
    pub fn of_user() -> Option<Self> {
        Some(Self { path: KEY.into() })
    }

    pub fn read(&self) -> io::Result<Option<Vec<u8>>> {
        Ok(page::load(KEY).map_err(page::error)?.map(Into::into))
    }

    pub fn replace(&self, make: impl FnOnce() -> io::Result<Vec<u8>>) -> io::Result<()> {
        page::store(KEY, Some(&String::from_utf8_lossy(&make()?))).map_err(page::error)
    }

    /// Moves the document out of the way, and says where to.
    pub fn set_aside(&self) -> io::Result<PathBuf> {
        let mut names = (1..).map(|count: u32| format!("kraj/profile.set-aside-{count}.json"));
        let aside = names.find(|name| !matches!(page::load(name), Ok(Some(_)))).unwrap_or_default();
        let moved = page::load(KEY).and_then(|text| page::store(&aside, text.as_deref()));
        moved.and_then(|()| page::store(KEY, None)).map(|()| aside.into()).map_err(page::error)
    }
}
