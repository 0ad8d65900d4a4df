//! A lesson that is ready to watch, over the replay of its case.

use std::{collections::HashMap, sync::Arc};

use crate::{
    case::Case,
    lesson::{Lesson, TooLarge, step::Step},
    live::Mistakes,
    stage::{pace::Pace, replay::Replay, track::Track},
};

/// The seconds that a remark stays on screen the first time, the second time, and every later time.
const READING: [f64; 3] = [4.5, 1.8, 0.45];

pub struct LessonReplay {
    pub lesson: Lesson,
    pub replay: Arc<Replay>,
    /// The replay under the race, which is `replay` unless the race has a case of its own.
    pub race_replay: Arc<Replay>,
    pace: Pace,
}

impl LessonReplay {
    pub fn of(case: &Case) -> Result<Self, TooLarge> {
        let (lesson, mut said) = (Lesson::of(case)?, HashMap::new());
        let replay_of = |case| {
            Arc::new(
                Replay::of(case, Mistakes::NONE).expect("a replay allows far more than a lesson"),
            )
        };
        let replay = replay_of(case);
        let race_replay = lesson.race_case.as_ref().map_or(replay.clone(), replay_of);
        let reading = lesson.steps.iter().map(|step| {
            let times: &mut usize = said.entry(step.remark.0).or_default();
            *times += 1;
            READING[if step.question.is_some() { 0 } else { (*times - 1).min(2) }]
        });
        Ok(Self { pace: Pace::resting(reading), lesson, replay, race_replay })
    }

    pub fn step(&self, number: u64) -> &Step {
        &self.lesson.steps[number.min(self.length()) as usize]
    }

    /// The steps that begin a chapter or ask a question.
    fn stops(&self) -> impl Iterator<Item = u64> {
        let questions = (0..=self.length()).filter(|&step| self.step(step).question.is_some());
        self.lesson.chapters().map(|chapter| chapter.1).chain(questions)
    }
}

impl Track for LessonReplay {
    fn pace(&self) -> &Pace {
        &self.pace
    }

    fn length(&self) -> u64 {
        self.lesson.steps.len() as u64 - 1
    }

    fn event_before(&self, step: u64) -> Option<u64> {
        self.stops().filter(|&stop| stop < step).max()
    }

    fn event_after(&self, step: u64) -> Option<u64> {
        self.stops().filter(|&stop| stop > step).min()
    }
}
