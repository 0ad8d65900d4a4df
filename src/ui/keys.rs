//! Who gets a key: a text field, a form, the camera, or the activity with its `bindings`.

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost},
    prelude::{KeyCode::*, *},
};

use super::{
    bindings,
    forms::{Forms, GoTo},
    keyboard::Press,
};
use crate::{
    app::{
        arduino_game::GameCommand,
        clipboard::{ClipboardCommand, PasteInto},
        frame::Frame,
        overview::Overview,
        picture::Stroke,
        playback::Transport,
        profile::Setting,
        replay::ReplayCommand,
        snake_game::SnakeCommand,
        states::{Activity, Mode, Navigate},
    },
    case::Problem,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read.in_set(Frame::Keys));
}

/// One by one, so that each key sees what the one before it did.
fn read(
    mut commands: Commands,
    mut presses: MessageReader<Press>,
    mut focus_losses: MessageReader<KeyboardFocusLost>,
) {
    if focus_losses.read().count() > 0 {
        commands.trigger(SnakeCommand::Pause);
    }
    presses.read().for_each(|press| commands.run_system_cached_with(interpret, press.clone()));
}

fn interpret(
    In(press): In<Press>,
    mut commands: Commands,
    mut forms: ResMut<Forms>,
    app: Overview,
) {
    let (key, with) = (press.place, press.with);
    if press.meaning == Key::Shift && !press.down {
        forms.previewed_key = None;
    }
    if !press.down || app.questions.open().is_some() {
        return;
    }
    if with.command && press.shortcut() == Some('v') && forms.in_text_field {
        return commands.trigger(ClipboardCommand::Paste(PasteInto::Field));
    } else if forms.files.is_open() {
        return;
    }
    if !forms.captures_keys && app.mode() != Mode::Judge {
        forms.camera.zooms += i32::from(key == PageUp) - i32::from(key == PageDown);
        if let Some(way) = bindings::arrow(key).filter(|_| with.alt) {
            forms.camera.pans = forms.camera.pans.ahead(way, 1);
        }
    }
    let action = match app.activity() {
        // Beside Cmd, Ctrl makes no shortcut of Kraj's, and must not make a move either.
        _ if with.alt || (with.ctrl && !with.command) => None,
        _ if !press.repeat && open_form(&press, &mut forms, &app) => None,
        _ if let Some(action) = bindings::anywhere(&press, &app) => Some(action),
        Activity::Judging if key == F5 && forms.in_text_field => bindings::judge(key),
        _ if forms.captures_keys
            || matches!(key, Enter | NumpadEnter | Escape) && forms.has_focus =>
        {
            None
        }
        Activity::Replay | Activity::Learning if with.command && key == ArrowLeft => {
            Some(Transport::PreviousEvent.into())
        }
        Activity::Replay | Activity::Learning if with.command && key == ArrowRight => {
            Some(Transport::NextEvent.into())
        }
        _ if with.command => match press.shortcut() {
            Some('v') if !press.repeat => Some(ClipboardCommand::Paste(PasteInto::WhatFits).into()),
            Some('z') => bindings::undo(&app),
            _ => None,
        },
        _ if matches!(key, BracketLeft | BracketRight) && !press.repeat => {
            let next = app.problem() as usize + if key == BracketRight { 1 } else { 2 };
            Some(Navigate::Problem(Problem::ALL[next % 3]).into())
        }
        _ if key == KeyM && !press.repeat => Some(Setting::Muted(!app.profile.muted).into()),
        Activity::Replay | Activity::Learning
            if let Some(action) = bindings::transport(key, with.shift) =>
        {
            Some(action)
        }
        Activity::Replay => bindings::replay(key, &app),
        Activity::Learning => bindings::lesson(key, &app),
        Activity::Judging if key == KeyP => {
            forms.statement = true;
            None
        }
        Activity::Judging => bindings::judge(key),
        Activity::Drawing if let Some(way) = bindings::arrow(key) => {
            Some(Stroke::Nudge(way).into())
        }
        // A held key may run through a replay, but must not walk the player into a robot.
        _ if press.repeat => None,
        Activity::Title => bindings::title(&press, &app),
        _ if key == Backspace => bindings::undo(&app),
        _ if key == KeyF => Some(ReplayCommand::Fit.into()),
        Activity::ArduinoGame if let Some(step) = bindings::keypad(key) => {
            (forms.previewed_key, forms.pointer_moved) = (with.shift.then_some(step), false);
            (!with.shift).then_some(GameCommand::Step(step).into())
        }
        Activity::ArduinoGame => bindings::arduino_game(key, &app),
        Activity::SnakeGame => bindings::snake_game(key),
        Activity::Drawing => bindings::drawing(key, &app),
    };
    if let Some(action) = action {
        // Once keys are playing again, Enter belongs to the game and not to the last button.
        if matches!(app.mode(), Mode::Title | Mode::Play | Mode::Draw) && !forms.captures_keys {
            (forms.has_focus, forms.drops_focus) = (false, true);
        }
        commands.queue(action);
    }
}

/// Whether the key opened or closed something that only the panels know of.
fn open_form(press: &Press, forms: &mut Forms, app: &Overview) -> bool {
    match (press.place, press.shortcut().filter(|_| press.with.command), app.activity()) {
        (F1, ..) => forms.help ^= true,
        (_, Some('o'), _) => forms.files.open(),
        (_, Some('s'), _) => forms.wants_save = true,
        _ if forms.captures_keys || press.with.command => return false,
        (KeyG, _, Activity::Replay | Activity::Learning) => {
            forms.go_to = GoTo { typed: Some(String::new()), wants_focus: true }
        }
        (KeyI, _, Activity::ArduinoGame | Activity::SnakeGame) => forms.comparison ^= true,
        _ => return false,
    }
    true
}
