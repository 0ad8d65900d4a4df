//! The files that Kraj keeps between runs. Several windows may share them.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use super::files;

/// A text of any size that Kraj can open can also be kept.
pub const LARGEST_TEXT: usize = usize::MAX;

#[derive(Clone)]
pub struct Storage {
    folder: PathBuf,
}

/// No other window writes while this exists.
pub struct Lock {
    _file: File,
}

impl Storage {
    pub fn of_user() -> Option<Self> {
        dirs::config_dir().map(|config| Self::in_folder(&config.join("kraj")))
    }

    pub fn in_folder(folder: &Path) -> Self {
        Self { folder: folder.into() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn lock(&self) -> io::Result<Lock> {
        fs::create_dir_all(&self.folder)?;
        let file = File::create(self.path("profile.lock"))?;
        file.lock()?;
        Ok(Lock { _file: file })
    }

    pub fn names(&self) -> io::Result<Vec<String>> {
        let entries = fs::read_dir(&self.folder)?;
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into())).collect()
    }

    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        if !self.path(name).exists() {
            return Ok(None);
        }
        fs::read(self.path(name)).map(Some)
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        files::write(&self.path(name), bytes)
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path(name))
    }
}
