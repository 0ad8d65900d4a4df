//! Keys and swipes steer the snake. It pauses whenever the player cannot steer.

use bevy::{input::keyboard::KeyboardFocusLost, prelude::*};

use super::rounds::{Rounds, SnakeCommand};
use crate::{
    modes::play::{activity::Activity, comparison::ToggleComparison},
    shell::{
        key_focus::KeyFocus,
        keys::events::{ModeKey, UndoKey},
        layout::board_input::BoardInput,
        slots::{Egui, PanelOrder, Sheets},
        touch::Touch,
    },
    stage::frame::Frame,
    widgets::actions::Actions,
};

pub(super) fn plugin(app: &mut App) {
    let pause_without_focus = pause.run_if(on_message::<KeyboardFocusLost>).before(Frame::Time);
    let over_board = (steer_by_swipes, pause_when_covered).in_set(PanelOrder::OverBoard);
    app.add_observer(use_steer_key.run_if(in_state(Activity::Steer)))
        .add_observer(undo.run_if(in_state(Activity::Steer)))
        .add_systems(OnExit(Activity::Steer), pause)
        .add_systems(Update, (pause_without_focus, over_board.run_if(in_state(Activity::Steer))));
}

fn use_steer_key(key: On<ModeKey>, mut commands: Commands, mut focus: ResMut<KeyFocus>) {
    if key.repeat {
        return;
    }
    match key.place {
        KeyCode::Backspace => commands.trigger(SnakeCommand::Undo),
        KeyCode::Space => commands.trigger(SnakeCommand::RunOrPause),
        KeyCode::KeyI => commands.trigger(ToggleComparison),
        KeyCode::KeyR => commands.trigger(SnakeCommand::Restart),
        KeyCode::KeyV => commands.trigger(SnakeCommand::Watch),
        KeyCode::Enter | KeyCode::NumpadEnter => commands.trigger(SnakeCommand::Continue),
        _ => {
            let Some(heading) = key.heading() else { return };
            commands.trigger(SnakeCommand::Steer(heading));
        }
    }
    focus.return_to_board();
}

fn undo(_: On<UndoKey>, mut commands: Commands, mut focus: ResMut<KeyFocus>) {
    commands.trigger(SnakeCommand::Undo);
    focus.return_to_board();
}

fn steer_by_swipes(
    mut touch: ResMut<Touch>,
    mut actions: ResMut<Actions>,
    context: Res<Egui>,
    input: Res<BoardInput>,
) {
    let swipes = touch.swipes(&context, input.rect);
    if !input.is_pinching {
        for heading in swipes {
            actions.send(SnakeCommand::Steer(heading));
        }
    }
}

fn pause(mut rounds: ResMut<Rounds>) {
    rounds.current.pause();
}

fn pause_when_covered(mut rounds: ResMut<Rounds>, focus: Res<KeyFocus>, sheets: Single<&Sheets>) {
    if focus.is_covered || sheets.open.is_some() {
        rounds.current.pause();
    }
}
