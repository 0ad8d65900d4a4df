//! The keys that every game has.

use bevy::prelude::*;

use super::{commands::GameCommand, game::Game};
use crate::{
    modes::play::comparison::ToggleComparison,
    shell::{
        key_focus::KeyFocus,
        keys::events::{ModeKey, UndoKey},
    },
};

pub(super) fn plugin<G: Game>(app: &mut App) {
    app.add_observer(undo.run_if(in_state(G::ACTIVITY)));
}

/// A game calls this for a key that is not one of its own. Returns false if the key does nothing.
pub fn use_shared_key(key: &ModeKey, commands: &mut Commands) -> bool {
    match key.place {
        KeyCode::Backspace => commands.trigger(GameCommand::Undo),
        KeyCode::KeyR => commands.trigger(GameCommand::Restart),
        KeyCode::KeyT => commands.trigger(GameCommand::Hint),
        KeyCode::KeyV => commands.trigger(GameCommand::Watch),
        KeyCode::KeyI => commands.trigger(ToggleComparison),
        KeyCode::Enter | KeyCode::NumpadEnter => commands.trigger(GameCommand::Continue),
        _ => return false,
    }
    true
}

fn undo(_: On<UndoKey>, mut commands: Commands, mut focus: ResMut<KeyFocus>) {
    commands.trigger(GameCommand::Undo);
    focus.return_to_board();
}
