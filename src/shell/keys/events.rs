//! The keys that reach a mode. A mode observes them under `in_state`.

use bevy::prelude::*;

use super::press::Press;

/// A key that the shell has no use for went down, or repeats.
#[derive(Event, Deref)]
pub struct ModeKey(pub Press);

/// A key went down together with Ctrl, or Cmd on a Mac, and is none of the shell's shortcuts.
#[derive(Event, Deref)]
pub struct ModeShortcut(pub Press);

/// Ctrl+Z, or Cmd+Z on a Mac.
#[derive(Event)]
pub struct UndoKey;

#[derive(Event)]
pub struct ShiftReleased;
