//! A state that differs from the live one, and is drawn over it.

use bevy::prelude::*;

use super::replay::Replay;
use crate::{case::Checkpoint, judge::claim::Claim, text::t};

#[derive(Component, Clone, Debug, PartialEq)]
pub struct Ghost {
    /// The name of whoever has this state, such as the solver.
    pub who: String,
    pub checkpoint: Checkpoint,
    pub is_right: bool,
}

impl Ghost {
    pub fn of_solver(checkpoint: Checkpoint) -> Self {
        Self { who: t!("ghost-solver"), checkpoint, is_right: true }
    }

    pub fn of_program(claim: &Claim) -> Self {
        Self { who: t!("ghost-program"), checkpoint: claim.checkpoint.clone(), is_right: false }
    }

    /// The solver's state, if the live run first differs from it at this step.
    pub fn at_difference(replay: &Replay, step: u64) -> Option<Self> {
        let difference = replay.timeline.comparison.difference.as_ref()?;
        if difference.step != step {
            return None;
        }
        difference.solver.clone().map(Self::of_solver)
    }
}
