//! A round of the snake game in real time. The live systems say when it ends and what it scores.

use std::sync::Arc;

use crate::{
    case::{Case, geometry::Heading, pattern::Placement, snake::Turn},
    live,
    play::{snake::SteeredSnake, stages::Stage},
    stage::{agreement::Agreement, fading::Fading, replay::Replay},
    text::t,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundStatus {
    Ready,
    Running,
    Paused,
    Over,
}

pub struct Round {
    /// An index into the stages.
    pub stage: usize,
    pub snake: SteeredSnake,
    pub status: RoundStatus,
    /// The position on the timeline, in the problem's seconds. The snake crawls one cell in each.
    pub position: f64,
    pub fading: Fading,
    /// The replay of the turns so far, after which the snake goes straight on.
    pub replay: Option<Arc<Replay>>,
    /// The search for the trigger on the body so far.
    pub search: Option<Arc<Replay>>,
    /// The matches, in the order in which they were made.
    pub scored: Vec<Scored>,
}

/// A match, and the second that completed it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scored {
    pub placement: Placement,
    pub second: u64,
}

impl Round {
    pub fn new(stage: usize) -> Self {
        let snake = SteeredSnake::new(Stage::at(stage).trigger());
        Self {
            stage,
            replay: Replay::correct(Case::Snake(snake.case.clone())),
            snake,
            status: RoundStatus::Ready,
            position: 0.0,
            fading: Fading::default(),
            search: None,
            scored: Vec::new(),
        }
    }

    /// The round as it stood at a second, played again from its turns. The round is paused.
    pub fn resumed(stage: usize, turns: &[Turn], second: u64) -> Self {
        let (mut round, mut heading) = (Self::new(stage), Heading::East);
        let mut turns = turns.iter().peekable();
        let mut since_turn = 0;
        while round.status != RoundStatus::Over && round.snake.second < second {
            round.status = RoundStatus::Running;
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

    /// The turns so far, as a case of the snake problem.
    pub fn case(&self) -> Case {
        Case::Snake(self.snake.case.clone())
    }

    pub fn summary(&self) -> String {
        t!("score-and-time", score = self.score(), second = self.position as u64)
    }

    pub fn agreement(&self) -> Agreement {
        let agrees = self
            .replay
            .iter()
            .chain(&self.search)
            .all(|replay| replay.timeline.comparison.agrees());
        Agreement::new(agrees, self.status == RoundStatus::Over)
    }

    pub fn score(&self) -> u32 {
        self.scored.len() as u32
    }

    pub fn stars(&self) -> u8 {
        Stage::at(self.stage).stars(self.score())
    }

    /// True if the snake has moved, and is alive.
    pub fn is_under_way(&self) -> bool {
        self.position >= 1.0 && self.status != RoundStatus::Over
    }

    pub fn steer(&mut self, heading: Heading) {
        if self.status != RoundStatus::Over {
            self.status = RoundStatus::Running;
            self.snake.steer(heading);
        }
    }

    pub fn run_or_pause(&mut self) {
        self.status = match self.status {
            RoundStatus::Ready | RoundStatus::Paused => RoundStatus::Running,
            RoundStatus::Running => RoundStatus::Paused,
            RoundStatus::Over => RoundStatus::Over,
        };
    }

    pub fn pause(&mut self) {
        if self.status == RoundStatus::Running {
            self.status = RoundStatus::Paused;
        }
    }

    pub fn crawl(&mut self, cells: f64) {
        self.position += cells;
        while self.status == RoundStatus::Running && self.position >= (self.snake.second + 1) as f64
        {
            let death = self.replay.as_ref().map_or(0, |replay| replay.timeline.length);
            if self.snake.second + 1 >= death {
                (self.status, self.position) = (RoundStatus::Over, death as f64);
                return;
            }
            self.snake.crawl();
            self.replay = Replay::correct(self.case());
            self.search = self.snake.pattern().map(Case::Pattern).and_then(Replay::correct);

            let found = self
                .search
                .iter()
                .flat_map(|it| &it.timeline.events)
                .filter_map(live::Event::matched);
            for placement in found {
                if self.scored.iter().all(|known| known.placement != placement) {
                    self.scored.push(Scored { placement, second: self.snake.second });
                }
            }
        }
    }
}
