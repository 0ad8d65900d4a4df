//! Where the watcher is in a replay or a lesson, and the commands that move them.

use bevy::prelude::*;

use super::{pace::Pace, track::Track};

pub const SPEEDS: [f64; 9] = [0.01, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const NORMAL_SPEED: usize = 4;

/// The speed, in steps a second, at which the position moves to a step nearby.
const GLIDE: f64 = 5.0;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    PlayOrPause,
    Step(i64),
    PreviousEvent,
    NextEvent,
    GoTo(u64),
    /// Goes to a fraction of the running time.
    Scrub(f64),
    Slower,
    Faster,
    Speed(usize),
}

#[derive(Clone, Debug)]
pub struct Playback {
    /// The position in steps. The live entities are at the next whole step, and the picture eases
    /// toward it.
    pub position: f64,
    /// The step that the position settles on while paused.
    rest: u64,
    /// The running time, while playing.
    time: Option<f64>,
    pub speed: usize,
}

/// A new playback plays from the start.
impl Default for Playback {
    fn default() -> Self {
        Self { time: Some(0.0), ..Self::paused_at(0) }
    }
}

impl Playback {
    pub fn paused_at(step: u64) -> Self {
        Self { position: step as f64, rest: step, time: None, speed: NORMAL_SPEED }
    }

    /// A playback that plays from a running time, but not from before the step `least`.
    pub fn at_time(time: f64, pace: &Pace, least: u64) -> Self {
        Self {
            position: pace.position_at(time).max(least as f64),
            time: Some(time),
            ..Self::paused_at(least)
        }
    }

    /// A playback that is paused at a stored step, or plays from the start if no step was stored.
    pub fn restored(step: Option<u64>, track: &dyn Track) -> Self {
        match step {
            Some(step) => Self::paused_at(step.min(track.length())),
            None => Self::default(),
        }
    }

    /// The step to store, or `None` before playing has begun. While it plays, this is the step at the
    /// last whole second, so that not every frame is stored.
    pub fn step_to_store(&self, track: &dyn Track) -> Option<u64> {
        if !self.is_playing() {
            return Some(self.step());
        }
        let seconds = self.seconds(track.pace()).floor();
        if seconds == 0.0 {
            return None;
        }
        Some(track.pace().position_at(seconds) as u64)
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
            Transport::Slower => return self.set_speed(self.speed.saturating_sub(1)),
            Transport::Faster => return self.set_speed(self.speed + 1),
            Transport::Speed(speed) => return self.set_speed(speed),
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

    fn set_speed(&mut self, speed: usize) {
        self.speed = speed.min(SPEEDS.len() - 1);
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
            self.time = if time < track.pace().duration() { Some(time) } else { None };
        } else {
            let gap = self.rest as f64 - self.position;
            // The further behind the position is, the faster it moves, so that quick keys never
            // queue up.
            let stride = seconds * GLIDE * gap.abs().max(1.0);
            self.position = if gap.abs() <= stride {
                self.rest as f64
            } else {
                self.position + stride.copysign(gap)
            };
        }
    }
}
