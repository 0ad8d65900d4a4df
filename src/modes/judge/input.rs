//! Judge's keys, and where a pasted text goes.

use bevy::prelude::*;

use super::{
    judging::JudgeCommand,
    outputs::OutputCommand,
    pages::{Page, ShowPage},
    sources::SourceCommand,
    stepping::state::{StepCommand, Stepping},
};
use crate::{
    case::Problem,
    judge::source::Source,
    link::Link,
    shell::{
        clipboard::PasteHandler,
        keys::events::{ModeKey, UndoKey},
        links::OpenLink,
        mode::Mode,
        notices::{Attempt, Notice},
    },
    stage::open_case::EDITABLE_BYTES,
    text::t,
};

pub const PASTE_PROGRAM: PasteHandler = PasteHandler(paste_program);
pub const PASTE_OUTPUT: PasteHandler = PasteHandler(paste_output);
pub const PASTE_WHAT_FITS: PasteHandler = PasteHandler(paste_what_fits);

/// A chat message around a link has at most this many lines.
const MESSAGE_LINES: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let undo = |_: On<UndoKey>, mut commands: Commands| commands.trigger(SourceCommand::Undo);
    app.add_observer(use_judge_key.run_if(in_state(Mode::Judge)))
        .add_observer(undo.run_if(in_state(Mode::Judge)));
}

fn use_judge_key(
    key: On<ModeKey>,
    mut commands: Commands,
    stepping: Res<Stepping>,
    page: Res<Page>,
    problem: Res<State<Problem>>,
) {
    if stepping.of(**problem).is_some() {
        return use_stepping_key(&key, &mut commands);
    }
    let toggle = |wanted| ShowPage(if *page == wanted { Page::Report } else { wanted });
    match key.place {
        KeyCode::F5 | KeyCode::Enter | KeyCode::NumpadEnter => {
            commands.trigger(JudgeCommand::Judge)
        }
        KeyCode::Escape => commands.trigger(JudgeCommand::Cancel),
        KeyCode::KeyV => commands.trigger(JudgeCommand::Examine(0)),
        KeyCode::KeyP => commands.trigger(toggle(Page::Statement)),
        KeyCode::KeyW => commands.trigger(toggle(Page::Method)),
        KeyCode::KeyT => commands.trigger(StepCommand::Open(0)),
        _ => {}
    }
}

fn use_stepping_key(key: &ModeKey, commands: &mut Commands) {
    let stride = if key.with.shift { 10 } else { 1 };
    match key.place {
        KeyCode::ArrowLeft | KeyCode::ArrowUp => commands.trigger(StepCommand::Move(-stride)),
        KeyCode::ArrowRight | KeyCode::ArrowDown => commands.trigger(StepCommand::Move(stride)),
        KeyCode::Home => commands.trigger(StepCommand::GoTo(0)),
        KeyCode::End => commands.trigger(StepCommand::GoTo(usize::MAX)),
        KeyCode::Escape | KeyCode::KeyT => commands.trigger(StepCommand::Close),
        KeyCode::F5 => commands.trigger(JudgeCommand::Judge),
        _ => {}
    }
}

fn paste_program(text: String, commands: &mut Commands) {
    commands.trigger(SourceCommand::Paste(text));
}

fn paste_output(text: String, commands: &mut Commands) {
    if text.len() > EDITABLE_BYTES {
        commands.trigger(Notice::failed(Attempt::Open, t!("output-too-long")));
    } else {
        commands.trigger(OutputCommand::Set(text));
    }
}

fn paste_what_fits(text: String, commands: &mut Commands) {
    let is_code = Source::looks_like_code(&text);
    // A program may have a link in a comment.
    let is_message = !is_code || text.lines().count() <= MESSAGE_LINES;
    if Link::is_in(&text) && is_message {
        commands.trigger(OpenLink(text));
    } else if is_code {
        paste_program(text, commands);
    } else {
        paste_output(text, commands);
    }
}
