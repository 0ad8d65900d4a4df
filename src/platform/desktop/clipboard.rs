//! The system's clipboard. Both calls wait for another program, so they belong in a job.

use std::sync::{Mutex, PoisonError};

use arboard::{Clipboard, Error};

/// Empty, if the clipboard holds no text.
pub async fn read() -> Result<String, Error> {
    match Clipboard::new()?.get_text() {
        Err(Error::ContentNotAvailable) => Ok(String::new()),
        text => text,
    }
}

pub async fn write(text: String) -> Result<(), Error> {
    // On X11 the text is on offer only as long as this lives.
    static OWNER: Mutex<Option<Clipboard>> = Mutex::new(None);
    OWNER.lock().unwrap_or_else(PoisonError::into_inner).insert(Clipboard::new()?).set_text(text)
}
