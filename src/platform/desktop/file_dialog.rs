//! The system's own dialogs for choosing a file.

use std::{
    io,
    path::PathBuf,
    time::{Duration, Instant},
};

use rfd::{AsyncFileDialog, FileHandle};

use crate::platform::job::Job;

/// rfd reports a dialog that could not open as cancelled. No person cancels one sooner than this.
const QUICKEST_CANCEL: Duration = Duration::from_millis(250);

/// The job gives `None` if the user cancels, and an error if the system has no dialog.
pub fn choose_to_open() -> Job<io::Result<Option<PathBuf>>> {
    Job::start(async |_| wait_for(AsyncFileDialog::new().pick_file()).await)
}

/// The dialog suggests `name`, and asks before it gives the path of a file that exists.
pub fn choose_to_save(name: &'static str) -> Job<io::Result<Option<PathBuf>>> {
    Job::start(async move |_| {
        wait_for(AsyncFileDialog::new().set_file_name(name).save_file()).await
    })
}

async fn wait_for(dialog: impl Future<Output = Option<FileHandle>>) -> io::Result<Option<PathBuf>> {
    let opened = Instant::now();
    match dialog.await {
        Some(file) => Ok(Some(file.path().into())),
        None if opened.elapsed() < QUICKEST_CANCEL => Err(io::ErrorKind::Unsupported.into()),
        None => Ok(None),
    }
}
