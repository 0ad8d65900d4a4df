//! What Play shows. Each problem has a game that Play opens on, and an editor. The snake also has Steer.

use bevy::prelude::*;

use crate::{
    case::Problem,
    shell::{
        keys::events::ModeKey,
        mode::{Mode, Navigate},
        store::{Lasts, Restore, Store, key},
    },
    stage::frame::Frame,
};

/// This key leads to Play. Within Play, it switches between the problem's two activities.
pub const TAB_KEY: KeyCode = KeyCode::F3;

/// This note says whether a problem shows its second activity.
const IS_SECOND: &str = "second-activity";

/// This note says whether the snake shows the editor, which is its third activity.
const IS_DRAWING_FOLD: &str = "drawing-fold";

pub(super) fn plugin(app: &mut App) {
    app.insert_state(Activities(Problem::ALL.map(Activity::first_of)))
        .add_computed_state::<Activity>()
        .add_systems(
            Update,
            note_activities.run_if(state_changed::<Activities>).in_set(Frame::Present),
        )
        .add_observer(show)
        .add_observer(close_board_editor)
        .add_observer(switch_by_key.run_if(in_state(Mode::Play)));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Activity {
    Arduino,
    Fold,
    Steer,
    Find,
    /// The editor draws a level for the problem's game.
    Editor,
}

impl Activity {
    pub const fn first_of(problem: Problem) -> Self {
        match problem {
            Problem::Arduino => Self::Arduino,
            Problem::Snake => Self::Fold,
            Problem::Pattern => Self::Find,
        }
    }

    pub fn second_of(problem: Problem) -> Self {
        if problem == Problem::Snake { Self::Steer } else { Self::Editor }
    }
}

/// The activity that is open for each problem.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Activities([Activity; 3]);

impl Activities {
    pub fn of(self, problem: Problem) -> Activity {
        self.0[problem as usize]
    }

    fn with(mut self, problem: Problem, activity: Activity) -> Self {
        self.0[problem as usize] = activity;
        self
    }

    /// Changes a problem's activity, and leaves the mode and the problem in front as they are.
    fn set(commands: &mut Commands, problem: Problem, activity: Activity) {
        commands.queue(move |world: &mut World| {
            // Another problem's activity may have been changed in this same frame.
            let latest = match *world.resource::<NextState<Self>>() {
                NextState::Pending(next) | NextState::PendingIfNeq(next) => next,
                NextState::Unchanged => **world.resource::<State<Self>>(),
            };
            world.resource_mut::<NextState<Self>>().set(latest.with(problem, activity));
        });
    }
}

impl ComputedStates for Activity {
    type SourceStates = (Mode, Problem, Activities);
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute((mode, problem, activities): (Mode, Problem, Activities)) -> Option<Self> {
        if mode == Mode::Play { Some(activities.of(problem)) } else { None }
    }
}

/// Brings one of a problem's activities to the front.
#[derive(Event, Clone, Copy)]
pub struct ShowActivity(pub Problem, pub Activity);

fn show(show: On<ShowActivity>, mut commands: Commands) {
    let ShowActivity(problem, activity) = *show;
    Activities::set(&mut commands, problem, activity);
    commands.trigger(Navigate::Back(Mode::Play, problem));
}

fn note_activities(mut store: ResMut<Store>, activities: Res<State<Activities>>) {
    for problem in Problem::ALL {
        let is_second = activities.of(problem) == Activity::second_of(problem);
        store.set_note(&key(IS_SECOND, problem), is_second, Lasts::to_next_visit_if(is_second));
    }
    let is_drawing = activities.of(Problem::Snake) == Activity::Editor;
    store.set_note(
        &key(IS_DRAWING_FOLD, Problem::Snake),
        is_drawing,
        Lasts::to_next_visit_if(is_drawing),
    );
}

/// An activity comes back if it was left open. On a new visit, it must also have work to show.
pub fn restore(
    commands: &mut Commands,
    store: &Store,
    why: Restore,
    problem: Problem,
    activity: Activity,
    has_work: bool,
) {
    let is_noted = |note| store.note(&key(note, problem)) == Some(true);
    let left_open = if is_noted(IS_DRAWING_FOLD) {
        Activity::Editor
    } else if is_noted(IS_SECOND) {
        Activity::second_of(problem)
    } else {
        activity
    };
    if left_open != activity {
        return;
    }
    let was_open = is_noted(IS_DRAWING_FOLD) || is_noted(IS_SECOND);
    let is_open = was_open && (has_work || why == Restore::Reload);
    Activities::set(
        commands,
        problem,
        if is_open { activity } else { Activity::first_of(problem) },
    );
}

/// Choosing a mode, Play included, leads back from the arduino's editor to its game.
fn close_board_editor(to: On<Navigate>, mut commands: Commands) {
    if matches!(*to, Navigate::Mode(_) | Navigate::To(..)) {
        Activities::set(&mut commands, Problem::Arduino, Activity::Arduino);
    }
}

fn switch_by_key(
    key: On<ModeKey>,
    mut commands: Commands,
    activity: Res<State<Activity>>,
    problem: Res<State<Problem>>,
) {
    if key.place != TAB_KEY {
        return;
    }
    let (first, second) = (Activity::first_of(**problem), Activity::second_of(**problem));
    commands.trigger(ShowActivity(**problem, if **activity == first { second } else { first }));
}
