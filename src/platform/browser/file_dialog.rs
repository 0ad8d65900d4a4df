//! On a page, the browser picks the file to open, and saving needs no dialog.

use std::{io, path::PathBuf};

use super::page;
use crate::platform::job::Job;

/// The job gives nothing, because the page hands the file over by itself once it is picked.
pub fn choose_to_open() -> Job<io::Result<Option<PathBuf>>> {
    page::pick_file();
    Job::default()
}

pub fn choose_to_save(name: &'static str) -> Job<io::Result<Option<PathBuf>>> {
    Job::start(async move |_| Ok(Some(name.into())))
}
