//! Where the watcher is in a lesson. The board draws the method's state from it.

use std::sync::Arc;

use bevy::prelude::*;

use super::lesson_replay::LessonReplay;
use crate::{
    lesson::step::{Chapter, MethodState, Step},
    stage::{marks::LiveMethodHidden, scene::Scene, track::Track},
    text,
};

#[derive(Component, Clone)]
#[require(LiveMethodHidden)]
pub struct LessonPage {
    pub lesson_replay: Arc<LessonReplay>,
    pub position: f64,
    /// How many tokens the learner has slid the trigger by, at a question that asks for that.
    pub slid: usize,
}

impl PartialEq for LessonPage {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.lesson_replay, &other.lesson_replay)
            && (self.position, self.slid) == (other.position, other.slid)
    }
}

impl LessonPage {
    pub fn at(lesson_replay: &Arc<LessonReplay>, position: f64) -> Self {
        Self { lesson_replay: lesson_replay.clone(), position, slid: 0 }
    }

    /// The case's own replay, which lies under the lesson.
    pub fn scene(&self) -> Scene {
        let LessonReplay { replay, race_replay, .. } = &*self.lesson_replay;
        let replay = if self.now().chapter == Chapter::Race { race_replay } else { replay };
        Scene {
            replay: Some(replay.clone()),
            position: self.live_position(),
            seconds: self.lesson_replay.pace().time_at(self.position),
            caption: Some(text::lesson::remark(&self.now().remark)),
            axes: replay.needed_axes(),
            ..Scene::default()
        }
    }

    pub fn now(&self) -> &Step {
        let step = self.lesson_replay.step(self.position.ceil() as u64);
        match &step.question {
            Some(question) if self.slid > 0 => question.slides.get(self.slid - 1).unwrap_or(step),
            _ => step,
        }
    }

    /// The step that the picture is moving away from. A chapter's first step is shown at once.
    pub fn before(&self) -> &Step {
        let before = self.lesson_replay.step((self.position.ceil() as u64).saturating_sub(1));
        if before.chapter == self.now().chapter { before } else { self.now() }
    }

    /// True on the first page of the pattern's lesson, where nothing is spelled yet.
    pub fn is_before_tokens(&self) -> bool {
        matches!(&self.now().state, MethodState::Strip(strip) if strip.rows.iter().all(Vec::is_empty))
    }

    pub fn blend(&self) -> f64 {
        1.0 - (self.position.ceil() - self.position)
    }

    /// The position of the replay under the lesson. It jumps where the lesson goes back in the case.
    pub fn live_position(&self) -> f64 {
        self.between(|step| step.live.min(self.now().live) as f64)
    }

    /// A number of the current step, blended with the same number of the step before.
    pub fn between(&self, figure: impl Fn(&Step) -> f64) -> f64 {
        figure(self.now()) + (figure(self.before()) - figure(self.now())) * (1.0 - self.blend())
    }
}
