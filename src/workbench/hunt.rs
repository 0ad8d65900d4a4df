//! A round of the snake game in real time. The live systems say when it ends and what it scores.

use std::sync::Arc;

use super::replay::Replay;
use crate::{
    case::{Case, geometry::Heading, pattern::Placement},
    live::Event,
    play::hunt::Hunt,
};

/// In cells a second.
pub const PACES: [f64; 3] = [2.5, 4.0, 7.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Ready,
    Running,
    Paused,
    Over,
}

pub struct Round {
    pub hunt: Hunt,
    pub state: State,
    /// In seconds of the problem, which are cells.
    pub position: f64,
    /// The turns so far, and then straight on.
    pub replay: Option<Arc<Replay>>,
    /// The search for the trigger on the body so far.
    pub search: Option<Arc<Replay>>,
    pub saved: bool,
}

impl Round {
    pub fn new(trigger: usize) -> Self {
        let hunt = Hunt::new(trigger);
        let replay = Replay::correct(Case::Snake(hunt.case.clone()));
        Self { hunt, state: State::Ready, position: 0.0, replay, search: None, saved: true }
    }

    pub fn placements(&self) -> Vec<Placement> {
        let events = self.search.iter().flat_map(|search| &search.timeline.events);
        events.filter_map(Event::matched).collect()
    }

    pub fn has_unsaved_work(&self) -> bool {
        !self.saved && self.state != State::Over
    }

    pub fn steer(&mut self, heading: Heading) {
        if self.state != State::Over {
            self.state = State::Running;
            self.hunt.steer(heading);
        }
    }

    pub fn run_or_pause(&mut self) {
        self.state = match self.state {
            State::Ready | State::Paused => State::Running,
            State::Running => State::Paused,
            State::Over => State::Over,
        };
    }

    pub fn pause(&mut self) {
        if self.state == State::Running {
            self.state = State::Paused;
        }
    }

    pub fn crawl(&mut self, cells: f64) {
        self.position += cells;
        while self.state == State::Running && self.position >= (self.hunt.second + 1) as f64 {
            let death = self.replay.as_ref().map_or(0, |replay| replay.timeline.length);
            if self.hunt.second + 1 >= death {
                (self.state, self.position) = (State::Over, death as f64);
                return;
            }
            self.hunt.crawl();
            self.replay = Replay::correct(Case::Snake(self.hunt.case.clone()));
            self.search = self.hunt.pattern().map(Case::Pattern).and_then(Replay::correct);
            self.saved = false;
        }
    }
}
