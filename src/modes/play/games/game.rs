//! What the shared parts need to know of a game.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::hint_stage::HintStage;
use crate::{
    case::{Case, Problem, read::printable},
    modes::play::activity::Activity,
    play::level::LevelId,
    shell::links,
    stage::{agreement::Agreement, replay::Replay},
    text::t,
};

/// How far a game has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameProgress {
    /// The moves, in the game's own notation. A link holds only these.
    pub moves: String,
    /// What costs stars: Fold's turns that were taken back, or Find's wrong tries.
    pub faults: u32,
    /// The hint that has been given since the last move.
    pub hint: HintStage,
}

pub trait Game: Sized + Send + Sync + 'static {
    const PROBLEM: Problem;
    const ACTIVITY: Activity = Activity::first_of(Self::PROBLEM);

    /// The game after these moves. A level's case holds its solution, which is not played. The error is
    /// a message for the user.
    fn new(case: &Case, level: Option<LevelId>, moves: &str, faults: u32) -> Result<Self, String>;

    fn progress(&self) -> GameProgress;

    /// The stars that the game has earned, once it is over. A lost game has 0.
    fn stars(&self) -> Option<u8>;

    /// The live run of the judge input that the game is.
    fn replay(&self) -> &Arc<Replay>;

    /// A few words on how the game stands.
    fn summary(&self) -> String;

    /// Takes the last move back. Returns false if there is none, or the game does not allow it now.
    fn undo(&mut self) -> bool;

    /// Gives the next hint. Returns false if there is nothing more to tell.
    fn give_hint(&mut self) -> bool;

    /// The faults that a game has after a restart in its middle.
    fn faults_after_restart(&self) -> u32 {
        self.progress().faults
    }

    /// True if the replay shows a part of the solution that the player has not found.
    fn replay_gives_away(&self) -> bool {
        false
    }

    fn agreement(&self) -> Agreement {
        Agreement::new(self.replay().timeline.comparison.agrees(), self.stars().is_some())
    }
}

pub fn replay_of(case: Case) -> Arc<Replay> {
    Replay::correct(case).expect("a puzzle is far below the limits of a replay")
}

pub fn unknown_move(name: impl ToString) -> String {
    links::unknown(t!("unknown-move", name = printable(&name.to_string(), 9)))
}
