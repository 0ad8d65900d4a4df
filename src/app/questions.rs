//! Whatever would lose work waits here for a yes, and time waits with it.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::frame::Frame;

pub(super) fn plugin(app: &mut App) {
    let none_open = |questions: Res<Questions>| questions.open().is_none();
    app.init_resource::<Questions>()
        .configure_sets(Update, Frame::Time.run_if(none_open))
        .add_observer(answer);
}

pub struct Question {
    pub words: String,
    /// The label of the button that says yes.
    pub yes: String,
    on_yes: Box<dyn FnOnce(&mut Commands) + Send + Sync>,
}

#[derive(Resource, Default)]
pub struct Questions(VecDeque<Question>);

impl Questions {
    pub fn open(&self) -> Option<&Question> {
        self.0.front()
    }

    pub fn ask(
        &mut self,
        words: String,
        yes: String,
        on_yes: impl FnOnce(&mut Commands) + Send + Sync + 'static,
    ) {
        self.0.retain(|waiting| waiting.words != words);
        self.0.push_back(Question { words, yes, on_yes: Box::new(on_yes) });
    }
}

/// Yes or no to the open question.
#[derive(Event)]
pub struct Answer(pub bool);

fn answer(answer: On<Answer>, mut questions: ResMut<Questions>, mut commands: Commands) {
    if let Some(question) = questions.0.pop_front().filter(|_| answer.0) {
        (question.on_yes)(&mut commands);
    }
}
