//! Copying and pasting. Neither delays a frame, however slow the other program is.

use std::io;

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    cases::CaseCommand,
    links::{OpenLink, PassOnLink},
    notices::{Attempt, Notice},
    progress::{self, ProgressCommand},
    requests::BusyRequest,
};
use crate::{
    link::Link,
    platform::{self, IN_BROWSER, job::Job},
    stage::{
        frame::{Elapsed, Incoming},
        loaded_case::Origin,
        open_case::EDITABLE_BYTES,
    },
    text::t,
};

/// How many seconds the clipboard's owner gets to answer. A browser may first ask the user.
const PATIENCE: f64 = if IN_BROWSER { 60.0 } else { 5.0 };

/// How many seconds the notice about a copied link stays.
const LINK_NOTICE: f64 = 7.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clipboard>()
        .add_message::<PastedIntoField>()
        .add_observer(run_clipboard_command)
        .add_observer(pass_on_link)
        .add_observer(use_text)
        .add_observer(|mut busy: On<BusyRequest>, state: Res<Clipboard>| {
            busy.0 |= state.pasting.is_running()
        })
        .add_systems(Incoming::Jobs, (finish_copying, finish_pasting));
}

#[derive(Event, Clone)]
pub enum ClipboardCommand {
    Copy(String),
    Paste(PasteInto),
}

#[derive(Clone, Copy, Default)]
pub enum PasteInto {
    /// The text is opened as a link or a case, unless the mode in front has a [`PasteHandler`].
    #[default]
    WhatFits,
    /// The text goes into the field that has the focus.
    Field,
    Handler(PasteHandler),
}

/// A function that gets the pasted text.
#[derive(Component, Clone, Copy)]
pub struct PasteHandler(pub fn(String, &mut Commands));

#[derive(Message)]
pub struct PastedIntoField(pub String);

/// Text for the place that the last [`ClipboardCommand::Paste`] named.
#[derive(Event)]
pub struct Pasted(pub String);

#[derive(Resource, Default)]
struct Clipboard {
    copying: Job<io::Result<bool>>,
    when_copied: Option<Notice>,
    pasting: Job<io::Result<Option<String>>>,
    into: PasteInto,
    waited: f64,
}

fn run_clipboard_command(
    command: On<ClipboardCommand>,
    mut commands: Commands,
    mut state: ResMut<Clipboard>,
) {
    match command.clone() {
        ClipboardCommand::Copy(text) => {
            commands.trigger(Attempt::Copy);
            state.copying = platform::clipboard::copy(text);
            state.when_copied = Some(Notice::good(t!("copied")));
        }
        ClipboardCommand::Paste(into) => {
            state.pasting = platform::clipboard::read();
            state.into = into;
            state.waited = 0.0;
        }
    }
}

fn pass_on_link(shared: On<PassOnLink>, mut state: ResMut<Clipboard>) {
    state.copying = platform::clipboard::share(shared.link.clone());
    state.when_copied = Some(Notice::for_seconds(LINK_NOTICE, shared.words.clone()));
}

fn unusable(attempt: Attempt, error: io::Error) -> Notice {
    Notice::failed(attempt, t!("clipboard-failed", cause = error.to_string()))
}

fn finish_copying(mut commands: Commands, state: Res<Clipboard>) -> Result {
    match (state.copying.poll()?, &state.when_copied) {
        (Some(Ok(true)), Some(notice)) => commands.trigger(notice.clone()),
        (Some(Err(error)), _) => commands.trigger(unusable(Attempt::Copy, error)),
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
        None if !state.pasting.is_running() => return Ok(()),
        None if state.waited < PATIENCE => state.waited += elapsed.0,
        None => {
            state.pasting = Job::default();
            commands.trigger(Notice::failed(Attempt::Open, t!("clipboard-silent")));
        }
        Some(Ok(Some(text))) => commands.trigger(Pasted(text)),
        // The page has opened a box to paste into, which takes the focus from any field.
        Some(Ok(None)) if matches!(state.into, PasteInto::Field) => {
            state.into = PasteInto::WhatFits
        }
        Some(Ok(None)) => {}
        Some(Err(error)) => commands.trigger(unusable(Attempt::Open, error)),
    }
    commands.write_message(RequestRedraw);
    Ok(())
}

fn use_text(
    mut pasted: On<Pasted>,
    mut commands: Commands,
    mut state: ResMut<Clipboard>,
    handlers: Query<&PasteHandler>,
) {
    let text = std::mem::take(&mut pasted.0);
    let into = std::mem::take(&mut state.into);
    commands.trigger(Attempt::Open);
    // Laying out a huge text would freeze a field, so such a text is opened whole instead.
    if matches!(into, PasteInto::Field)
        && (1..=EDITABLE_BYTES).contains(&text.len())
        && !progress::is_progress_text(&text)
    {
        commands.write_message(PastedIntoField(text));
    } else if text.trim().is_empty() {
        commands.trigger(Notice::failed(Attempt::Open, t!("clipboard-empty")));
    } else if progress::is_progress_text(&text) {
        commands.trigger(ProgressCommand::OpenText(text));
    } else if let PasteInto::Handler(handler) = into {
        handler.0(text, &mut commands);
    } else if let Ok(handler) = handlers.single() {
        handler.0(text, &mut commands);
    } else if Link::is_in(&text) {
        commands.trigger(OpenLink(text));
    } else {
        let origin = Origin::Bytes { name: t!("title-pasted"), bytes: text.into(), problem: None };
        commands.trigger(CaseCommand::open(origin));
    }
}
