//! The system's clipboard. Each call waits for another program, so it is a job.

use std::{
    io,
    sync::{Mutex, PoisonError},
};

use arboard::{Clipboard, Error};

use crate::platform::job::Job;

/// The text is empty if the clipboard holds none. Only a browser gives `None`.
pub fn read() -> Job<io::Result<Option<String>>> {
    Job::start(async |_| match Clipboard::new().and_then(|mut it| it.get_text()) {
        Ok(text) => Ok(Some(text)),
        Err(Error::ContentNotAvailable) => Ok(Some(String::new())),
        Err(error) => Err(io::Error::other(error)),
    })
}

/// Copies a text. The job gives true if the text is on the clipboard. Only a browser gives false.
pub fn copy(text: String) -> Job<io::Result<bool>> {
    // On X11, other programs can paste the text only as long as this value lives.
    static OWNER: Mutex<Option<Clipboard>> = Mutex::new(None);
    Job::start(async move |_| {
        let mut owner = OWNER.lock().unwrap_or_else(PoisonError::into_inner);
        let clipboard = owner.insert(Clipboard::new().map_err(io::Error::other)?);
        clipboard.set_text(text).map_err(io::Error::other)?;
        Ok(true)
    })
}

pub fn share(link: String) -> Job<io::Result<bool>> {
    copy(link)
}
