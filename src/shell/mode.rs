//! Where the user is: in which mode, and on which problem.

use bevy::{prelude::*, state::state::FreelyMutableState};
use serde::{Deserialize, Serialize};

use crate::{case::Problem, stage::camera::FitBoard};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Mode>().insert_state(Problem::Arduino).add_observer(navigate);
}

/// The names of the variants are stored with the user's work.
#[derive(
    States,
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Opening,
    Play,
    Replay,
    Learn,
    Judge,
}

impl States for Problem {}
impl FreelyMutableState for Problem {}

#[derive(Event, Clone, Copy)]
pub enum Navigate {
    Mode(Mode),
    Problem(Problem),
    To(Mode, Problem),
    /// Returns to a mode as an earlier visit left it.
    Back(Mode, Problem),
}

fn navigate(
    to: On<Navigate>,
    mut commands: Commands,
    mode: Res<State<Mode>>,
    problem: Res<State<Problem>>,
) {
    let (mode, problem) = match *to {
        Navigate::Mode(mode) => (mode, **problem),
        Navigate::Problem(problem) => (**mode, problem),
        Navigate::To(mode, problem) | Navigate::Back(mode, problem) => (mode, problem),
    };
    commands.set_state_if_neq(mode);
    commands.set_state_if_neq(problem);
    // The states change at once, because the next key of this frame is already meant for the new mode.
    commands.run_schedule(StateTransition);
    commands.trigger(FitBoard);
}

pub trait StateEntities {
    /// Spawns an entity with these components whenever a state is entered, and despawns it afterwards.
    /// This is how the mode in front tells the shell of its help, its sheets and the like.
    fn spawn_while_in(&mut self, state: impl States, components: impl Bundle + Clone) -> &mut Self;
}

impl StateEntities for App {
    fn spawn_while_in(&mut self, state: impl States, components: impl Bundle + Clone) -> &mut Self {
        self.add_systems(OnEnter(state.clone()), move |mut commands: Commands| {
            commands.spawn((components.clone(), DespawnOnExit(state.clone())));
        })
    }
}
