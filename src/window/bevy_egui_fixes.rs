//! Workarounds for bevy_egui 0.42, whose keys and clipboard Kraj replaces.

use bevy::{
    a11y::ActionRequest, asset::AssetEventSystems, input::keyboard::Key as Meaning, prelude::*,
};
use bevy_egui::{
    EguiGlobalSettings, EguiInput, EguiOutput, EguiPostUpdateSet, EguiPreUpdateSet,
    egui::{
        Event, Key, Modifiers, OutputCommand, Plugin as _, Ui, UiBuilder,
        text_selection::LabelSelectionState,
    },
    helpers::{bevy_to_egui_key, bevy_to_egui_physical_key},
};

use crate::{
    case::read::decode,
    shell::{
        clipboard::{ClipboardCommand, PastedIntoField},
        key_focus::KeyFocus,
        keys::press::{Held, Press, ReadKeys},
        slots::Egui,
    },
    stage::frame::Frame,
};

pub(super) fn plugin(app: &mut App) {
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    let input =
        (pass_modifiers, pass_keys, pass_pastes, pass_reader_requests, forget_pointer).chain();
    app.add_systems(
        PreUpdate,
        input
            .after(ReadKeys)
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    )
    .add_systems(Update, (begin_selecting.before(Frame::Time), end_selecting.after(Frame::Present)))
    .add_systems(PostUpdate, copy.after(EguiPostUpdateSet::ProcessOutput))
    // Without this order, new glyphs may reach the graphics card a frame late, or after the window
    // has gone to sleep.
    .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}

/// Passes the modifier keys to egui. bevy_egui sends them in every frame, which would keep the
/// window awake: <https://github.com/vladbat00/bevy_egui/pull/505>
fn pass_modifiers(mut input: Single<&mut EguiInput>, held: Res<Held>, mut sent: Local<Modifiers>) {
    input.events.retain(|event| !matches!(event, Event::ModifiersChanged(_)));
    if std::mem::replace(&mut *sent, held.modifiers()) != *sent {
        input.events.push(Event::ModifiersChanged(*sent));
    }
}

/// Passes the keys to egui. bevy_egui gives each key the modifiers of the frame's end, so a quick
/// Ctrl+A would type an "a".
fn pass_keys(
    mut input: Single<&mut EguiInput>,
    mut presses: MessageReader<Press>,
    focus: Res<KeyFocus>,
) {
    for press @ &Press { down, with, .. } in presses.read() {
        // Some systems report AltGr as Ctrl with Alt.
        let types = down && (!with.command && !with.ctrl || with.alt);
        let shortcut = if with.alt { None } else { press.command_sign() };
        input.events.extend(match (&press.meaning, shortcut) {
            (_, Some('c')) if down => Some(Event::Copy),
            (_, Some('x')) if down => Some(Event::Cut),
            (Meaning::Character(text), _) if types && !text.contains(char::is_control) => {
                Some(Event::Text(text.to_string()))
            }
            (Meaning::Space, _) if types => Some(Event::Text(" ".into())),
            _ => None,
        });
        let physical_key = bevy_to_egui_physical_key(&press.place);
        let key = shortcut
            .and_then(|sign| Key::from_name(&sign.to_string()))
            .or(bevy_to_egui_key(&press.meaning));
        let (key, modifiers) = match key {
            // These keys drive the board, so they must not also press a button or move the focus.
            Some(Key::Space | Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown)
                if down && !focus.captures_keys() =>
            {
                continue;
            }
            // egui's arrows would go to whatever is nearest, also behind the menu.
            Some(Key::ArrowDown | Key::ArrowRight) if focus.in_menu => (Key::Tab, Modifiers::NONE),
            Some(Key::ArrowUp | Key::ArrowLeft) if focus.in_menu => (Key::Tab, Modifiers::SHIFT),
            Some(key) => (key, with),
            None => continue,
        };
        input.events.push(Event::Key {
            key,
            physical_key,
            pressed: down,
            repeat: false,
            modifiers,
        });
    }
}

/// Passes pasted text to egui. bevy_egui would read the clipboard during the frame, however long
/// that takes.
fn pass_pastes(mut input: Single<&mut EguiInput>, mut pastes: MessageReader<PastedIntoField>) {
    input.events.extend(pastes.read().map(|paste| Event::Paste(decode(paste.0.as_bytes()))));
}

/// bevy_egui shows a screen reader the controls, but does not pass on what the user does with them.
fn pass_reader_requests(
    mut input: Single<&mut EguiInput>,
    mut requests: MessageReader<ActionRequest>,
) {
    input
        .events
        .extend(requests.read().map(|request| Event::AccessKitActionRequest(request.0.clone())));
}

/// egui runs its plugins only within `run_ui`, which bevy_egui does not use for Kraj's context. Without
/// this one, the text of a label can be selected, but neither copied nor let go of.
fn begin_selecting(context: Res<Egui>) {
    let mut ui = Ui::new(context.0.clone(), "before the labels".into(), UiBuilder::new());
    context.with_plugin(|labels: &mut LabelSelectionState| labels.on_begin_pass(&mut ui));
}

fn end_selecting(context: Res<Egui>) {
    let mut ui = Ui::new(context.0.clone(), "after the labels".into(), UiBuilder::new());
    context.with_plugin(|labels: &mut LabelSelectionState| labels.on_end_pass(&mut ui));
}

fn copy(mut commands: Commands, output: Single<&EguiOutput>) {
    for command in &output.platform_output.commands {
        if let OutputCommand::CopyText(text) = command {
            commands.trigger(ClipboardCommand::Copy(text.clone()));
        }
    }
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
