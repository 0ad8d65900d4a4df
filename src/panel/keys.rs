//! Keys, by their physical position, so that an IME or NumLock changes nothing.
//!
//! They are read as messages rather than as state, which keeps quick presses in order.

use bevy::{
    input::keyboard::{KeyboardFocusLost, KeyboardInput},
    prelude::{KeyCode::*, *},
};

use super::{Forms, board::CameraKeys};
use crate::{
    case::{Problem, arduino::Move, geometry::Heading, pattern::Role},
    play::search::Advice,
    view::Squeeze,
    workbench::{
        Activity, Command, Mode, Play, Stroke, Transport, Workbench, court::Motion, drawing::Tool,
    },
};

#[derive(Default)]
pub struct Held {
    command: bool,
    shift: bool,
    alt: bool,
}

pub fn read(
    mut presses: MessageReader<KeyboardInput>,
    mut focus_losses: MessageReader<KeyboardFocusLost>,
    mut sender: MessageWriter<Command>,
    mut forms: ResMut<Forms>,
    mut held: Local<Held>,
    bench: Res<Workbench>,
    squeeze: Res<Squeeze>,
) {
    if focus_losses.read().count() > 0 {
        *held = Held::default();
        sender.write(Play::Pause.into());
    }
    for press in presses.read() {
        let (key, down) = (press.key_code, press.state.is_pressed());
        match key {
            SuperLeft | SuperRight if cfg!(target_os = "macos") => held.command = down,
            ControlLeft | ControlRight if !cfg!(target_os = "macos") => held.command = down,
            ShiftLeft | ShiftRight => held.shift = down,
            AltLeft | AltRight => held.alt = down,
            _ => {}
        }
        if !down || bench.question.is_some() || forms.files.is_open() {
            continue;
        }
        if !forms.captures_keys && bench.mode != Mode::Judge {
            move_camera(key, &held, &mut forms.camera);
        }
        if held.alt {
            continue;
        }
        // A held key may run through a replay, but must not walk the player into a robot.
        let command = match bench.activity() {
            _ if !press.repeat && open_form(key, &held, &mut forms, &bench) => {
                Some(Play::Pause.into())
            }
            _ if let Some(command) = anywhere(key, &held, &bench) => Some(command),
            _ if forms.captures_keys
                || matches!(key, Enter | NumpadEnter | Escape) && forms.has_focus =>
            {
                None
            }
            Activity::Replay => replay(key, &held, &bench, &squeeze),
            Activity::Judge => judge(key),
            _ if held.command => (key == KeyZ).then_some(Play::Undo.into()),
            Activity::Draw if let Some(way) = arrow(key) => {
                Some(Play::Draw(Stroke::Nudge(way)).into())
            }
            _ if press.repeat => None,
            Activity::Chase => chase(key, &bench).or_else(|| any_game(key)),
            Activity::Hunt => hunt(key).or_else(|| any_game(key)),
            Activity::Draw => draw(key, &bench).or_else(|| any_game(key)),
        };
        // Once keys are playing again, Enter belongs to the game and not to the last button.
        if bench.mode == Mode::Play && !forms.captures_keys && command.is_some() {
            (forms.has_focus, forms.drops_focus) = (false, true);
        }
        sender.write_batch(command);
    }
}

fn arrow(key: KeyCode) -> Option<Heading> {
    Some(match key {
        ArrowRight | KeyD | Numpad6 => Heading::East,
        ArrowUp | KeyW | Numpad8 => Heading::North,
        ArrowLeft | KeyA | Numpad4 => Heading::West,
        ArrowDown | KeyS | Numpad2 => Heading::South,
        _ => return None,
    })
}

fn move_camera(key: KeyCode, held: &Held, camera: &mut CameraKeys) {
    match key {
        PageUp => camera.zooms += 1,
        PageDown => camera.zooms -= 1,
        _ if let Some(way) = arrow(key).filter(|_| held.alt) => {
            camera.pans = camera.pans.ahead(way, 1)
        }
        _ => {}
    }
}

/// Whether the key opened or closed something that only the panels know of.
fn open_form(key: KeyCode, held: &Held, forms: &mut Forms, bench: &Workbench) -> bool {
    match (key, held.command) {
        (F1, _) => forms.help ^= true,
        (KeyO, true) => forms.files.open(),
        (KeyS, true) => forms.wants_save = true,
        _ if forms.captures_keys => return false,
        (KeyV, true) => forms.wants_paste = true,
        (KeyG, false) if bench.activity() == Activity::Replay => forms.go_to.begin(),
        _ => return false,
    }
    true
}

fn anywhere(key: KeyCode, held: &Held, bench: &Workbench) -> Option<Command> {
    Some(match (key, held.command) {
        (F2, _) => Command::SelectMode(Mode::Replay),
        (F3, _) if bench.mode == Mode::Play && bench.problem == Problem::Arduino => {
            Play::DrawBoard(!bench.arcade.drawing_board).into()
        }
        (F3, _) => Command::SelectMode(Mode::Play),
        (F4, _) => Command::SelectMode(Mode::Judge),
        (Escape, _) if bench.notice.is_some() => Command::DismissNotice,
        (Digit1, true) => Command::SelectProblem(Problem::Arduino),
        (Digit2, true) => Command::SelectProblem(Problem::Snake),
        (Digit3, true) => Command::SelectProblem(Problem::Pattern),
        (Equal | NumpadAdd, true) => Command::ScaleText(10),
        (Minus | NumpadSubtract, true) => Command::ScaleText(-10),
        (KeyQ, true) => Command::Quit,
        _ => return None,
    })
}

fn replay(key: KeyCode, held: &Held, bench: &Workbench, squeeze: &Squeeze) -> Option<Command> {
    let stride = if held.shift { 10 } else { 1 };
    Some(match key {
        ArrowLeft if held.command => Transport::PreviousEvent.into(),
        ArrowRight if held.command => Transport::NextEvent.into(),
        _ if held.command => return None,
        Space => Transport::PlayOrPause.into(),
        ArrowLeft => Transport::Step(-stride).into(),
        ArrowRight => Transport::Step(stride).into(),
        Home => Transport::GoTo(0).into(),
        End => Transport::GoTo(u64::MAX).into(),
        Minus | NumpadSubtract => Transport::Slower.into(),
        Equal | NumpadAdd => Transport::Faster.into(),
        KeyF => Command::Fit,
        KeyC => Command::Follow(!bench.follow),
        KeyD => Command::ShowDifference,
        KeyT => Command::ToggleTeaching,
        KeyX if bench.problem == Problem::Snake => Command::Compress(!squeeze.active),
        KeyP if bench.problem == Problem::Arduino => Play::FromHere.into(),
        _ => return None,
    })
}

fn chase(key: KeyCode, bench: &Workbench) -> Option<Command> {
    let digit = match key {
        Numpad1 | Digit1 | KeyZ | KeyB => 1,
        Numpad2 | Digit2 | KeyX | KeyJ | ArrowDown => 2,
        Numpad3 | Digit3 | KeyC | KeyN => 3,
        Numpad4 | Digit4 | KeyA | KeyH | ArrowLeft => 4,
        Numpad5 | Digit5 | KeyS | Space => 5,
        Numpad6 | Digit6 | KeyD | KeyL | ArrowRight => 6,
        Numpad7 | Digit7 | KeyQ | KeyY => 7,
        Numpad8 | Digit8 | KeyW | KeyK | ArrowUp => 8,
        Numpad9 | Digit9 | KeyE | KeyU => 9,
        KeyT => return Some(Play::Hint.into()),
        KeyG => return Some(Play::Guard(!bench.profile.guard).into()),
        Home => {
            let Advice { last_chance, .. } = bench.arcade.game.as_ref()?.advice.as_ref()?;
            return Some(Play::BackTo((*last_chance)?).into());
        }
        _ => return None,
    };
    Some(Play::Step(Move::from_digit(digit)?).into())
}

fn hunt(key: KeyCode) -> Option<Command> {
    arrow(key).map(Play::Steer).or((key == Space).then_some(Play::RunOrPause)).map(Command::Play)
}

fn draw(key: KeyCode, bench: &Workbench) -> Option<Command> {
    let other = match bench.drawing().tool {
        Tool::Robot => Tool::Player,
        Tool::Player => Tool::Robot,
        Tool::Point(Role::Snake) => Tool::Point(Role::Trigger),
        Tool::Point(Role::Trigger) => Tool::Point(Role::Snake),
    };
    Some(Command::Play(match key {
        Space => Play::Draw(Stroke::Choose(other)),
        Enter | NumpadEnter => Play::Draw(Stroke::Place),
        KeyP if bench.problem == Problem::Arduino => Play::DrawnBoard,
        _ => return None,
    }))
}

fn judge(key: KeyCode) -> Option<Command> {
    Some(Command::Court(match key {
        F5 | Enter | NumpadEnter => Motion::Judge,
        Escape => Motion::Cancel,
        KeyV => Motion::Examine(0),
        _ => return None,
    }))
}

fn any_game(key: KeyCode) -> Option<Command> {
    Some(match key {
        Backspace => Play::Undo.into(),
        KeyR => Play::Restart.into(),
        Enter | NumpadEnter => Play::Continue.into(),
        KeyV => Play::Watch.into(),
        KeyF => Command::Fit,
        _ => return None,
    })
}
