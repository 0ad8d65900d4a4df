//! What a simulation reports as it runs: checkpoints to compare, and events to list.

use bevy_ecs::prelude::*;

use super::{arduino::Catch, snake::Ending};
use crate::case::{Checkpoint, arduino::Move, geometry::Side, pattern::Placement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub step: u64,
    pub happening: Happening,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Moved(Move),
    /// Robots have exploded. The event also has the most robots that were on any one cell.
    Exploded {
        robots: u32,
        largest: u32,
    },
    Caught(Catch),
    Turned(Side),
    Ended(Ending),
    Matched(Placement),
    NearMiss(Placement),
    ReversedPass,
}

impl Event {
    pub fn matched(&self) -> Option<Placement> {
        match self.happening {
            Happening::Matched(placement) => Some(placement),
            _ => None,
        }
    }
}

#[derive(Resource, Default)]
pub struct Journal {
    /// While this is false, only the latest checkpoint is kept.
    recording: bool,
    latest: Option<Checkpoint>,
    /// The checkpoints, each with the step that reached it. They stay until a reader takes them.
    pub checkpoints: Vec<(u64, Checkpoint)>,
    pub events: Vec<Event>,
}

impl Journal {
    pub fn recording() -> Self {
        Self { recording: true, ..Self::default() }
    }

    pub fn latest(&self) -> Option<&Checkpoint> {
        self.latest.as_ref()
    }

    /// Forgets the latest checkpoint, which a run that starts again has not reached yet.
    pub(super) fn rewind(&mut self) {
        self.latest = None;
    }

    pub(super) fn reach(&mut self, step: u64, checkpoint: Checkpoint) {
        if self.recording {
            self.checkpoints.push((step, checkpoint.clone()));
        }
        self.latest = Some(checkpoint);
    }

    pub(super) fn note(&mut self, step: u64, happening: Happening) {
        if self.recording {
            self.events.push(Event { step, happening });
        }
    }
}
