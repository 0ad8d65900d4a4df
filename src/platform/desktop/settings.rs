//! A document that Kraj keeps between runs. Several windows may share it.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use super::files;

#[derive(Clone)]
pub struct Settings {
    pub path: PathBuf,
}

impl Settings {
    pub fn of_user() -> Option<Self> {
        dirs::config_dir().map(|config| Self::in_folder(&config.join("kraj")))
    }

    pub fn in_folder(folder: &Path) -> Self {
        Self { path: folder.join("profile.json") }
    }

    pub fn read(&self) -> io::Result<Option<Vec<u8>>> {
        if !self.path.exists() {
            return Ok(None);
        }
        files::read(&self.path).map(Some)
    }

    /// Writes what `make` gives. No other window writes meanwhile, so `make` can read and merge.
    pub fn replace(&self, make: impl FnOnce() -> io::Result<Vec<u8>>) -> io::Result<()> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let lock = File::create(self.path.with_extension("lock"))?;
        lock.lock()?;
        files::write(&self.path, &make()?)
    }

    /// Moves the document out of the way, and says where to.
    pub fn set_aside(&self) -> io::Result<PathBuf> {
        let name = |count: u32| self.path.with_extension(format!("set-aside-{count}.json"));
        let aside = (1..).map(name).find(|name| !name.exists()).unwrap_or_default();
        fs::rename(&self.path, &aside).map(|()| aside)
    }
}
