//! The keys of the transport, for the modes that have one.

use bevy::prelude::*;

use super::{events::ModeShortcut, press::Press};
use crate::{
    stage::{camera::FitBoard, playback::Transport},
    widgets::transport::StepField,
};

/// Returns false if the key is none of the transport's.
pub fn use_key(press: &Press, commands: &mut Commands) -> bool {
    use KeyCode::*;
    let stride = if press.with.shift { 10 } else { 1 };
    match press.place {
        Space => commands.trigger(Transport::PlayOrPause),
        ArrowLeft => commands.trigger(Transport::Step(-stride)),
        ArrowRight => commands.trigger(Transport::Step(stride)),
        Home => commands.trigger(Transport::GoTo(0)),
        End => commands.trigger(Transport::GoTo(u64::MAX)),
        Minus | NumpadSubtract => commands.trigger(Transport::Slower),
        Equal | NumpadAdd => commands.trigger(Transport::Faster),
        KeyF => commands.trigger(FitBoard),
        KeyG => {
            commands.queue(|world: &mut World| world.resource_mut::<StepField>().start_typing())
        }
        _ => return false,
    }
    true
}

/// An observer: Ctrl with an arrow goes from event to event.
pub fn jump_to_event(shortcut: On<ModeShortcut>, mut commands: Commands) {
    match shortcut.place {
        KeyCode::ArrowLeft => commands.trigger(Transport::PreviousEvent),
        KeyCode::ArrowRight => commands.trigger(Transport::NextEvent),
        _ => {}
    }
}
