//! A case that is ready to watch.

use std::sync::Arc;

use super::{compressed_axes::CompressedAxes, pace::Pace, playback::Playback, track::Track};
use crate::{
    case::Case,
    compare::{Timeline, survey},
    live::{Happening, Mistakes, Refusal, Script},
};

pub struct Replay {
    pub case: Case,
    pub script: Script,
    pub timeline: Timeline,
    pub pace: Pace,
    /// The compressed axes, which only a snake has.
    pub axes: Option<Arc<CompressedAxes>>,
}

/// A replay is made once and then shared, so it is equal only to itself.
impl PartialEq for Replay {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Replay {
    pub fn of(case: &Case, mistakes: Mistakes) -> Result<Self, Refusal> {
        let script = Script::prepare(case, mistakes)?;
        let timeline = survey(case, script.clone());
        let axes = match case {
            Case::Snake(case) => Some(CompressedAxes::of(&timeline.events, case.half_side).into()),
            _ => None,
        };
        Ok(Self {
            case: case.clone(),
            script,
            pace: Pace::of(case.problem(), &timeline),
            timeline,
            axes,
        })
    }

    /// A replay under the right rules, as a game or a drawing needs it.
    pub fn correct(case: Case) -> Option<Arc<Self>> {
        Self::of(&case, Mistakes::NONE).ok().map(Arc::new)
    }

    /// The compressed axes, if a gap would be lost without them.
    pub fn needed_axes(&self) -> Option<Arc<CompressedAxes>> {
        self.axes.clone().filter(|axes| axes.needed)
    }

    pub fn rests_at_difference(&self, playback: &Playback) -> bool {
        let Some(first) = &self.timeline.comparison.difference else { return false };
        first.step == playback.step() && !playback.is_moving()
    }

    /// How many events have happened by a step.
    pub fn events_by(&self, step: u64) -> usize {
        self.timeline.events.partition_point(|event| event.step <= step)
    }

    /// The step of the first match after `step` that covers a segment. If there is none, the search
    /// starts again from step 0.
    pub fn match_over(&self, segment: u32, step: u64) -> Option<u64> {
        let Case::Pattern(case) = &self.case else { return None };
        let span = case.trigger.len() as u32 - 1;
        let (past, future) = self.timeline.events.split_at(self.events_by(step));
        future.iter().chain(past).find_map(|event| match event.happening {
            Happening::Matched(at) if (at.segment..at.segment + span).contains(&segment) => {
                Some(event.step)
            }
            _ => None,
        })
    }
}

impl Track for Replay {
    fn pace(&self) -> &Pace {
        &self.pace
    }

    fn length(&self) -> u64 {
        self.timeline.length
    }

    fn event_before(&self, step: u64) -> Option<u64> {
        let earlier = &self.timeline.events[..self.events_by(step.saturating_sub(1))];
        earlier.last().map(|event| event.step)
    }

    fn event_after(&self, step: u64) -> Option<u64> {
        self.timeline.events.get(self.events_by(step)).map(|event| event.step)
    }
}
