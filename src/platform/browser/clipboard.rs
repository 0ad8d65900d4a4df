//! The browser's clipboard, which may ask the user first.

use std::io;

use super::page;

pub async fn read() -> io::Result<String> {
    page::text(page::read_clipboard()).await
}

pub async fn write(text: String) -> io::Result<()> {
    page::text(page::write_clipboard(&text)).await.map(drop)
}
