//! Where the user is: in which mode, and on which problem.

use bevy::{
    prelude::*,
    state::state::{FreelyMutableState, StateTransitionSystems},
    window::RequestRedraw,
};
use serde::{Deserialize, Serialize};

use crate::{case::Problem, stage::camera::FitBoard, widgets::actions::Action};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Mode>()
        .insert_state(Problem::Arduino)
        .add_observer(navigate)
        .add_systems(StateTransition, arrive.after(StateTransitionSystems::EnterSchedules));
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

/// Leads to another place. The states change before the next `Update`, so a command that needs the new
/// place must wait for it with [`on_arrival`].
#[derive(Event, Clone, Copy)]
pub enum Navigate {
    Mode(Mode),
    Problem(Problem),
    To(Mode, Problem),
    /// Returns to a mode as an earlier visit left it.
    Back(Mode, Problem),
}

/// This exists from a [`Navigate`] until the states have changed. It holds the commands that wait for that.
#[derive(Resource, Default)]
pub struct Navigating(Vec<Action>);

/// Triggers a command once the states have changed.
pub fn on_arrival(command: impl Into<Action>) -> impl Command {
    let action = command.into();
    move |world: &mut World| world.get_resource_or_init::<Navigating>().0.push(action)
}

fn navigate(to: On<Navigate>, mut commands: Commands) {
    match *to {
        Navigate::Mode(mode) => commands.set_state_if_neq(mode),
        Navigate::Problem(problem) => commands.set_state_if_neq(problem),
        Navigate::To(mode, problem) | Navigate::Back(mode, problem) => {
            commands.set_state_if_neq(mode);
            commands.set_state_if_neq(problem);
        }
    }
    commands.queue(on_arrival(FitBoard));
    commands.write_message(RequestRedraw);
}

fn arrive(world: &mut World) {
    let Some(Navigating(actions)) = world.remove_resource() else { return };
    for action in actions {
        action.trigger(world);
    }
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
