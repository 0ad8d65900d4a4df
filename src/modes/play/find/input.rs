//! The stencil follows the keys, the pointer or a finger.

use bevy::prelude::*;

use super::{commands::FindCommand, find_game::FindGame};
use crate::{
    modes::play::{
        activity::Activity,
        games::{commands::GameCommand, keys::use_shared_key, open_game::OpenGame},
    },
    shell::{
        key_focus::KeyFocus, keys::events::ModeKey, layout::board_input::BoardInput,
        slots::PanelOrder, touch::Touch,
    },
    widgets::actions::Actions,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(use_find_key.run_if(in_state(Activity::Find))).add_systems(
        Update,
        read_board.run_if(in_state(Activity::Find)).in_set(PanelOrder::OverBoard),
    );
}

fn use_find_key(
    key: On<ModeKey>,
    mut commands: Commands,
    mut focus: ResMut<KeyFocus>,
    open: Res<OpenGame<FindGame>>,
) {
    if let Some(heading) = key.heading() {
        commands.trigger(FindCommand::Nudge(heading));
    } else if key.repeat {
        return;
    } else if key.is_enter() {
        if open.game.sweep.is_none() {
            commands.trigger(FindCommand::Lay);
        } else if open.game.is_sweeping() {
            commands.trigger(FindCommand::SkipSweep);
        } else {
            commands.trigger(GameCommand::Continue);
        }
    } else {
        match key.place {
            KeyCode::Space => commands.trigger(FindCommand::Rotate),
            KeyCode::KeyC => commands.trigger(FindCommand::Finish),
            _ if use_shared_key(&key, &mut commands) => {}
            _ => return,
        }
    }
    focus.return_to_board();
}

/// A finger only moves the stencil, because it hides the place that it touches.
fn read_board(
    mut actions: ResMut<Actions>,
    input: Res<BoardInput>,
    touch: Res<Touch>,
    open: Res<OpenGame<FindGame>>,
) {
    let (Some(at), game) = (input.pointed, &open.game) else { return };
    if input.is_pinching {
        return;
    }
    if input.has_moved || (touch.is_used && input.is_clicked) {
        actions.send(FindCommand::MoveTo(game.stencil.centre_for(&game.case.trigger, at.x, at.y)));
    }
    if touch.is_used {
        return;
    }
    if input.is_right_clicked {
        actions.send(FindCommand::Rotate);
    } else if input.is_clicked || input.is_dropped {
        actions.send(FindCommand::Lay);
    }
}
