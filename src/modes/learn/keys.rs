//! Learn's keys.

use bevy::prelude::*;

use super::lessons::{LessonCommand, Lessons, OpenLesson};
use crate::{
    case::Problem,
    shell::{
        handover::WriteProgram,
        keys::{events::ModeKey, transport_keys},
        mode::Mode,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(use_learn_key.run_if(in_state(Mode::Learn)))
        .add_observer(transport_keys::jump_to_event.run_if(in_state(Mode::Learn)));
}

fn use_learn_key(
    key: On<ModeKey>,
    mut commands: Commands,
    lessons: Res<Lessons>,
    problem: Res<State<Problem>>,
) {
    use KeyCode::*;
    if let Some(command) = slide_command(&key, &lessons.open[**problem]) {
        return commands.trigger(command);
    }
    if transport_keys::use_key(&key, &mut commands) {
        return;
    }
    let command = match key.place {
        KeyW => return commands.trigger(WriteProgram),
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

/// While the learner slides the trigger, the arrows move it. Past either end they step as usual.
fn slide_command(key: &ModeKey, open: &OpenLesson) -> Option<LessonCommand> {
    let (most, slid) = (open.slide_question()?.slides.len(), open.slid());
    match key.place {
        KeyCode::ArrowLeft if slid > 0 => Some(LessonCommand::Slide(slid - 1)),
        KeyCode::ArrowRight if slid < most => Some(LessonCommand::Slide(slid + 1)),
        _ if key.is_enter() && slid > 0 => Some(LessonCommand::Predict(slid - 1)),
        _ => None,
    }
}
