//! Lessons: the slow method and the fast one are really run on a small case, and each thing that
//! they do is recorded as a step.

pub mod arduino;
pub mod bounds;
pub mod method;
pub mod pattern;
mod race;
mod recorder;
pub mod snake;
pub mod step;
#[cfg(test)]
mod tests;

use crate::case::{Case, Outcome, limits::Quantity};
use step::{Chapter, Step};

pub struct Lesson {
    pub steps: Vec<Step>,
    /// The case that the race is run on, if that is not the lesson's own.
    pub race_case: Option<Case>,
    /// What the slow and the fast method arrived at. The slow one may have given up.
    #[cfg_attr(not(test), expect(dead_code, reason = "tests hold it against the solver"))]
    outcomes: [Option<Outcome>; 2],
}

/// The case has too many steps to follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge {
    /// The quantity that is too large. `None` stands for the number of robots.
    pub quantity: Option<Quantity>,
    pub size: usize,
    pub limit: usize,
}

impl Lesson {
    pub fn of(case: &Case) -> Result<Self, TooLarge> {
        use Quantity::*;
        let sizes = match case {
            Case::Arduino(case) => vec![
                (Some(Rows), case.board.rows as usize, 30),
                (Some(Columns), case.board.cols as usize, 30),
                (None, case.board.robot_count(), 20),
                (Some(Moves), case.moves.len(), 40),
            ],
            Case::Snake(case) => vec![(Some(Turns), case.turns.len(), 24)],
            Case::Pattern(case) => vec![
                (Some(SnakePoints), case.snake.len(), 60),
                (Some(TriggerPoints), case.trigger.len(), 20),
            ],
        };
        if let Some(&(quantity, size, limit)) = sizes.iter().find(|it| it.1 > it.2) {
            return Err(TooLarge { quantity, size, limit });
        }
        let mut recorder = recorder::Recorder::default();
        let outcomes = match case {
            Case::Arduino(case) => arduino::teach(&mut recorder, case),
            Case::Snake(case) => snake::teach(&mut recorder, case),
            Case::Pattern(case) => pattern::teach(&mut recorder, case),
        };
        recorder.set_goal();
        let race_case = match case {
            Case::Pattern(_) => Some(pattern::prepare_race(&mut recorder)),
            _ => None,
        };
        race::run(&mut recorder, case.problem());
        Ok(Self { steps: recorder.into_steps(), race_case, outcomes })
    }

    /// The place of the step that has this [`number`](Step::number). If the lesson leaves that step
    /// out, this is the place of the step before it.
    pub fn place_of(&self, number: u64) -> u64 {
        let earlier = self.steps.iter().zip(0..).filter(|(step, _)| step.number <= number);
        match earlier.max_by_key(|(step, _)| step.number) {
            Some((_, place)) if number <= self.last_number() => place,
            _ => self.steps.len() as u64 - 1,
        }
    }

    pub fn last_number(&self) -> u64 {
        self.steps.iter().map(|step| step.number).max().unwrap_or(0)
    }

    /// The chapters, each with its first step.
    pub fn chapters(&self) -> impl Iterator<Item = (Chapter, u64)> {
        let begins = |&(index, step): &(usize, &Step)| {
            index == 0 || self.steps[index - 1].chapter != step.chapter
        };
        self.steps
            .iter()
            .enumerate()
            .filter(begins)
            .map(|(index, step)| (step.chapter, index as u64))
    }
}
