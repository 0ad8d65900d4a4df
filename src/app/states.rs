//! Where the user is: the mode, the problem, and the activity that the two make.

use bevy::{prelude::*, state::state::FreelyMutableState};
use serde::{Deserialize, Serialize};

use super::scene::Framing;
use crate::case::Problem;

pub(super) fn plugin(app: &mut App) {
    app.insert_state(Mode::Title)
        .insert_state(Problem::Arduino)
        .add_computed_state::<Activity>()
        .add_observer(navigate);
    // So that commands given before the first frame find an activity.
    app.world_mut().run_schedule(StateTransition);
}

/// Its names are stored with the user's work.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Title,
    Play,
    Draw,
    Replay,
    Learn,
    Judge,
}

impl Mode {
    /// Where a case that is opened from here is shown.
    pub fn for_a_case(self) -> Self {
        if self == Self::Learn { self } else { Self::Replay }
    }
}

impl States for Problem {}
impl FreelyMutableState for Problem {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Activity {
    Title,
    ArduinoGame,
    SnakeGame,
    Drawing,
    Replay,
    Learning,
    Judging,
}

impl ComputedStates for Activity {
    type SourceStates = (Mode, Problem);
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(sources: (Mode, Problem)) -> Option<Self> {
        Some(match sources {
            (Mode::Title, _) => Self::Title,
            (Mode::Replay, _) => Self::Replay,
            (Mode::Learn, _) => Self::Learning,
            (Mode::Judge, _) => Self::Judging,
            (Mode::Play, Problem::Arduino) => Self::ArduinoGame,
            (Mode::Play | Mode::Draw, Problem::Snake) => Self::SnakeGame,
            (Mode::Play | Mode::Draw, _) => Self::Drawing,
        })
    }
}

#[derive(Event, Clone, Copy)]
pub enum Navigate {
    Mode(Mode),
    Problem(Problem),
    To(Mode, Problem),
}

fn navigate(
    to: On<Navigate>,
    mut commands: Commands,
    mode: Res<State<Mode>>,
    problem: Res<State<Problem>>,
) {
    let (mode, problem) = match *to {
        Navigate::Mode(mode) => (mode, **problem),
        Navigate::Problem(problem) if **mode == Mode::Title => (Mode::Play, problem),
        Navigate::Problem(problem) => (**mode, problem),
        Navigate::To(mode, problem) => (mode, problem),
    };
    commands.set_state(mode);
    commands.set_state(problem);
    // At once, because the next key of this frame is already meant for the new activity.
    commands.run_schedule(StateTransition);
    commands.write_message(Framing::Fit);
}

/// One for each problem, so that switching loses nothing.
#[derive(Default)]
pub struct PerProblem<T>(pub [T; 3]);

impl<T> std::ops::Index<Problem> for PerProblem<T> {
    type Output = T;

    fn index(&self, problem: Problem) -> &T {
        &self.0[problem as usize]
    }
}

impl<T> std::ops::IndexMut<Problem> for PerProblem<T> {
    fn index_mut(&mut self, problem: Problem) -> &mut T {
        &mut self.0[problem as usize]
    }
}
