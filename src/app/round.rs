//! A round of the snake game in real time. The live systems say when it ends and what it scores.

use std::sync::Arc;

use super::{
    playback::Replay,
    scene::{Aftermath, Scored},
};
use crate::{
    case::{Case, geometry::Heading, snake::Turn},
    live::Event,
    play::{snake::SteeredSnake, stages::Stage},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Running,
    Paused,
    Over,
}

pub struct Round {
    /// An index into the stages.
    pub stage: usize,
    pub snake: SteeredSnake,
    pub phase: Phase,
    /// In seconds of the problem, which are cells.
    pub position: f64,
    pub aftermath: Aftermath,
    /// The turns so far, and then straight on.
    pub replay: Option<Arc<Replay>>,
    /// The search for the trigger on the body so far.
    pub search: Option<Arc<Replay>>,
    /// In the order in which they were made.
    pub scored: Vec<Scored>,
    pub saved: bool,
}

impl Round {
    pub fn new(stage: usize) -> Self {
        let snake = SteeredSnake::new(Stage::at(stage).trigger());
        Self {
            stage,
            replay: Replay::correct(Case::Snake(snake.case.clone())),
            snake,
            phase: Phase::Ready,
            position: 0.0,
            aftermath: Aftermath::default(),
            search: None,
            scored: Vec::new(),
            saved: true,
        }
    }

    /// The round as it stood at a second, played again from its turns. It waits paused.
    pub fn resumed(stage: usize, turns: &[Turn], second: u64) -> Self {
        let (mut round, mut heading) = (Self::new(stage), Heading::East);
        let mut turns = turns.iter().peekable();
        let mut since_turn = 0;
        while round.phase != Phase::Over && round.snake.second < second {
            round.phase = Phase::Running;
            since_turn += 1;
            if let Some(turn) = turns.next_if(|turn| turn.seconds == since_turn) {
                (heading, since_turn) = (heading.turned(turn.side), 0);
                round.steer(heading);
            }
            round.crawl(1.0);
        }
        round.pause();
        round
    }

    pub fn score(&self) -> u32 {
        self.scored.len() as u32
    }

    pub fn stars(&self) -> u8 {
        Stage::at(self.stage).stars(self.score())
    }

    pub fn has_unsaved_work(&self) -> bool {
        !self.saved && self.phase != Phase::Over
    }

    pub fn steer(&mut self, heading: Heading) {
        if self.phase != Phase::Over {
            self.phase = Phase::Running;
            self.snake.steer(heading);
        }
    }

    pub fn run_or_pause(&mut self) {
        self.phase = match self.phase {
            Phase::Ready | Phase::Paused => Phase::Running,
            Phase::Running => Phase::Paused,
            Phase::Over => Phase::Over,
        };
    }

    pub fn pause(&mut self) {
        if self.phase == Phase::Running {
            self.phase = Phase::Paused;
        }
    }

    pub fn crawl(&mut self, cells: f64) {
        self.position += cells;
        while self.phase == Phase::Running && self.position >= (self.snake.second + 1) as f64 {
            let death = self.replay.as_ref().map_or(0, |replay| replay.timeline.length);
            if self.snake.second + 1 >= death {
                (self.phase, self.position) = (Phase::Over, death as f64);
                return;
            }
            self.snake.crawl();
            self.replay = Replay::correct(Case::Snake(self.snake.case.clone()));
            self.search = self.snake.pattern().map(Case::Pattern).and_then(Replay::correct);
            self.saved = false;
            let found =
                self.search.iter().flat_map(|it| &it.timeline.events).filter_map(Event::matched);
            for placement in found {
                if self.scored.iter().all(|known| known.placement != placement) {
                    self.scored.push(Scored { placement, second: self.snake.second });
                }
            }
        }
    }
}
