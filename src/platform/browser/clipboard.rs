//! The browser's clipboard. WebKit allows its use only while it handles the user's gesture, so each
//! call is made at once, and the job only waits. Where the browser refuses, the page shows a box.

use std::io;

use js_sys::Promise;

use super::page;
use crate::platform::job::Job;

/// Reads the clipboard. The job gives `None` if the browser refuses.
pub fn read() -> Job<io::Result<Option<String>>> {
    let reading = page::read_clipboard();
    Job::start(async move |_| Ok(page::outcome(reading).await?.as_string()))
}

/// Copies a text. The job gives true if the text is on the clipboard.
pub fn copy(text: String) -> Job<io::Result<bool>> {
    wait_for(page::copy(&text))
}

/// Copies a link as `copy` does, but a phone shows the system's share sheet instead.
pub fn share(link: String) -> Job<io::Result<bool>> {
    wait_for(page::share(&link))
}

fn wait_for(copying: Promise) -> Job<io::Result<bool>> {
    Job::start(async move |_| Ok(page::outcome(copying).await?.is_truthy()))
}
