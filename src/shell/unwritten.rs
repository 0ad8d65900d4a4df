//! The changes that a window has made, and that are not stored yet.

use bevy::prelude::Deref;

#[derive(Deref)]
pub struct Unwritten<Change> {
    #[deref]
    changes: Vec<Change>,
    /// How many of the changes are being written now.
    sent: usize,
    /// True if a change has come since the last write began.
    has_news: bool,
}

impl<Change> Default for Unwritten<Change> {
    fn default() -> Self {
        Self { changes: Vec::new(), sent: 0, has_news: false }
    }
}

impl<Change: Clone> Unwritten<Change> {
    pub fn push(&mut self, change: Change) {
        self.changes.push(change);
        self.has_news = true;
    }

    /// Takes back a change that a newer one makes needless, unless it is being written.
    pub fn withdraw(&mut self, is_needless: impl Fn(&Change) -> bool) -> Option<Change> {
        let index = self.changes[self.sent..].iter().position(is_needless)?;
        Some(self.changes.remove(self.sent + index))
    }

    pub fn has_news(&self) -> bool {
        self.has_news
    }

    /// The changes for a write that begins now.
    pub fn send(&mut self) -> Vec<Change> {
        (self.sent, self.has_news) = (self.changes.len(), false);
        self.changes.clone()
    }

    /// Ends a write. If it has failed, its changes go with the next one.
    pub fn finish(&mut self, is_written: bool) {
        if is_written {
            self.changes.drain(..self.sent);
        }
        self.sent = 0;
    }
}
