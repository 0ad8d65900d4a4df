//! The contents of `work.json`, and the one rule that changes them: whatever is replaced is kept.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::document::{Document, Text};

/// How many documents Recent holds.
pub const RECENT_ITEMS: usize = 40;
/// How many of them may have the same name and key, so that many played games cannot push out one
/// pasted case.
pub const RECENT_NAMESAKES: usize = 10;
/// How many of them may be large.
pub const RECENT_LARGE: usize = 2;
/// How many bytes the texts of the others may have together.
pub const RECENT_BYTES: usize = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    pub open: Vec<Document>,
    /// The documents that were replaced. The one that was replaced last comes last.
    pub recent: Vec<Document>,
    /// The game on each level's board.
    pub games: BTreeMap<String, Entry>,
    /// Where the user is: a mode, a step, the level in front.
    pub notes: BTreeMap<String, Entry>,
    /// When everything was last erased, or 0. By this, another window learns that it must forget too.
    pub erased: u64,
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
}

/// A value, and when it was set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub at: u64,
    pub value: Value,
}

/// A change that is made to a window's own copy of the work at once, and later to the stored work.
#[derive(Clone)]
pub enum WorkChange {
    /// Opens a document. The one in its place goes to Recent, unless it is the version that was edited.
    Put {
        document: Document,
        edit_of: Option<u64>,
    },
    /// Moves this version to Recent, if it is still the open one.
    Close {
        key: String,
        at: u64,
    },
    Game(String, Option<Entry>),
    Note(String, Option<Entry>),
    Merge(Work),
    Erase(u64),
}

impl WorkChange {
    /// An edit holds most of its document. So once another window has erased everything, the edits
    /// that were made before that was known are dropped.
    pub fn is_edit(&self) -> bool {
        matches!(self, Self::Put { edit_of: Some(_), .. })
    }
}

impl Work {
    pub fn document(&self, key: &str) -> Option<&Document> {
        self.open.iter().find(|document| document.key == key)
    }

    pub fn documents(&self) -> impl Iterator<Item = &Document> {
        self.open.iter().chain(&self.recent)
    }

    pub fn documents_mut(&mut self) -> impl Iterator<Item = &mut Document> {
        self.open.iter_mut().chain(&mut self.recent)
    }

    pub fn apply(&mut self, change: &WorkChange) {
        match change.clone() {
            WorkChange::Put { document, edit_of } => self.put(document, edit_of),
            WorkChange::Close { key, at } => {
                if self.document(&key).is_some_and(|open| open.at == at) {
                    self.close(&key);
                }
            }
            WorkChange::Game(key, entry) => set(&mut self.games, key, entry),
            WorkChange::Note(key, entry) => set(&mut self.notes, key, entry),
            WorkChange::Merge(other) => self.merge(other),
            WorkChange::Erase(at) => *self = Self { erased: at, ..Self::default() },
        }
        self.shorten_recent();
    }

    fn put(&mut self, document: Document, edit_of: Option<u64>) {
        // An edit that passes through an older text must not take that text out of Recent.
        if edit_of.is_none() {
            self.recent.retain(|old| !old.is_copy_of(&document));
        }
        let is_edited = |old: &Document| old.key == document.key && Some(old.at) == edit_of;
        self.open.retain(|old| !old.is_copy_of(&document) && !is_edited(old));
        self.close(&document.key);
        self.open.push(document);
    }

    fn close(&mut self, key: &str) {
        let Some(index) = self.open.iter().position(|open| open.key == key) else { return };
        let closed = self.open.remove(index);
        self.recent.retain(|old| !old.is_copy_of(&closed));
        self.recent.push(closed);
    }

    /// Takes in the work of another device. Its Recent counts as older than this one's.
    fn merge(&mut self, mut other: Self) {
        for document in other.open {
            if self.document(&document.key).is_none_or(|own| own.at < document.at) {
                self.put(document, None);
            } else {
                other.recent.push(document);
            }
        }
        other.recent.retain(|theirs| !self.documents().any(|own| own.is_copy_of(theirs)));
        self.recent.splice(..0, other.recent);
        for (own, theirs) in [(&mut self.games, other.games), (&mut self.notes, other.notes)] {
            for (key, entry) in theirs {
                if own.get(&key).is_none_or(|own| own.at < entry.at) {
                    own.insert(key, entry);
                }
            }
        }
        for (name, value) in other.unknown {
            self.unknown.entry(name).or_insert(value);
        }
    }

    /// Keeps the latest documents that fit.
    fn shorten_recent(&mut self) {
        let (mut kept, mut bytes) = (Vec::<Document>::new(), 0);
        for document in self.recent.drain(..).rev() {
            let namesakes =
                kept.iter().filter(|it| it.key == document.key && it.name == document.name);
            let has_room = if document.is_large() {
                kept.iter().filter(|it| it.is_large()).count() < RECENT_LARGE
            } else {
                bytes + document.text.len() <= RECENT_BYTES
            };
            if has_room && namesakes.count() < RECENT_NAMESAKES && kept.len() < RECENT_ITEMS {
                if !document.is_large() {
                    bytes += document.text.len();
                }
                kept.push(document);
            }
        }
        kept.reverse();
        self.recent = kept;
    }

    /// The work without its large texts, which are stored in files of their own.
    pub fn without_large_texts(&self) -> Self {
        let mut work = self.clone();
        for document in work.documents_mut().filter(|document| document.is_large()) {
            document.text = Default::default();
        }
        work
    }

    /// Gives each large document its text back. A document whose text is not found is dropped.
    pub fn fill_large_texts(&mut self, mut find: impl FnMut(u32) -> Option<Text>) {
        for documents in [&mut self.open, &mut self.recent] {
            documents.retain_mut(|document| {
                let Some(number) = document.text_number else { return true };
                let Some(text) = find(number) else { return false };
                document.text = text;
                true
            });
        }
    }

    pub fn large_text(&self, number: u32) -> Option<Text> {
        Some(self.documents().find(|it| it.text_number == Some(number))?.text.clone())
    }
}

fn set(entries: &mut BTreeMap<String, Entry>, key: String, entry: Option<Entry>) {
    match entry {
        Some(entry) => entries.insert(key, entry),
        None => entries.remove(&key),
    };
}
