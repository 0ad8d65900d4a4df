//! Follows a file as it is saved.

use std::{io, path::PathBuf, thread, time::Duration};

use super::files;
use crate::platform::job::Job;

const INTERVAL: Duration = Duration::from_millis(300);

/// Reports the file's bytes now, and after each save. It ends only if the first reading fails.
pub fn watch(path: PathBuf) -> Job<io::Result<Vec<u8>>> {
    Job::start(async move |worker| {
        let stamp = || path.metadata().ok().map(|it| (it.modified().ok(), it.len()));
        let mut known = stamp();
        worker.report(Ok(files::read(&path)?));
        while !worker.is_cancelled() {
            let before = stamp();
            thread::sleep(INTERVAL);
            // An editor may empty or remove the file for a moment, so the file is only read once it
            // has stopped changing.
            if before != known
                && before == stamp()
                && let Ok(bytes) = files::read(&path)
            {
                known = before;
                worker.report(Ok(bytes));
            }
        }
        Err(io::ErrorKind::Interrupted.into())
    })
}
