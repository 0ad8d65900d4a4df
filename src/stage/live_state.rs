//! The state of the live entities on the board, for panels to read.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    case::Checkpoint,
    live::{Clock, Journal, Moment},
};

/// These resources exist only while the scene has a replay.
#[derive(SystemParam)]
pub struct Live<'w> {
    moment: Option<Res<'w, Moment>>,
    clock: Option<Res<'w, Clock>>,
    journal: Option<Res<'w, Journal>>,
}

#[derive(Clone, Copy)]
pub struct LiveState<'a> {
    pub moment: &'a Moment,
    pub clock: &'a Clock,
    pub latest: Option<&'a Checkpoint>,
}

impl Live<'_> {
    pub fn state(&self) -> Option<LiveState<'_>> {
        Some(LiveState {
            moment: self.moment.as_deref()?,
            clock: self.clock.as_deref()?,
            latest: self.journal.as_deref().and_then(Journal::latest),
        })
    }

    pub fn moment(&self) -> Option<&Moment> {
        self.moment.as_deref()
    }
}
