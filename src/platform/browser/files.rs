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

/// Keeps a file's contents for the next time that this path is read.
pub fn hand_over(path: PathBuf, contents: io::Result<Vec<u8>>) {
    HANDED.with_borrow_mut(|files| files.insert(path, contents));
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    HANDED
        .with_borrow_mut(|files| files.remove(path))
        .unwrap_or(Err(io::ErrorKind::NotFound.into()))
}

/// This is always false, because the browser finds a free name for a download.
pub fn exists(_: &Path) -> bool {
    false
}

pub fn check_writable(_: &Path) -> io::Result<()> {
    Ok(())
}

/// Offers a download. This fails in a browser that takes no downloads, and the page then shows the
/// file in a box.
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
