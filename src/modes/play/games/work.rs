//! Games in the store. The player's own game on a level is kept for its board. A game on their own
//! board, or one that goes on from a link, is a document, and so goes to Recent when it is replaced.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    game::{Game, GameProgress},
    open_game::{GameOrigin, OpenGame},
};
use crate::{
    case::{Case, Problem},
    link::LinkLevel,
    platform::tasks::at_once,
    play::level::LevelId,
    shell::{
        profile::Profile,
        store::{Document, Kind, Lasts, Store, board_key, key},
    },
};

/// This note has the game in front, for a reload.
pub const FRONT: &str = "front-game";
/// This note has the player's own game that was last under way, for the next visit.
pub const LAST: &str = "last-game";

#[derive(Serialize, Deserialize)]
pub struct StoredProgress {
    #[serde(flatten)]
    progress: GameProgress,
    #[serde(default)]
    is_begun_on_its_day: bool,
}

#[derive(Serialize, Deserialize)]
pub struct StoredGame {
    level: Option<LinkLevel>,
    /// The board as an input, so that it need not be searched for again.
    board: Option<String>,
    progress: StoredProgress,
    origin: GameOrigin,
}

impl StoredProgress {
    fn of<G: Game>(open: &OpenGame<G>) -> Self {
        Self { progress: open.game.progress(), is_begun_on_its_day: open.is_begun_on_its_day }
    }

    fn open<G: Game>(
        self,
        level: Option<LevelId>,
        board: Case,
        origin: GameOrigin,
    ) -> Option<OpenGame<G>> {
        let mut open = OpenGame::new(level, board, &self.progress, origin).ok()?;
        open.is_begun_on_its_day |= self.is_begun_on_its_day;
        Some(open)
    }
}

impl StoredGame {
    fn of<G: Game>(open: &OpenGame<G>) -> Self {
        Self {
            level: open.level.map(LinkLevel::from),
            board: Some(open.board.to_string()),
            progress: StoredProgress::of(open),
            origin: open.origin,
        }
    }

    pub fn open<G: Game>(self, store: &Store) -> Option<OpenGame<G>> {
        let level = match self.level {
            Some(level) => Some(level.id(G::PROBLEM)?),
            None => None,
        };
        let board = match level {
            Some(level) if !level.needs_search(G::PROBLEM) => at_once(level.case(G::PROBLEM)),
            _ => self.board?.parse().ok()?,
        };
        // Another window may have played on this level since.
        let mut progress = self.progress;
        if let Some(level) = self.level
            && !self.origin.is_linked()
            && let Some(later) = store.game(&board_key(G::PROBLEM, level))
        {
            progress = later;
        }
        progress.open(level, board, self.origin)
    }
}

/// The player's own game on a level, or else a new one.
pub fn stored_game<G: Game>(
    level: LevelId,
    board: Case,
    origin: GameOrigin,
    store: &Store,
) -> Option<OpenGame<G>> {
    let stored = store.game::<StoredProgress>(&board_key(G::PROBLEM, level.into()));
    let resumed = stored.and_then(|stored| stored.open(Some(level), board.clone(), origin));
    resumed.or_else(|| OpenGame::new(Some(level), board, &default(), origin).ok())
}

/// The game as a document, if it is of the kind that is one.
fn document<G: Game>(open: &OpenGame<G>) -> Option<Document> {
    if open.level.is_some() && open.origin != GameOrigin::ContinuedLink {
        return None;
    }
    // A fold's replay holds only the legs that are laid, which do not tell one level from another.
    let text = if G::PROBLEM == Problem::Snake && open.level.is_none() {
        open.board.to_string() + &open.game.progress().moves
    } else {
        open.game.replay().case.to_string()
    };
    Some(Document::new(Kind::Game, G::PROBLEM, &open.name(), &text, StoredGame::of(open)))
}

/// Tells the store that another game has come to the front.
pub fn keep_new_front<G: Game>(open: &OpenGame<G>, store: &mut Store) {
    match document(open) {
        Some(document) => store.put(document),
        None => store.close(Kind::Game, G::PROBLEM),
    }
    note_front(open, store);
}

/// Tells the store that the game in front has changed.
pub fn keep_progress<G: Game>(open: &OpenGame<G>, profile: &Profile, store: &mut Store) {
    if let Some(document) = document(open) {
        store.edit(document);
    } else if let Some(level) = open.level
        && !open.origin.is_linked()
    {
        // Even a finished game stays on a daily that can still get better. Another try there is then
        // always a restart, and is counted.
        let can_improve =
            level.date().is_some() && profile.records().stars_on(G::PROBLEM, level) < 3;
        let progress =
            if open.is_under_way() || can_improve { Some(StoredProgress::of(open)) } else { None };
        store.set_game(&board_key(G::PROBLEM, level.into()), progress);
    }
    note_front(open, store);
}

fn note_front<G: Game>(open: &OpenGame<G>, store: &mut Store) {
    store.set_note(&key(FRONT, G::PROBLEM), StoredGame::of(open), Lasts::Reload);
    if open.level.is_none() || open.origin.is_linked() {
        return;
    }
    if open.is_under_way() {
        store.set_note(&key(LAST, G::PROBLEM), StoredGame::of(open), Lasts::NextVisit);
    } else if open.origin == GameOrigin::Own {
        store.forget_note(&key(LAST, G::PROBLEM));
    }
}
