//! Replay's keys, and clicks on its board.

use bevy::prelude::*;

use super::replays::ReplayCommand;
use crate::{
    board::view::Hovered,
    case::Problem,
    shell::{
        keys::{events::ModeKey, transport_keys},
        layout::board_input::BoardInput,
        mode::Mode,
        slots::PanelOrder,
    },
    widgets::actions::Actions,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(use_replay_key.run_if(in_state(Mode::Replay)))
        .add_observer(transport_keys::jump_to_event.run_if(in_state(Mode::Replay)))
        .add_systems(
            Update,
            pick_match.run_if(in_state(Mode::Replay)).in_set(PanelOrder::OverBoard),
        );
}

fn use_replay_key(key: On<ModeKey>, mut commands: Commands, problem: Res<State<Problem>>) {
    if transport_keys::use_key(&key, &mut commands) {
        return;
    }
    let command = match key.place {
        KeyCode::KeyC => ReplayCommand::ToggleFollowing,
        KeyCode::KeyD => ReplayCommand::ShowDifference,
        KeyCode::KeyT => ReplayCommand::ToggleTeaching,
        KeyCode::KeyX if **problem == Problem::Snake => ReplayCommand::ToggleCompressedAxes,
        KeyCode::KeyP if **problem == Problem::Arduino => ReplayCommand::PlayFromHere,
        _ => return,
    };
    commands.trigger(command);
}

fn pick_match(input: Res<BoardInput>, hovered: Res<Hovered>, mut actions: ResMut<Actions>) {
    if input.clicked_cell.is_some()
        && hovered.entity.is_none()
        && let Some(segment) = hovered.segment
    {
        actions.send(ReplayCommand::PickMatch(segment));
    }
}
