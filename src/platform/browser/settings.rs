//! A document that Kraj keeps between visits, in the browser's storage. Tabs share it.

use std::{io, path::PathBuf};

use super::page;

#[derive(Clone)]
pub struct Settings {
    /// The document's key.
    pub path: PathBuf,
}

impl Settings {
    pub fn of_user() -> Option<Self> {
        Some(Self { path: "kraj/profile.json".into() })
    }

    pub fn read(&self) -> io::Result<Option<Vec<u8>>> {
        Ok(page::load(&self.key()).map_err(page::storage_error)?.map(Into::into))
    }

    pub fn replace(&self, make: impl FnOnce() -> io::Result<Vec<u8>>) -> io::Result<()> {
        page::store(&self.key(), Some(&String::from_utf8_lossy(&make()?)))
            .map_err(page::storage_error)
    }

    /// Moves the document out of the way, and says where to.
    pub fn set_aside(&self) -> io::Result<PathBuf> {
        let name =
            |count: u32| Self { path: self.path.with_extension(format!("set-aside-{count}.json")) };
        let aside = (1..).map(name).find(|it| !matches!(it.read(), Ok(Some(_))));
        let aside = aside.ok_or(io::ErrorKind::StorageFull)?;
        aside.replace(|| Ok(self.read()?.unwrap_or_default()))?;
        page::store(&self.key(), None).map_err(page::storage_error)?;
        Ok(aside.path)
    }

    fn key(&self) -> String {
        self.path.to_string_lossy().into()
    }
}
