//! What the shared parts need to know of a puzzle's game.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    case::Case,
    modes::play::activity::Activity,
    play::puzzle::Puzzle,
    stage::{agreement::Agreement, replay::Replay},
};

/// How far a game has come. This is all that a link or the stored work holds of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PuzzleProgress {
    /// The moves, in the puzzle's own notation.
    pub moves: String,
    /// What costs stars: Fold's turns that were taken back, or Find's wrong tries.
    pub faults: u32,
}

pub trait PuzzleGame: Sized + Send + Sync + 'static {
    const PUZZLE: Puzzle;
    const ACTIVITY: Activity;

    /// A game on one of the puzzle's own cases, before any move.
    fn new(case: Case) -> Self;

    /// Plays stored moves on a new game. The error is a move that the game cannot make.
    fn resume(&mut self, progress: &PuzzleProgress) -> Result<(), String>;

    fn progress(&self) -> PuzzleProgress;

    /// The stars that the game has earned, once it is over.
    fn stars(&self) -> Option<u8>;

    /// The live run of the judge input that the game is.
    fn replay(&self) -> &Arc<Replay>;

    /// A few words on how the game stands.
    fn summary(&self) -> String;

    fn agreement(&self) -> Agreement {
        Agreement::new(self.replay().timeline.comparison.agrees(), self.stars().is_some())
    }
}

pub fn replay_of(case: Case) -> Arc<Replay> {
    Replay::correct(case).expect("a puzzle is far below the limits of a replay")
}
