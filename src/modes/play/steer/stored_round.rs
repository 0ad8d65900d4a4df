//! Steer's rounds in the store. A round that is under way is kept for its stage.

use serde::{Deserialize, Serialize};

use super::round::Round;
use crate::{
    case::Case,
    play::stages::STAGES,
    shell::store::{Lasts, Store},
};

/// This note has the round in front, for a reload.
const FRONT: &str = "front-round";

#[derive(Serialize, Deserialize)]
struct StoredRound {
    input: String,
    second: u64,
}

impl StoredRound {
    fn resume(self, stage: usize) -> Option<Round> {
        let Ok(Case::Snake(case)) = self.input.parse() else { return None };
        Some(Round::resumed(stage, &case.turns, self.second))
    }
}

fn stage_key(stage: usize) -> String {
    format!("stage-{stage}.steer")
}

pub fn keep(round: &Round, store: &mut Store) {
    let stored = StoredRound { input: round.case().to_string(), second: round.position as u64 };
    store
        .set_game(&stage_key(round.stage), if round.is_under_way() { Some(&stored) } else { None });
    store.set_note(FRONT, (round.stage, stored), Lasts::Reload);
}

/// The round that waits on a stage, or else a new one.
pub fn on_stage(stage: usize, store: &Store) -> Round {
    let stored = store.game::<StoredRound>(&stage_key(stage));
    stored.and_then(|stored| stored.resume(stage)).unwrap_or_else(|| Round::new(stage))
}

/// The round that was in front before a reload.
pub fn in_front(store: &Store) -> Option<Round> {
    let (stage, stored) = store.note::<(usize, StoredRound)>(FRONT)?;
    stored.resume(stage % STAGES.len())
}
