//! Workarounds for bevy_egui 0.42.

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{
    EguiInput, EguiInputSet, EguiPostUpdateSet, EguiPreUpdateSet,
    egui::{Event, Key, Modifiers},
    input::ModifierKeysState,
};

use crate::{panel::Forms, workbench::desk::EDITABLE_BYTES};

pub fn plugin(app: &mut App) {
    let filter = (filter_events, forget_pointer)
        .after(EguiPreUpdateSet::ProcessInput)
        .before(EguiPreUpdateSet::BeginPass);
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
    state.shift = held([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
    state.win = held([KeyCode::SuperLeft, KeyCode::SuperRight]);
}

/// egui is not told when the mouse leaves, so a hover's label would stay. A drag goes on outside.
fn forget_pointer(
    mut input: Single<&mut EguiInput>,
    mut leavings: MessageReader<CursorLeft>,
    buttons: Res<ButtonInput<MouseButton>>,
) {
    if leavings.read().count() > 0 && buttons.get_pressed().len() == 0 {
        input.events.push(Event::PointerGone);
    }
}

fn filter_events(
    mut input: Single<&mut EguiInput>,
    mut forms: ResMut<Forms>,
    mut sent: Local<Modifiers>,
) {
    input.events.retain_mut(|event| match event {
        // Sent every frame, which would keep the window awake:
        // https://github.com/vladbat00/bevy_egui/pull/505
        Event::ModifiersChanged(now) => std::mem::replace(&mut *sent, *now) != *now,
        // A paste arrives as typed text, and laying a huge one out would freeze the editor.
        Event::Text(text) if text.len() > EDITABLE_BYTES => {
            forms.wants_paste = true;
            false
        }
        // These drive the board, so they must not also press a button or move the focus.
        Event::Key { key, .. } if !forms.captures_keys => !matches!(
            key,
            Key::Space | Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown
        ),
        // egui's arrows would go to whatever is nearest, also behind the menu.
        Event::Key { key, modifiers, .. } if forms.in_menu => {
            match key {
                Key::ArrowDown | Key::ArrowRight => {
                    (*key, *modifiers) = (Key::Tab, Modifiers::NONE)
                }
                Key::ArrowUp | Key::ArrowLeft => (*key, *modifiers) = (Key::Tab, Modifiers::SHIFT),
                _ => {}
            }
            true
        }
        _ => true,
    });
}
