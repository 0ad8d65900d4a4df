//! The game's keys.

use bevy::prelude::*;

use super::{
    games::{AimCommand, GameCommand},
    levels::LevelCommand,
    pointer::MovePointer,
};
use crate::{
    case::arduino::Move,
    modes::play::{activity::Activity, comparison::ToggleComparison},
    shell::{
        key_focus::KeyFocus,
        keys::events::{ModeKey, ShiftReleased, UndoKey},
        profile::{Profile, Setting},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey_key.run_if(in_state(Activity::Arduino)))
        .add_observer(undo.run_if(in_state(Activity::Arduino)))
        .add_observer(|_: On<ShiftReleased>, mut commands: Commands| {
            commands.trigger(AimCommand::Hold(None))
        });
}

fn move_of(key: KeyCode) -> Option<Move> {
    use KeyCode::*;
    Move::from_digit(match key {
        Numpad1 | Digit1 | KeyZ | KeyB => 1,
        Numpad2 | Digit2 | KeyX | KeyJ | ArrowDown => 2,
        Numpad3 | Digit3 | KeyC | KeyN => 3,
        Numpad4 | Digit4 | KeyA | KeyH | ArrowLeft => 4,
        Numpad5 | Digit5 | KeyS | Space => 5,
        Numpad6 | Digit6 | KeyD | KeyL | ArrowRight => 6,
        Numpad7 | Digit7 | KeyQ | KeyY => 7,
        Numpad8 | Digit8 | KeyW | KeyK | ArrowUp => 8,
        Numpad9 | Digit9 | KeyE | KeyU => 9,
        _ => return None,
    })
}

fn obey_key(
    key: On<ModeKey>,
    mut commands: Commands,
    mut pointer: ResMut<MovePointer>,
    mut focus: ResMut<KeyFocus>,
    profile: Res<Profile>,
) {
    // A held key must not walk the player into a robot.
    if key.repeat {
        return;
    }
    match key.place {
        KeyCode::Backspace => commands.trigger(GameCommand::Undo),
        KeyCode::KeyT => commands.trigger(GameCommand::Hint),
        KeyCode::KeyG => commands.trigger(Setting::Guard(!profile.guard)),
        KeyCode::KeyI => commands.trigger(ToggleComparison),
        KeyCode::Home => commands.trigger(GameCommand::Rewind),
        KeyCode::KeyR => commands.trigger(GameCommand::Restart),
        KeyCode::KeyV => commands.trigger(GameCommand::Watch),
        KeyCode::Enter | KeyCode::NumpadEnter => commands.trigger(LevelCommand::Continue),
        other => {
            let Some(step) = move_of(other) else { return };
            pointer.has_moved = false;
            if key.with.shift {
                commands.trigger(AimCommand::Hold(Some(step)));
            } else {
                commands.trigger(GameCommand::Step(step));
            }
        }
    }
    focus.return_to_board();
}

fn undo(_: On<UndoKey>, mut commands: Commands, mut focus: ResMut<KeyFocus>) {
    commands.trigger(GameCommand::Undo);
    focus.return_to_board();
}
