//! What Play shows. That follows from the problem, but the arduino has both a game and an editor.

use bevy::prelude::*;

use crate::{
    case::Problem,
    shell::{
        keys::events::ModeKey,
        mode::{Mode, Navigate},
    },
};

/// This key leads to Play. Within Play, it switches between the arduino's game and its editor.
pub const TAB_KEY: KeyCode = KeyCode::F3;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<ArduinoView>()
        .add_computed_state::<Activity>()
        .add_observer(open_editor)
        .add_observer(close_editor)
        .add_observer(switch_by_key.run_if(in_state(Mode::Play)));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Activity {
    Arduino,
    Snake,
    Editor,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ArduinoView {
    #[default]
    Game,
    Editor,
}

impl ComputedStates for Activity {
    type SourceStates = (Mode, Problem, ArduinoView);
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute((mode, problem, view): (Mode, Problem, ArduinoView)) -> Option<Self> {
        if mode != Mode::Play {
            return None;
        }
        Some(match (problem, view) {
            (Problem::Arduino, ArduinoView::Game) => Self::Arduino,
            (Problem::Snake, _) => Self::Snake,
            (Problem::Arduino, ArduinoView::Editor) | (Problem::Pattern, _) => Self::Editor,
        })
    }
}

/// Shows the editor for the arduino's board.
#[derive(Event)]
pub struct OpenEditor;

fn open_editor(_: On<OpenEditor>, mut commands: Commands) {
    commands.set_state(ArduinoView::Editor);
    commands.trigger(Navigate::Back(Mode::Play, Problem::Arduino));
}

/// Choosing a mode, Play included, leads back from the editor to the game.
fn close_editor(to: On<Navigate>, mut view: ResMut<NextState<ArduinoView>>) {
    if matches!(*to, Navigate::Mode(_) | Navigate::To(..)) {
        view.set(ArduinoView::Game);
    }
}

fn switch_by_key(key: On<ModeKey>, mut commands: Commands, activity: Res<State<Activity>>) {
    if key.place != TAB_KEY {
        return;
    }
    if **activity == Activity::Arduino {
        commands.trigger(OpenEditor);
    } else {
        commands.trigger(Navigate::Mode(Mode::Play));
    }
}
