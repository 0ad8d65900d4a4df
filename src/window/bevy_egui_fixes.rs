//! Workarounds for bevy_egui 0.42.

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{
    EguiInput, EguiInputSet, EguiPostUpdateSet, EguiPreUpdateSet,
    egui::{Event, Key, Modifiers},
    input::ModifierKeysState,
};

use crate::{
    panel::{Forms, Paste},
    workbench::desk::EDITABLE_BYTES,
};

pub fn plugin(app: &mut App) {
    let filter =
        filter_events.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    let hold =
        hold_modifiers.after(EguiInputSet::InitReading).before(EguiInputSet::ReadBevyMessages);
    app.add_systems(PreUpdate, (hold.in_set(EguiPreUpdateSet::ProcessInput), filter));
    // Otherwise new glyphs may reach the graphics card a frame late, or after the window has gone to sleep.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}

/// Keys get the modifiers that are held at the frame's end, so a quick Ctrl+A would type an "a".
fn hold_modifiers(keys: Res<ButtonInput<KeyCode>>, mut state: ResMut<ModifierKeysState>) {
    let held = |pair: [KeyCode; 2]| keys.any_pressed(pair) || keys.any_just_released(pair);
    state.ctrl = held([KeyCode::ControlLeft, KeyCode::ControlRight]);
    state.win = held([KeyCode::SuperLeft, KeyCode::SuperRight]);
}

fn filter_events(
    mut input: Single<&mut EguiInput>,
    mut forms: ResMut<Forms>,
    mut sent: Local<Modifiers>,
) {
    input.events.retain(|event| match event {
        // Sent every frame, which would keep the window awake:
        // https://github.com/vladbat00/bevy_egui/pull/505
        Event::ModifiersChanged(now) => std::mem::replace(&mut *sent, *now) != *now,
        // A paste arrives as typed text, and laying a huge one out would freeze the editor.
        Event::Text(text) if text.len() > EDITABLE_BYTES => {
            forms.paste = Some(Paste::Case);
            false
        }
        // These drive the board, so they must not also press a button or move the focus.
        Event::Key { key, .. } if !forms.captures_keys => !matches!(
            key,
            Key::Space | Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown
        ),
        _ => true,
    });
}
