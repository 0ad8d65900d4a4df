//! A case that is ready to watch, and where the watcher is in it.

use std::sync::Arc;

use bevy::prelude::Event;

use super::{compressed_axes::CompressedAxes, pace::Pace};
use crate::{
    case::Case,
    compare::{Timeline, survey},
    live::{Happening, Mistakes, Refusal, Script},
};

pub const SPEEDS: [f64; 9] = [0.01, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const NORMAL_SPEED: usize = 4;

/// Steps a second, when the position moves to a step nearby.
const GLIDE: f64 = 5.0;

pub struct Replay {
    pub case: Case,
    pub script: Script,
    pub timeline: Timeline,
    pub pace: Pace,
    /// For a snake.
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

    /// Under the right rules, for a game or a drawing.
    pub fn correct(case: Case) -> Option<Arc<Self>> {
        Self::of(&case, Mistakes::NONE).ok().map(Arc::new)
    }

    /// The compressed axes, if a gap would be lost without them.
    pub fn needed_axes(&self) -> Option<Arc<CompressedAxes>> {
        self.axes.clone().filter(|axes| axes.needed)
    }

    /// How many events have happened by a step.
    pub fn events_by(&self, step: u64) -> usize {
        self.timeline.events.partition_point(|event| event.step <= step)
    }

    /// The step of the first match after `step` that covers a segment, or else of the first at all.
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

/// Whatever the transport can move through.
pub trait Track {
    fn pace(&self) -> &Pace;
    /// The last step.
    fn length(&self) -> u64;
    fn event_before(&self, step: u64) -> Option<u64>;
    fn event_after(&self, step: u64) -> Option<u64>;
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

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    PlayOrPause,
    Step(i64),
    PreviousEvent,
    NextEvent,
    GoTo(u64),
    /// To a fraction of the running time.
    Scrub(f64),
    Slower,
    Faster,
    Speed(usize),
}

#[derive(Clone, Debug)]
pub struct Playback {
    /// In steps. The live entities are at the next whole one, and the picture eases toward it.
    pub position: f64,
    /// The step that the position settles on while paused.
    rest: u64,
    /// The running time, while playing.
    time: Option<f64>,
    pub speed: usize,
}

/// Playing from the start.
impl Default for Playback {
    fn default() -> Self {
        Self { time: Some(0.0), ..Self::paused_at(0) }
    }
}

impl Playback {
    pub fn paused_at(step: u64) -> Self {
        Self { position: step as f64, rest: step, time: None, speed: NORMAL_SPEED }
    }

    /// Playing, at a running time, but not before a step.
    pub fn at_time(time: f64, pace: &Pace, least: u64) -> Self {
        Self {
            position: pace.position_at(time).max(least as f64),
            time: Some(time),
            ..Self::paused_at(least)
        }
    }

    pub fn step(&self) -> u64 {
        self.position.ceil() as u64
    }

    pub fn is_playing(&self) -> bool {
        self.time.is_some()
    }

    pub fn is_moving(&self) -> bool {
        self.is_playing() || self.position != self.rest as f64
    }

    /// The running time that has passed.
    pub fn seconds(&self, pace: &Pace) -> f64 {
        self.time.unwrap_or_else(|| pace.time_at(self.position))
    }

    pub fn apply(&mut self, transport: Transport, track: &dyn Track) {
        let (length, pace) = (track.length(), track.pace());
        let step = match transport {
            Transport::PlayOrPause if self.time.is_none() => {
                self.time =
                    Some(if self.rest == length { 0.0 } else { pace.time_at(self.position) });
                return;
            }
            Transport::Slower => return self.speed = self.speed.saturating_sub(1),
            Transport::Faster => return self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Transport::Speed(speed) => return self.speed = speed,
            Transport::PlayOrPause => self.rest,
            Transport::Step(steps) => self.rest.saturating_add_signed(steps),
            Transport::PreviousEvent => track.event_before(self.rest).unwrap_or(0),
            Transport::NextEvent => track.event_after(self.rest).unwrap_or(length),
            Transport::GoTo(step) => step,
            Transport::Scrub(fraction) => {
                pace.position_at(fraction * pace.duration()).round() as u64
            }
        };
        self.settle_on(step.min(length), 2.0);
    }

    /// Plays, without first resting on the current step.
    pub fn play_on(&mut self, track: &dyn Track) {
        self.position = self.rest as f64;
        self.time = Some(track.pace().time_after(self.position));
    }

    /// Pauses, and glides to `step` if it is at most `near` steps away; otherwise jumps.
    pub fn settle_on(&mut self, step: u64, near: f64) {
        (self.time, self.rest) = (None, step);
        if (self.position - step as f64).abs() > near {
            self.position = step as f64;
        }
    }

    pub fn tick(&mut self, seconds: f64, track: &dyn Track) {
        if let Some(time) = self.time {
            let time = time + seconds * SPEEDS[self.speed];
            self.position = track.pace().position_at(time);
            self.rest = self.step();
            self.time = Some(time).filter(|&time| time < track.pace().duration());
        } else {
            let gap = self.rest as f64 - self.position;
            // The further behind, the faster, so that quick keys never queue up.
            let stride = seconds * GLIDE * gap.abs().max(1.0);
            self.position = if gap.abs() <= stride {
                self.rest as f64
            } else {
                self.position + stride.copysign(gap)
            };
        }
    }
}
