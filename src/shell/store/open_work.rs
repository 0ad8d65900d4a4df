//! What one window has open, and the stored work as that window knows it.

use bevy::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::json;

use super::{
    document::{Document, Kind},
    work::{Entry, RECENT_LARGE, Work, WorkChange},
};
use crate::{
    case::Problem,
    platform::{clock, storage::LARGEST_TEXT},
    shell::unwritten::Unwritten,
};

/// How long a note lasts.
#[derive(Clone, Copy, PartialEq)]
pub enum Lasts {
    /// The note comes back when a page's tab is reloaded, and not on a new visit.
    Reload,
    NextVisit,
}

impl Lasts {
    pub fn to_next_visit_if(is_wanted_then: bool) -> Self {
        if is_wanted_then { Self::NextVisit } else { Self::Reload }
    }
}

#[derive(Resource, Default)]
pub struct Store {
    /// This window's documents and notes.
    pub(super) own: Work,
    /// How often `own` has changed.
    revision: u64,
    /// The stored work, as it was last read.
    pub(super) known: Work,
    pub(super) unwritten: Unwritten<WorkChange>,
    /// The stored work, as it will be once this window's changes are written.
    pub(super) shared: Work,
    /// The replaced documents that are too large to store. They last as long as the window.
    too_large: Vec<Document>,
    /// True once something has gone to Recent here.
    pub(super) has_replaced: bool,
}

impl Store {
    pub fn can_keep(text: &str) -> bool {
        (..=LARGEST_TEXT).contains(&text.len())
    }

    /// The document that is open in this window.
    pub fn document(&self, kind: Kind, problem: Problem) -> Option<&Document> {
        self.own.document(&kind.key(problem))
    }

    /// Opens a document in place of another, which goes to Recent.
    pub fn put(&mut self, document: Document) {
        self.open(document, None);
    }

    /// Opens the next version of the open document. If the edit has wiped most of the old version,
    /// that goes to Recent.
    pub fn edit(&mut self, document: Document) {
        let old = self.own.document(&document.key);
        let edit_of = match old {
            Some(old) if old.text == document.text || !old.is_wiped_by(&document) => Some(old.at),
            _ => None,
        };
        self.open(document, edit_of);
    }

    /// Moves the open document to Recent, because something that needs no keeping takes its place.
    pub fn close(&mut self, kind: Kind, problem: Problem) {
        if let Some(old) = self.take_own(&kind.key(problem)) {
            self.set_aside(old);
        }
    }

    fn open(&mut self, document: Document, mut edit_of: Option<u64>) {
        if let Some(old) = self.own.document(&document.key)
            && *old == (Document { at: old.at, ..document.clone() })
        {
            return;
        }
        let is_storable = Self::can_keep(&document.text);
        if let Some(old) = self.take_own(&document.key) {
            let is_replaced = edit_of.is_none() && !old.is_copy_of(&document);
            if is_replaced || !is_storable {
                self.set_aside(old);
            }
        }
        self.own.open.push(document.clone());
        self.revision += 1;
        if !is_storable {
            return;
        }
        self.shared.apply(&WorkChange::Put { document: document.clone(), edit_of });
        // Of many edits between two writes, only the last has to be written.
        let is_edited = |change: &WorkChange| matches!(change, WorkChange::Put { document, edit_of: Some(_) } if Some(document.at) == edit_of);
        if let Some(WorkChange::Put { edit_of: first, .. }) = self.unwritten.withdraw(is_edited) {
            edit_of = first;
        }
        self.unwritten.push(WorkChange::Put { document, edit_of });
    }

    fn take_own(&mut self, key: &str) -> Option<Document> {
        let index = self.own.open.iter().position(|document| document.key == key)?;
        self.revision += 1;
        Some(self.own.open.remove(index))
    }

    fn set_aside(&mut self, old: Document) {
        self.has_replaced = true;
        if Self::can_keep(&old.text) {
            return self.change(WorkChange::Close { key: old.key, at: old.at });
        }
        self.too_large.retain(|other| !other.is_copy_of(&old));
        self.too_large.insert(0, old);
        self.too_large.truncate(RECENT_LARGE);
    }

    /// All documents that are not open here, the latest first. Those of other windows are among them.
    pub fn recent(&self) -> Vec<&Document> {
        let stored = self.shared.open.iter().rev().chain(self.shared.recent.iter().rev());
        let mut listed: Vec<&Document> = Vec::new();
        for document in self.too_large.iter().chain(stored) {
            let mut shown = self.own.open.iter().chain(listed.iter().copied());
            if !shown.any(|other| other.is_copy_of(document)) && document.place().is_some() {
                listed.push(document);
            }
        }
        listed
    }

    /// The document that another window has opened in this place, after this window's own.
    #[cfg(target_family = "wasm")]
    pub fn take_later(&mut self, kind: Kind, problem: Problem) -> Option<Document> {
        let later = self.shared.document(&kind.key(problem))?.clone();
        if self.document(kind, problem).is_some_and(|own| own.at >= later.at) {
            return None;
        }
        self.take_own(&later.key);
        self.own.open.push(later.clone());
        self.revision += 1;
        Some(later)
    }

    /// The game on a board, as it was last played in any window.
    pub fn game<T: DeserializeOwned>(&self, board: &str) -> Option<T> {
        T::deserialize(&self.shared.games.get(board)?.value).ok()
    }

    /// Keeps the game on a board. `None` says that nothing is left to go on with.
    pub fn set_game(&mut self, board: &str, game: Option<impl Serialize>) {
        let value = game.map(|game| json!(game));
        if self.shared.games.get(board).map(|entry| &entry.value) == value.as_ref() {
            return;
        }
        self.unwritten.withdraw(|it| matches!(it, WorkChange::Game(key, _) if key == board));
        let entry = value.map(|value| Entry { at: clock::stamp(), value });
        self.change(WorkChange::Game(board.into(), entry));
    }

    pub fn note<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        T::deserialize(&self.own.notes.get(key)?.value).ok()
    }

    pub fn set_note(&mut self, key: &str, value: impl Serialize, lasts: Lasts) {
        let value = json!(value);
        let own = self.own.notes.get(key);
        let is_new = own.is_none_or(|own| own.value != value);
        // The stored note may be another window's, which only a newer lasting note replaces.
        let is_stored = own.is_some() && own == self.shared.notes.get(key);
        if is_new {
            self.own.notes.insert(key.into(), Entry { at: clock::stamp(), value });
            self.revision += 1;
        }
        let entry = match lasts {
            Lasts::NextVisit if is_new || !self.shared.notes.contains_key(key) => {
                self.own.notes.get(key).cloned()
            }
            Lasts::Reload if is_stored => None,
            Lasts::NextVisit | Lasts::Reload => return,
        };
        self.unwritten.withdraw(|it| matches!(it, WorkChange::Note(other, _) if other == key));
        self.change(WorkChange::Note(key.into(), entry));
    }

    pub fn forget_note(&mut self, key: &str) {
        self.set_note(key, (), Lasts::Reload);
    }

    pub(in crate::shell) fn change(&mut self, change: WorkChange) {
        self.shared.apply(&change);
        self.unwritten.push(change);
    }

    /// Takes in the work of another device.
    pub(in crate::shell) fn merge(&mut self, mut other: Work) {
        for documents in [&mut other.recent, &mut other.open] {
            for document in documents.extract_if(.., |document| !Self::can_keep(&document.text)) {
                self.set_aside(document);
            }
        }
        self.change(WorkChange::Merge(other));
    }

    /// All work, for a file that goes to another device.
    pub fn all(&self) -> Work {
        let mut all = self.shared.clone();
        for document in self.own.open.iter().filter(|document| !Self::can_keep(&document.text)) {
            all.apply(&WorkChange::Put { document: document.clone(), edit_of: None });
        }
        all.recent.extend(self.too_large.iter().cloned());
        all
    }

    /// Makes these documents and notes this window's own.
    pub(super) fn begin_with(&mut self, work: Work) {
        if self.own.erased != self.shared.erased {
            self.too_large.clear();
        }
        for old in std::mem::take(&mut self.own.open) {
            if !Self::can_keep(&old.text) && self.own.erased == self.shared.erased {
                self.set_aside(old);
            }
        }
        let erased = self.shared.erased;
        self.own = Work { open: work.open, notes: work.notes, erased, ..default() };
        self.revision += 1;
    }

    /// What this window has open, as JSON for a reload. This is `None` if nothing has changed since
    /// the revision `seen`.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn for_reload(&self, seen: &mut u64) -> Option<String> {
        if std::mem::replace(seen, self.revision) == self.revision {
            return None;
        }
        Some(json!(self.own.without_large_texts()).to_string())
    }

    pub(super) fn holds_too_large(&self) -> bool {
        !self.too_large.is_empty() || self.own.open.iter().any(|it| !Self::can_keep(&it.text))
    }

    /// True if something that the user has made is not stored yet.
    pub(super) fn has_unwritten_work(&self) -> bool {
        self.unwritten.iter().any(|change| {
            matches!(
                change,
                WorkChange::Put { .. } | WorkChange::Game(_, Some(_)) | WorkChange::Merge(_)
            )
        })
    }
}
