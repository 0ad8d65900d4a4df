//! Who gets a key: a text field, the camera, the shell, or the mode in front.

use std::collections::VecDeque;

use bevy::{ecs::message::MessageCursor, input::keyboard::Key, prelude::*, window::RequestRedraw};

use super::{
    events::{ModeKey, ModeShortcut, ShiftReleased, UndoKey},
    press::Press,
};
use crate::{
    case::Problem,
    platform::IN_BROWSER,
    shell::{
        clipboard::{ClipboardCommand, PasteInto},
        files::commands::FileCommand,
        help::HelpCommand,
        key_focus::KeyFocus,
        layout::board_input::CameraKeys,
        links::Share,
        mode::{Mode, Navigate, Navigating},
        notices::{DismissNotices, Notices},
        profile::{Profile, Setting},
        questions::Questions,
        quitting::Quit,
        tabs::{ChooseProblem, Tabs},
    },
    stage::frame::Incoming,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Incoming::Keys, read);
}

/// The keys are routed one by one, so that each sees what the one before it did. After a key that leads to
/// another place, the others wait for the next frame, in which the states have changed.
fn read(
    world: &mut World,
    mut cursor: Local<MessageCursor<Press>>,
    mut waiting: Local<VecDeque<Press>>,
) -> Result {
    waiting.extend(cursor.read(world.resource()).cloned());
    while !world.contains_resource::<Navigating>()
        && let Some(press) = waiting.pop_front()
    {
        world.run_system_cached_with(route, press)?;
    }
    if !waiting.is_empty() {
        world.write_message(RequestRedraw);
    }
    Ok(())
}

fn route(
    In(press): In<Press>,
    mut commands: Commands,
    mut camera: ResMut<CameraKeys>,
    focus: Res<KeyFocus>,
    questions: Res<Questions>,
    notices: Res<Notices>,
    tabs: Res<Tabs>,
    mode: Res<State<Mode>>,
) {
    if press.meaning == Key::Shift && !press.down {
        commands.trigger(ShiftReleased);
    }
    if !press.down || questions.open().is_some() {
        return;
    }
    if focus.in_text_field && press.command_sign() == Some('v') {
        commands.trigger(ClipboardCommand::Paste(PasteInto::Field));
        return;
    }
    if !focus.captures_keys() {
        camera.note(press.place, if press.with.alt { press.heading() } else { None });
    }
    // On a Mac, Ctrl makes no shortcut of Kraj's, and must not make a move either.
    if press.with.alt || (press.with.ctrl && !press.with.command) {
        return;
    }
    if let Some(tab) = tabs.iter().find(|tab| tab.key == press.place) {
        if tab.mode == **mode {
            commands.trigger(ModeKey(press));
        } else {
            commands.trigger(Navigate::Mode(tab.mode));
        }
    } else if press.place == KeyCode::Escape && !notices.0.is_empty() {
        commands.trigger(DismissNotices);
    } else if use_key_anywhere(&press, &mut commands) || use_desktop_key(&press, &mut commands) {
        // The shell has used the key.
    } else if !belongs_to_widget(&press, &focus) {
        commands.run_system_cached_with(route_to_board, press);
    }
}

/// Obeys the keys that work even in a text field. Returns false for any other key.
fn use_key_anywhere(press: &Press, commands: &mut Commands) -> bool {
    if press.repeat {
        return false;
    }
    match (press.place, press.command_sign()) {
        (KeyCode::F1, _) => commands.trigger(HelpCommand::ToggleKeys),
        (KeyCode::F9, _) => commands.trigger(Share),
        (_, Some('o')) => commands.trigger(FileCommand::Open),
        (_, Some('s')) => commands.trigger(FileCommand::SaveCase),
        _ => return false,
    }
    true
}

/// Obeys the keys that a browser keeps for its tabs and its own zoom. Returns false for any other
/// key.
fn use_desktop_key(press: &Press, commands: &mut Commands) -> bool {
    if IN_BROWSER {
        return false;
    }
    match press.command_sign() {
        Some('1') => commands.trigger(ChooseProblem(Problem::Arduino)),
        Some('2') => commands.trigger(ChooseProblem(Problem::Snake)),
        Some('3') => commands.trigger(ChooseProblem(Problem::Pattern)),
        Some('+' | '=') => commands.trigger(Setting::ScaleText(10)),
        Some('-') => commands.trigger(Setting::ScaleText(-10)),
        Some('q') => commands.trigger(Quit),
        _ => return false,
    }
    true
}

fn belongs_to_widget(press: &Press, focus: &KeyFocus) -> bool {
    match press.place {
        // F5 runs whatever is being typed.
        KeyCode::F5 if focus.in_text_field => false,
        KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Escape if focus.on_widget => true,
        _ => focus.captures_keys(),
    }
}

fn route_to_board(
    In(press): In<Press>,
    mut commands: Commands,
    problem: Res<State<Problem>>,
    profile: Res<Profile>,
) {
    if press.with.command {
        match press.command_sign() {
            Some('v') if !press.repeat => {
                commands.trigger(ClipboardCommand::Paste(PasteInto::WhatFits))
            }
            Some('z') => commands.trigger(UndoKey),
            _ => commands.trigger(ModeShortcut(press)),
        }
        return;
    }
    let problem_after = |places| ChooseProblem(Problem::ALL[(**problem as usize + places) % 3]);
    match press.place {
        KeyCode::BracketRight if !press.repeat => commands.trigger(problem_after(1)),
        KeyCode::BracketLeft if !press.repeat => commands.trigger(problem_after(2)),
        KeyCode::KeyM if !press.repeat => commands.trigger(Setting::Muted(!profile.muted)),
        _ => commands.trigger(ModeKey(press)),
    }
}
