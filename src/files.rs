//! Reads input up to the size limit, and writes files whole or not at all.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use crate::case::limits::FILE_MIB;

const LIMIT: u64 = FILE_MIB << 20;

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_open(open(path)?)
}

pub fn open(path: &Path) -> io::Result<File> {
    // Windows refuses to open a folder, and calls that a matter of permission.
    File::open(path)
        .map_err(|error| if path.is_dir() { io::ErrorKind::IsADirectory.into() } else { error })
}

/// As a file, so that its size is known and it can seek when it is redirected from one.
pub fn standard_input() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.map(File::from)
}

/// Stops at the limit, so an endless stream is refused too.
pub fn read_open(file: File) -> io::Result<Vec<u8>> {
    let metadata = file.metadata().ok();
    if metadata.as_ref().is_some_and(|it| it.is_dir()) {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let size = metadata.map_or(0, |it| it.len());
    if size > LIMIT {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let (mut bytes, mut stream) = (Vec::new(), file.take(LIMIT));
    // Grown in steps, because a vector that is exactly full at the limit would double once more.
    let mut step = size.max(1 << 16) + 1;
    loop {
        step = step.min(stream.limit());
        bytes.try_reserve_exact(step as usize + 1)?;
        if step == 0 || (stream.by_ref().take(step).read_to_end(&mut bytes)? as u64) < step {
            break;
        }
        step = bytes.len() as u64;
    }
    if stream.limit() == 0 && stream.into_inner().read(&mut [0])? > 0 {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}

/// Writes beside `path` and then renames, so a failure leaves what was there before.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    // Created by hand, because a temporary file is otherwise readable by its owner alone.
    let mut file = tempfile::Builder::new()
        .make_in(folder.unwrap_or(Path::new(".")), |path| File::create_new(path))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|failure| failure.error)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_nothing_behind() {
        let folder = tempfile::tempdir().unwrap();
        let taken = folder.path().join("taken");
        std::fs::create_dir(&taken).unwrap();
        assert!(write(&taken, b"text").is_err());
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }

    #[test]
    fn a_write_replaces_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("내 입력.in");
        write(&path, b"first").unwrap();
        write(&path, b"second").unwrap();
        assert_eq!(read(&path).unwrap(), b"second");
    }
}
