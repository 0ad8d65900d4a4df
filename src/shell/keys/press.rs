//! Turns key messages into presses that know their modifiers.
//!
//! Messages keep quick presses in order, which the state of the keys does not. Modifiers and
//! shortcuts go by what a key means, so any layout or remapping works; game keys go by its place.

use bevy::{
    input::{
        InputSystems,
        keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    },
    prelude::*,
};
use bevy_egui::egui::Modifiers;

use crate::{case::geometry::Heading, platform::system};

/// Windows reports a false release of Shift just before a key of the numpad. The key follows within
/// this many seconds.
const FAKE_RELEASE: f64 = 0.03;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Held>()
        .add_message::<Press>()
        .add_systems(PreUpdate, read.after(InputSystems).in_set(ReadKeys));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReadKeys;

/// A key has gone down or up.
#[derive(Message, Clone)]
pub struct Press {
    pub place: KeyCode,
    pub meaning: Key,
    pub down: bool,
    pub repeat: bool,
    pub with: Modifiers,
}

impl Press {
    /// The sign of the shortcut that this press makes with Ctrl, or with Cmd on a Mac.
    pub fn command_sign(&self) -> Option<char> {
        if self.with.command { self.shortcut() } else { None }
    }

    /// The way that an arrow key, one of WASD or a key of the numpad points.
    pub fn heading(&self) -> Option<Heading> {
        use KeyCode::*;
        match self.place {
            ArrowRight | KeyD | Numpad6 => Some(Heading::East),
            ArrowUp | KeyW | Numpad8 => Some(Heading::North),
            ArrowLeft | KeyA | Numpad4 => Some(Heading::West),
            ArrowDown | KeyS | Numpad2 => Some(Heading::South),
            _ => None,
        }
    }

    pub fn is_enter(&self) -> bool {
        matches!(self.place, KeyCode::Enter | KeyCode::NumpadEnter)
    }

    /// What the key stands for in a shortcut. A layout with no Latin letters, or with signs on the
    /// row of digits, has them in their usual places.
    pub fn shortcut(&self) -> Option<char> {
        let typed =
            if let Key::Character(text) = &self.meaning { text.chars().next() } else { None };
        let usual = || {
            let name = format!("{:?}", self.place);
            ["Key", "Digit"].iter().find_map(|kind| name.strip_prefix(kind)?.chars().next())
        };
        let known = typed.filter(|sign| sign.is_ascii_alphanumeric() || "+-=".contains(*sign));
        let fallback = || {
            usual().filter(|usual| usual.is_ascii_digit() || typed.is_none_or(|it| !it.is_ascii()))
        };
        known.or_else(fallback).map(|sign| sign.to_ascii_lowercase())
    }
}

/// The modifier keys that are down. Each is kept by its place, because a key may be reported with
/// another meaning when it is released.
#[derive(Resource, Default)]
pub struct Held(Vec<(KeyCode, Key)>);

impl Held {
    pub fn modifiers(&self) -> Modifiers {
        let held = |meaning: Key| self.0.iter().any(|key| key.1 == meaning);
        let (ctrl, mac_cmd) = (held(Key::Control), system::is_apple() && held(Key::Super));
        let command = if system::is_apple() { mac_cmd } else { ctrl };
        Modifiers { alt: held(Key::Alt), ctrl, shift: held(Key::Shift), mac_cmd, command }
    }
}

fn read(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_losses: MessageReader<KeyboardFocusLost>,
    mut presses: MessageWriter<Press>,
    mut held: ResMut<Held>,
    mut shift_released_at: Local<Option<f64>>,
    time: Res<Time<Real>>,
) {
    if focus_losses.read().count() > 0 {
        held.0.clear();
    }
    for key in keys.read() {
        let (place, meaning, down) =
            (key.key_code, key.logical_key.clone(), key.state.is_pressed());
        held.0.retain(|key| key.0 != place);
        if down && matches!(meaning, Key::Control | Key::Shift | Key::Alt | Key::Super) {
            held.0.push((place, meaning.clone()));
        }
        // For Shift with the numpad, Windows reports Shift as let go and then the key as an arrow.
        let mut with = held.modifiers();
        let just_released =
            shift_released_at.take().is_some_and(|at| time.elapsed_secs_f64() - at < FAKE_RELEASE);
        with.shift |= just_released
            && format!("{place:?}").starts_with("Numpad")
            && !matches!(meaning, Key::Character(_));
        if meaning == Key::Shift && !down {
            *shift_released_at = Some(time.elapsed_secs_f64());
        }
        presses.write(Press { place, meaning, down, repeat: key.repeat, with });
    }
}
