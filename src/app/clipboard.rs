//! Copying and pasting, which never hold a frame up however slow the other program is.

use std::io;

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    frame::{Elapsed, Frame},
    judging::JudgeCommand,
    loaded::Origin,
    loading::CaseCommand,
    notices::Notice,
    open_case::EDITABLE_BYTES,
    sources::SourceCommand,
    states::Activity,
    visiting::OpenLink,
};
use crate::{
    judge::source::Source,
    link::Link,
    platform::{IN_BROWSER, clipboard, job::Job},
    text::t,
};

/// How many seconds the clipboard's owner gets to answer. A browser may first ask the user.
const PATIENCE: f64 = if IN_BROWSER { 60.0 } else { 5.0 };

const MESSAGE_LINES: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clipboard>()
        .add_message::<PastedIntoField>()
        .add_observer(obey)
        .add_observer(use_text)
        .add_systems(Update, (finish_copying, finish_pasting).in_set(Frame::Jobs));
}

#[derive(Event, Clone)]
pub enum ClipboardCommand {
    Copy(String),
    /// Passes a link on. The words are for when that has copied it.
    Share {
        link: String,
        words: String,
    },
    Paste(PasteInto),
}

#[derive(Clone, Copy, Default)]
pub enum PasteInto {
    /// What the text looks like: a link, a case, or in Judge a program or its output.
    #[default]
    WhatFits,
    /// The text field that has the focus.
    Field,
    Program,
    Output,
}

#[derive(Message)]
pub struct PastedIntoField(pub String);

/// Text for the place that the last [`ClipboardCommand::Paste`] named.
#[derive(Event)]
pub struct Pasted(pub String);

#[derive(Resource, Default)]
pub struct Clipboard {
    copying: Job<io::Result<bool>>,
    when_copied: Option<Notice>,
    pasting: Job<io::Result<Option<String>>>,
    into: PasteInto,
    waited: f64,
}

impl Clipboard {
    pub fn is_busy(&self) -> bool {
        self.pasting.is_running()
    }
}

fn obey(command: On<ClipboardCommand>, mut state: ResMut<Clipboard>) {
    match command.clone() {
        ClipboardCommand::Copy(text) => {
            state.copying = clipboard::copy(text);
            state.when_copied = Some(Notice::good(t!("copied")));
        }
        ClipboardCommand::Share { link, words } => {
            state.copying = clipboard::share(link);
            state.when_copied = Some(Notice { words, fades_in: Some(7.0) });
        }
        ClipboardCommand::Paste(into) => {
            state.pasting = clipboard::read();
            state.into = into;
            state.waited = 0.0;
        }
    }
}

fn unusable(error: io::Error) -> Notice {
    Notice::bad(t!("clipboard-failed", cause = error.to_string()))
}

fn finish_copying(mut commands: Commands, state: Res<Clipboard>) -> Result {
    match (state.copying.poll()?, &state.when_copied) {
        (Some(Ok(true)), Some(notice)) => commands.trigger(notice.clone()),
        (Some(Err(error)), _) => commands.trigger(unusable(error)),
        _ => {}
    }
    Ok(())
}

fn finish_pasting(
    mut commands: Commands,
    mut state: ResMut<Clipboard>,
    elapsed: Res<Elapsed>,
) -> Result {
    match state.pasting.poll()? {
        None if !state.is_busy() => return Ok(()),
        None if state.waited < PATIENCE => state.waited += elapsed.0,
        None => {
            state.pasting = Job::default();
            commands.trigger(Notice::bad(t!("clipboard-silent")));
        }
        Some(Ok(Some(text))) => commands.trigger(Pasted(text)),
        // The page has opened a box to paste into, which takes the focus from any field.
        Some(Ok(None)) if matches!(state.into, PasteInto::Field) => {
            state.into = PasteInto::WhatFits
        }
        Some(Ok(None)) => {}
        Some(Err(error)) => commands.trigger(unusable(error)),
    }
    commands.write_message(RequestRedraw);
    Ok(())
}

fn use_text(
    mut pasted: On<Pasted>,
    mut commands: Commands,
    mut state: ResMut<Clipboard>,
    activity: Res<State<Activity>>,
) {
    let text = std::mem::take(&mut pasted.0);
    match std::mem::take(&mut state.into) {
        // Laying out a huge text would freeze the field, so that is opened whole.
        PasteInto::Field if (1..=EDITABLE_BYTES).contains(&text.len()) => {
            commands.write_message(PastedIntoField(text));
        }
        _ if text.trim().is_empty() => commands.trigger(Notice::bad(t!("clipboard-empty"))),
        PasteInto::Program => commands.trigger(SourceCommand::Paste(text)),
        PasteInto::Output => use_as_output(text, &mut commands),
        PasteInto::WhatFits | PasteInto::Field => use_as_it_looks(text, **activity, &mut commands),
    }
}

fn use_as_output(text: String, commands: &mut Commands) {
    if text.len() > EDITABLE_BYTES {
        commands.trigger(Notice::bad(t!("output-too-long")));
    } else {
        commands.trigger(JudgeCommand::Output(text));
    }
}

fn use_as_it_looks(text: String, activity: Activity, commands: &mut Commands) {
    match activity {
        // A program may have a link in a comment, but a message around a link has few lines.
        Activity::Judging
            if Source::looks_like_code(&text)
                && (!Link::is_in(&text) || text.lines().count() > MESSAGE_LINES) =>
        {
            commands.trigger(SourceCommand::Paste(text))
        }
        _ if Link::is_in(&text) => commands.trigger(OpenLink(text)),
        Activity::Judging => use_as_output(text, commands),
        _ => commands.trigger(CaseCommand::open(Origin::Bytes {
            name: t!("title-pasted"),
            bytes: text.into(),
            problem: None,
        })),
    }
}
