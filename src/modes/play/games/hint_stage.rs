//! Hints come in two stages, so that the first leaves the thinking to the player.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HintStage {
    #[default]
    NotAsked,
    Idea,
    Move,
}

impl HintStage {
    /// Goes to the next stage. Returns false if there is nothing more to tell.
    pub fn advance(&mut self) -> bool {
        let before = *self;
        *self = if before == Self::NotAsked { Self::Idea } else { Self::Move };
        *self != before
    }
}
