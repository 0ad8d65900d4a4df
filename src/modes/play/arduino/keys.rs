//! The game's keys.

use bevy::prelude::*;

use super::{
    commands::{AimCommand, ArduinoCommand},
    pointer::MovePointer,
};
use crate::{
    case::arduino::Move,
    modes::play::{activity::Activity, games::keys::use_shared_key},
    shell::{
        key_focus::KeyFocus,
        keys::events::{ModeKey, ShiftReleased},
        profile::{Profile, Setting},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(use_arduino_key.run_if(in_state(Activity::Arduino))).add_observer(
        |_: On<ShiftReleased>, mut commands: Commands| commands.trigger(AimCommand::Hold(None)),
    );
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

fn use_arduino_key(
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
        KeyCode::KeyG => commands.trigger(Setting::Guard(!profile.guard)),
        KeyCode::Home => commands.trigger(ArduinoCommand::Rewind),
        _ if use_shared_key(&key, &mut commands) => {}
        other => {
            let Some(step) = move_of(other) else { return };
            pointer.has_moved = false;
            if key.with.shift {
                commands.trigger(AimCommand::Hold(Some(step)));
            } else {
                commands.trigger(ArduinoCommand::Step(step));
            }
        }
    }
    focus.return_to_board();
}
