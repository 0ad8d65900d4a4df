//! The editor's keys, and clicks on its board.

use bevy::prelude::*;

use super::{
    drawing::DrawCommand,
    drawings::{Drawings, EditorCommand},
};
use crate::{
    case::Problem,
    modes::play::activity::Activity,
    shell::{
        key_focus::KeyFocus,
        keys::events::{ModeKey, UndoKey},
        layout::board_input::BoardInput,
        slots::PanelOrder,
    },
    widgets::actions::Actions,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(use_editor_key.run_if(in_state(Activity::Editor)))
        .add_observer(undo.run_if(in_state(Activity::Editor)))
        .add_systems(
            Update,
            read_board.run_if(in_state(Activity::Editor)).in_set(PanelOrder::OverBoard),
        );
}

fn use_editor_key(
    key: On<ModeKey>,
    mut commands: Commands,
    mut focus: ResMut<KeyFocus>,
    drawings: Res<Drawings>,
    problem: Res<State<Problem>>,
) {
    if let Some(heading) = key.heading() {
        commands.trigger(DrawCommand::Nudge(heading));
    } else if key.repeat {
        return;
    } else {
        match key.place {
            KeyCode::Backspace => commands.trigger(DrawCommand::Undo),
            KeyCode::Space => {
                commands.trigger(DrawCommand::Choose(drawings.of(**problem).tool.other()))
            }
            KeyCode::Enter | KeyCode::NumpadEnter => commands.trigger(DrawCommand::Place),
            KeyCode::KeyP => commands.trigger(EditorCommand::Play),
            KeyCode::KeyV => commands.trigger(EditorCommand::Watch),
            _ => return,
        }
    }
    focus.return_to_board();
}

fn undo(_: On<UndoKey>, mut commands: Commands, mut focus: ResMut<KeyFocus>) {
    commands.trigger(DrawCommand::Undo);
    focus.return_to_board();
}

fn read_board(
    input: Res<BoardInput>,
    mut actions: ResMut<Actions>,
    drawings: Res<Drawings>,
    problem: Res<State<Problem>>,
) {
    if input.has_moved && input.is_hovered && drawings.of(**problem).cursor.is_some() {
        actions.send(DrawCommand::HideCursor);
    }
    if let Some(point) = input.clicked_cell {
        actions.send(DrawCommand::Click(point));
    }
}
