//! What each key does.

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost},
    prelude::{KeyCode::*, *},
};

use super::{
    forms::{Forms, GoTo},
    keyboard::Press,
    screen::Action,
};
use crate::{
    app::{
        arduino_game::{GameCommand, TakeOver},
        clipboard::ClipboardCommand,
        drawing::DrawingCommand,
        frame::Frame,
        judging::JudgeCommand,
        learning::LessonCommand,
        levels::LevelCommand,
        notices::DismissNotices,
        overview::Overview,
        picture::{Stroke, Tool},
        playback::Transport,
        profile::Setting,
        quitting::Quit,
        replay::ReplayCommand,
        sharing::Share,
        snake_game::SnakeCommand,
        states::{Activity, Mode, Navigate},
    },
    case::{Problem, arduino::Move, geometry::Heading, pattern::Role},
    platform::IN_BROWSER,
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
        return commands.trigger(ClipboardCommand::PasteIntoField);
    } else if forms.files.is_open() {
        return;
    }
    if !forms.captures_keys && app.mode() != Mode::Judge {
        forms.camera.zooms += i32::from(key == PageUp) - i32::from(key == PageDown);
        if let Some(way) = arrow(key).filter(|_| with.alt) {
            forms.camera.pans = forms.camera.pans.ahead(way, 1);
        }
    }
    let action = match app.activity() {
        _ if with.alt => None,
        _ if !press.repeat && open_form(&press, &mut forms, &app) => None,
        _ if let Some(action) = anywhere(&press, &app) => Some(action),
        Activity::Judging if key == F5 && forms.in_text_field => judge(key),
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
            Some('v') if !press.repeat => Some(ClipboardCommand::Paste.into()),
            Some('z') => undo(&app),
            _ => None,
        },
        _ if matches!(key, BracketLeft | BracketRight) && !press.repeat => {
            let next = app.problem() as usize + if key == BracketRight { 1 } else { 2 };
            Some(Navigate::Problem(Problem::ALL[next % 3]).into())
        }
        _ if key == KeyM && !press.repeat => Some(Setting::Muted(!app.profile.muted).into()),
        Activity::Replay | Activity::Learning if let Some(action) = transport(key, with.shift) => {
            Some(action)
        }
        Activity::Replay => replay(key, &app),
        Activity::Learning => lesson(key, &app),
        Activity::Judging if key == KeyP => {
            forms.statement = true;
            None
        }
        Activity::Judging => judge(key),
        Activity::Drawing if let Some(way) = arrow(key) => Some(Stroke::Nudge(way).into()),
        // A held key may run through a replay, but must not walk the player into a robot.
        _ if press.repeat => None,
        Activity::Title => title(&press),
        _ if key == Backspace => undo(&app),
        _ if key == KeyF => Some(ReplayCommand::Fit.into()),
        Activity::ArduinoGame if let Some(step) = keypad(key) => {
            (forms.previewed_key, forms.pointer_moved) = (with.shift.then_some(step), false);
            (!with.shift).then_some(GameCommand::Step(step).into())
        }
        Activity::ArduinoGame => arduino_game(key, &app),
        Activity::SnakeGame => snake_game(key),
        Activity::Drawing => drawing(key, &app),
    };
    if let Some(action) = action {
        // Once keys are playing again, Enter belongs to the game and not to the last button.
        if matches!(app.mode(), Mode::Title | Mode::Play | Mode::Draw) && !forms.captures_keys {
            (forms.has_focus, forms.drops_focus) = (false, true);
        }
        commands.queue(action);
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

fn keypad(key: KeyCode) -> Option<Move> {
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

fn anywhere(press: &Press, app: &Overview) -> Option<Action> {
    Some(match (press.place, press.shortcut().filter(|_| press.with.command)) {
        (F2, _) => Navigate::Mode(Mode::Replay).into(),
        (F3, _) if app.activity() == Activity::ArduinoGame => Navigate::Mode(Mode::Draw).into(),
        (F3, _) => Navigate::Mode(Mode::Play).into(),
        (F6, _) => Navigate::Mode(Mode::Learn).into(),
        (F4, _) => Navigate::Mode(Mode::Judge).into(),
        (Escape, _) if !app.notices.0.is_empty() => DismissNotices.into(),
        (F9, _) if !press.repeat => Share.into(),
        // A browser keeps these for its tabs and its own zoom.
        _ if IN_BROWSER => return None,
        (_, Some('1')) => Navigate::Problem(Problem::Arduino).into(),
        (_, Some('2')) => Navigate::Problem(Problem::Snake).into(),
        (_, Some('3')) => Navigate::Problem(Problem::Pattern).into(),
        (_, Some('+' | '=')) => Setting::ScaleText(10).into(),
        (_, Some('-')) => Setting::ScaleText(-10).into(),
        (_, Some('q')) => Quit.into(),
        _ => return None,
    })
}

fn undo(app: &Overview) -> Option<Action> {
    Some(match app.activity() {
        Activity::ArduinoGame => GameCommand::Undo.into(),
        Activity::SnakeGame => SnakeCommand::Undo.into(),
        Activity::Drawing => Stroke::Undo.into(),
        _ => return None,
    })
}

/// Any key plays, but for those that only prepare another.
fn title(press: &Press) -> Option<Action> {
    let prepares = matches!(
        press.meaning,
        Key::Tab | Key::Shift | Key::Control | Key::Alt | Key::Super | Key::NumLock
    );
    (!prepares).then(|| Navigate::Mode(Mode::Play).into())
}

fn transport(key: KeyCode, with_shift: bool) -> Option<Action> {
    let stride = if with_shift { 10 } else { 1 };
    Some(match key {
        Space => Transport::PlayOrPause.into(),
        ArrowLeft => Transport::Step(-stride).into(),
        ArrowRight => Transport::Step(stride).into(),
        Home => Transport::GoTo(0).into(),
        End => Transport::GoTo(u64::MAX).into(),
        Minus | NumpadSubtract => Transport::Slower.into(),
        Equal | NumpadAdd => Transport::Faster.into(),
        KeyF => ReplayCommand::Fit.into(),
        _ => return None,
    })
}

fn lesson(key: KeyCode, app: &Overview) -> Option<Action> {
    let digits = [
        [Digit1, Numpad1],
        [Digit2, Numpad2],
        [Digit3, Numpad3],
        [Digit4, Numpad4],
        [Digit5, Numpad5],
    ];
    Some(Action::from(match key {
        KeyQ => LessonCommand::Ask(app.lessons.skips_questions),
        Enter | NumpadEnter if app.lesson().shown().is_none() => LessonCommand::OpenDefault,
        Enter | NumpadEnter => LessonCommand::Show,
        _ => LessonCommand::Predict(digits.iter().position(|keys| keys.contains(&key))?),
    }))
}

fn replay(key: KeyCode, app: &Overview) -> Option<Action> {
    Some(match key {
        KeyC => ReplayCommand::Follow(!app.replays.follow).into(),
        KeyD => ReplayCommand::ShowDifference.into(),
        KeyT => ReplayCommand::ToggleTeaching.into(),
        KeyX if app.problem() == Problem::Snake => {
            ReplayCommand::Compress(!app.is_compressed()).into()
        }
        KeyP if app.problem() == Problem::Arduino => TakeOver::FromHere.into(),
        _ => return None,
    })
}

fn arduino_game(key: KeyCode, app: &Overview) -> Option<Action> {
    Some(match key {
        KeyT => GameCommand::Hint.into(),
        KeyG => Setting::Guard(!app.profile.guard).into(),
        Home => GameCommand::Rewind.into(),
        KeyR => GameCommand::Restart.into(),
        KeyV => GameCommand::Watch.into(),
        Enter | NumpadEnter => LevelCommand::Continue.into(),
        _ => return None,
    })
}

fn snake_game(key: KeyCode) -> Option<Action> {
    Some(Action::from(match key {
        Space => SnakeCommand::RunOrPause,
        KeyR => SnakeCommand::Restart,
        KeyV => SnakeCommand::Watch,
        Enter | NumpadEnter => SnakeCommand::Continue,
        _ => SnakeCommand::Steer(arrow(key)?),
    }))
}

fn drawing(key: KeyCode, app: &Overview) -> Option<Action> {
    let other = match app.drawing().tool {
        Tool::Robot => Tool::Player,
        Tool::Player => Tool::Robot,
        Tool::Point(Role::Snake) => Tool::Point(Role::Trigger),
        Tool::Point(Role::Trigger) => Tool::Point(Role::Snake),
    };
    Some(match key {
        Space => Stroke::Choose(other).into(),
        Enter | NumpadEnter => Stroke::Place.into(),
        KeyP => DrawingCommand::Play.into(),
        KeyV => DrawingCommand::Watch.into(),
        _ => return None,
    })
}

fn judge(key: KeyCode) -> Option<Action> {
    Some(Action::from(match key {
        F5 | Enter | NumpadEnter => JudgeCommand::Judge,
        Escape => JudgeCommand::Cancel,
        KeyV => JudgeCommand::Examine(0),
        _ => return None,
    }))
}
