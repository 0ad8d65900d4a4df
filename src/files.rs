//! Reads input up to the size limit, and writes files whole or not at all.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use crate::case::limits::FILE_MIB;

const LIMIT: u64 = FILE_MIB << 20;

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    if metadata.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    if metadata.len() > LIMIT {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    read_stream(file, metadata.len() as usize)
}

/// Stops at the limit, so an endless stream is refused too.
pub fn read_stream(stream: impl Read, expected: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected + 1);
    let mut stream = stream.take(LIMIT);
    stream.read_to_end(&mut bytes)?;
    if bytes.len() as u64 == LIMIT && stream.into_inner().read(&mut [0])? > 0 {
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
