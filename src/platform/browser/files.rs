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

pub fn check_writable(_: &Path) -> io::Result<()> {
    Ok(())
}

/// It fails in a browser that takes no downloads. The page then shows the file in a box.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if page::download(&path.to_string_lossy(), bytes) {
        Ok(())
    } else {
        Err(io::ErrorKind::Unsupported.into())
    }
}

/// Every file is offered, also after one is refused, so that the page's box holds them all.
pub fn write_together<'a>(
    files: impl IntoIterator<Item = (&'a Path, &'a [u8])>,
) -> Result<(), (&'a Path, io::Error)> {
    let mut result = Ok(());
    for (path, bytes) in files {
        if let Err(error) = write(path, bytes) {
            result = Err((path, error));
        }
    }
    result
}
