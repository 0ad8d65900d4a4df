//! A page is given a file once, and never hears that it was saved again.

use std::{io, path::PathBuf};

use super::files;
use crate::platform::job::Job;

pub fn watch(path: PathBuf) -> Job<io::Result<Vec<u8>>> {
    Job::start(async move |_| files::read(&path))
}
