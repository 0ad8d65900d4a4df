//! Learn's keys.

use bevy::prelude::*;

use super::lessons::{LessonCommand, Lessons};
use crate::{
    case::Problem,
    shell::{
        keys::{events::ModeKey, transport_keys},
        mode::Mode,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey_key.run_if(in_state(Mode::Learn)))
        .add_observer(transport_keys::jump_to_event.run_if(in_state(Mode::Learn)));
}

fn obey_key(
    key: On<ModeKey>,
    mut commands: Commands,
    lessons: Res<Lessons>,
    problem: Res<State<Problem>>,
) {
    use KeyCode::*;
    if transport_keys::obey(&key, &mut commands) {
        return;
    }
    let command = match key.place {
        KeyQ => LessonCommand::ToggleQuestions,
        Enter | NumpadEnter if lessons.open[**problem].shown().is_none() => {
            LessonCommand::OpenDefault
        }
        Enter | NumpadEnter => LessonCommand::Show,
        Digit1 | Numpad1 => LessonCommand::Predict(0),
        Digit2 | Numpad2 => LessonCommand::Predict(1),
        Digit3 | Numpad3 => LessonCommand::Predict(2),
        Digit4 | Numpad4 => LessonCommand::Predict(3),
        Digit5 | Numpad5 => LessonCommand::Predict(4),
        _ => return,
    };
    commands.trigger(command);
}
