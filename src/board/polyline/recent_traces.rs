//! The last few traces of a path, which can be costly and are mostly asked for again unchanged.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, PoisonError},
};

use bevy::math::{DVec2, Rect};

use super::{Stretch, traced_path::TracedPath};

/// The number of traces that one frame asks for: the snake, both passes, the selected match, the
/// compared segment and a ghost.
const KEPT: usize = 6;

/// What a trace was made for. A list of stretches only changes at its ends, so its length and its
/// ends identify it.
#[derive(PartialEq)]
pub struct TraceKey {
    pub corners: [DVec2; 2],
    pub clip: Rect,
    pub stretches: (usize, Option<Stretch>, Option<Stretch>),
}

#[derive(Default)]
pub struct RecentTraces(Mutex<VecDeque<(TraceKey, Arc<TracedPath>)>>);

impl RecentTraces {
    pub fn get_or(&self, request: TraceKey, anew: impl FnOnce() -> TracedPath) -> Arc<TracedPath> {
        let mut recent = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known =
            recent.iter().position(|known| known.0 == request).and_then(|at| recent.remove(at));
        let trace = known.map_or_else(|| anew().into(), |it| it.1);
        recent.push_front((request, trace.clone()));
        recent.truncate(KEPT);
        trace
    }
}
