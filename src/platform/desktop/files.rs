//! Reads input up to the size limit, and writes files whole or not at all.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use super::interrupts::Interrupts;
use crate::case::limits::FILE_MIB;

const LIMIT: u64 = FILE_MIB << 20;

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_open(open(path)?)
}

/// True if the path is taken, even by a symbolic link that leads nowhere.
#[cfg(feature = "gui")]
pub fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub fn open(path: &Path) -> io::Result<File> {
    // Windows refuses to open a folder, and reports that as a lack of permission.
    File::open(path)
        .map_err(|error| if path.is_dir() { io::ErrorKind::IsADirectory.into() } else { error })
}

/// Standard input as a file, so that it has a size and can seek when it is redirected from a file.
pub fn standard_input() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.map(File::from)
}

/// Reads a file up to the size limit, so that an endless stream is refused too.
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
    // The vector grows in steps, because one that is exactly full at the limit would double once
    // more.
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

/// A file that is about to be replaced whole. The old contents stay until then, and also if this
/// value is dropped.
struct Destination {
    beside: NamedTempFile,
    path: PathBuf,
}

impl Destination {
    /// Prepares to write a file. This fails where writing would fail, or should not happen.
    fn reserve(path: &Path) -> io::Result<Self> {
        let path = behind_links(path)?;
        let old = path.metadata().ok();
        if old.as_ref().is_some_and(|old| old.is_dir()) {
            return Err(io::ErrorKind::IsADirectory.into());
        } else if old.as_ref().is_some_and(|old| old.permissions().readonly() || !old.is_file()) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        // A rename only needs permission for the folder, so the file's own permission is checked here.
        if old.is_some() {
            File::options().write(true).open(&path)?;
        }
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        // The file is created with ordinary permissions, because a temporary file is otherwise
        // readable only by its owner.
        let beside = tempfile::Builder::new()
            .make_in(folder.unwrap_or(Path::new(".")), |path| File::create_new(path))?;
        if let Some(old) = old {
            beside.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self { beside, path })
    }

    fn write(mut self, bytes: &[u8]) -> io::Result<()> {
        self.beside.write_all(bytes)?;
        self.beside.as_file().sync_all()?;
        self.beside.persist(self.path).map(drop).map_err(|failure| failure.error)
    }
}

/// Fails now, before any work is spent, where writing would fail.
pub fn check_writable(path: &Path) -> io::Result<()> {
    let _interrupts = Interrupts::defer();
    Destination::reserve(path).map(drop)
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_together([(path, bytes)]).map_err(|(_, error)| error)
}

/// Writes the files in order, once each is known to be writable. A signal waits until they are all
/// written, so it leaves no temporary file. An error comes with the path that it is about.
pub fn write_together<'a>(
    files: impl IntoIterator<Item = (&'a Path, &'a [u8])>,
) -> Result<(), (&'a Path, io::Error)> {
    let _interrupts = Interrupts::defer();
    let mut reserved = Vec::new();
    for (path, bytes) in files {
        reserved.push((Destination::reserve(path).map_err(|error| (path, error))?, path, bytes));
    }
    for (destination, path, bytes) in reserved {
        destination.write(bytes).map_err(|error| (path, error))?;
    }
    Ok(())
}

/// Where symbolic links lead, whether or not a file is there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    match (path.canonicalize(), path.read_link()) {
        (Err(error), Ok(target)) if error.kind() == io::ErrorKind::NotFound => {
            behind_links(&path.with_file_name(target))
        }
        (Err(error), _) if error.kind() == io::ErrorKind::NotFound => Ok(path.into()),
        (resolved, _) => resolved,
    }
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

    /// The test starts itself again, as the process that is killed.
    #[test]
    #[cfg(unix)]
    fn a_signal_during_a_write_leaves_every_file_and_no_other() {
        use std::{env, os::unix::process::ExitStatusExt, process::Command, thread};

        use signal_hook::{consts::SIGTERM, low_level::raise};

        if let Some(folder) = env::var_os("KRAJ_KILLED_IN") {
            let paths = ["a.out", "a.in"].map(|name| Path::new(&folder).join(name));
            let files = paths.iter().map(|path| {
                if path.ends_with("a.in") {
                    raise(SIGTERM).unwrap();
                }
                (path.as_path(), &b"text"[..])
            });
            return write_together(files).unwrap();
        }
        let folder = tempfile::tempdir().unwrap();
        let mut killed = Command::new(env::current_exe().unwrap());
        killed.arg(thread::current().name().unwrap()).env("KRAJ_KILLED_IN", folder.path());
        assert_eq!(killed.output().unwrap().status.signal(), Some(SIGTERM));
        let mut left: Vec<_> =
            folder.path().read_dir().unwrap().map(|it| it.unwrap().file_name()).collect();
        left.sort();
        assert_eq!(left, ["a.in", "a.out"]);
    }

    #[test]
    fn a_read_only_file_is_left_alone() {
        let file = NamedTempFile::new().unwrap();
        write(file.path(), b"mine").unwrap();
        let mut permissions = file.path().metadata().unwrap().permissions();
        permissions.set_readonly(true);
        std::fs::set_permissions(&file, permissions).unwrap();
        assert_eq!(write(file.path(), b"new").unwrap_err().kind(), io::ErrorKind::PermissionDenied);
        assert_eq!(read(file.path()).unwrap(), b"mine");
    }

    #[test]
    #[cfg(unix)]
    fn a_link_stays_and_its_target_is_written_with_the_mode_that_it_had() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir().unwrap();
        let [link, target, circle] = ["link", "target", "circle"].map(|it| folder.path().join(it));
        symlink("target", &link).unwrap();
        write(&link, b"first").unwrap();
        std::fs::set_permissions(&target, PermissionsExt::from_mode(0o600)).unwrap();
        write(&link, b"second").unwrap();
        assert!(link.is_symlink() && read(&target).unwrap() == b"second");
        assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o600);
        symlink("circle", &circle).unwrap();
        assert!(write(&circle, b"text").is_err() && circle.is_symlink());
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
