//! What each key means, in each activity.

use bevy::{
    input::keyboard::Key,
    prelude::{KeyCode, KeyCode::*},
};

use super::{keyboard::Press, screen::Action};
use crate::{
    app::{
        arduino_game::{GameCommand, TakeOver},
        drawing::DrawingCommand,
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
        sources::SourceCommand,
        states::{Activity, Mode, Navigate},
    },
    case::{Problem, arduino::Move, geometry::Heading, pattern::Role},
    platform::IN_BROWSER,
};

pub fn arrow(key: KeyCode) -> Option<Heading> {
    Some(match key {
        ArrowRight | KeyD | Numpad6 => Heading::East,
        ArrowUp | KeyW | Numpad8 => Heading::North,
        ArrowLeft | KeyA | Numpad4 => Heading::West,
        ArrowDown | KeyS | Numpad2 => Heading::South,
        _ => return None,
    })
}

pub fn keypad(key: KeyCode) -> Option<Move> {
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

pub fn anywhere(press: &Press, app: &Overview) -> Option<Action> {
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

pub fn undo(app: &Overview) -> Option<Action> {
    Some(match app.activity() {
        Activity::ArduinoGame => GameCommand::Undo.into(),
        Activity::SnakeGame => SnakeCommand::Undo.into(),
        Activity::Drawing => Stroke::Undo.into(),
        Activity::Judging => SourceCommand::Undo.into(),
        _ => return None,
    })
}

/// Enter continues unfinished work. Any other key plays, but for those that only prepare another.
pub fn title(press: &Press, app: &Overview) -> Option<Action> {
    if let (Enter | NumpadEnter, Some((mode, problem))) = (press.place, app.unfinished.0) {
        return Some(Navigate::To(mode, problem).into());
    }
    let prepares = matches!(
        press.meaning,
        Key::Tab | Key::Shift | Key::Control | Key::Alt | Key::Super | Key::NumLock
    );
    (!prepares).then(|| Navigate::Mode(Mode::Play).into())
}

pub fn transport(key: KeyCode, with_shift: bool) -> Option<Action> {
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

pub fn lesson(key: KeyCode, app: &Overview) -> Option<Action> {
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

pub fn replay(key: KeyCode, app: &Overview) -> Option<Action> {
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

pub fn arduino_game(key: KeyCode, app: &Overview) -> Option<Action> {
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

pub fn snake_game(key: KeyCode) -> Option<Action> {
    Some(Action::from(match key {
        Space => SnakeCommand::RunOrPause,
        KeyR => SnakeCommand::Restart,
        KeyV => SnakeCommand::Watch,
        Enter | NumpadEnter => SnakeCommand::Continue,
        _ => SnakeCommand::Steer(arrow(key)?),
    }))
}

pub fn drawing(key: KeyCode, app: &Overview) -> Option<Action> {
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

pub fn judge(key: KeyCode) -> Option<Action> {
    Some(Action::from(match key {
        F5 | Enter | NumpadEnter => JudgeCommand::Judge,
        Escape => JudgeCommand::Cancel,
        KeyV => JudgeCommand::Examine(0),
        _ => return None,
    }))
}
