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

    /// How many events have happened by a step.
    pub fn events_by(&self, step: u64) -> usize {
        self.timeline.events.partition_point(|event| event.step <= step)
    }

    /// The step of the first match after `step` that covers a segment, or else of the first at all.
    fn match_over(&self, segment: u32, step: u64) -> Option<u64> {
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

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    PlayOrPause,
    Step(i64),
    PreviousEvent,
    NextEvent,
    GoTo(u64),
    /// To a fraction of the running time.
    Scrub(f64),
    /// To the next match that lies on this segment of the snake.
    PickMatch(u32),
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

    pub fn apply(&mut self, transport: Transport, replay: &Replay) {
        let (events, length, pace) =
            (&replay.timeline.events, replay.timeline.length, &replay.pace);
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
            Transport::PreviousEvent => {
                let earlier = &events[..replay.events_by(self.rest.saturating_sub(1))];
                earlier.last().map_or(0, |event| event.step)
            }
            Transport::NextEvent => {
                events.get(replay.events_by(self.rest)).map_or(length, |event| event.step)
            }
            Transport::GoTo(step) => step,
            Transport::Scrub(fraction) => {
                pace.position_at(fraction * pace.duration()).round() as u64
            }
            Transport::PickMatch(segment) => match replay.match_over(segment, self.rest) {
                Some(step) => step,
                None => return,
            },
        };
        self.settle_on(step.min(length), 2.0);
    }

    /// Pauses, and glides to `step` if it is at most `near` steps away; otherwise jumps.
    pub fn settle_on(&mut self, step: u64, near: f64) {
        (self.time, self.rest) = (None, step);
        if (self.position - step as f64).abs() > near {
            self.position = step as f64;
        }
    }

    pub fn tick(&mut self, seconds: f64, replay: &Replay) {
        if let Some(time) = self.time {
            let time = time + seconds * SPEEDS[self.speed];
            self.position = replay.pace.position_at(time);
            self.rest = self.step();
            self.time = Some(time).filter(|&time| time < replay.pace.duration());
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
