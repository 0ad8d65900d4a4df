//! Where the learner is in each lesson, for a reload or the next visit. The shell keeps the cases.

use bevy::prelude::*;

use super::lessons::{self, Lessons, OpenLesson};
use crate::{
    case::Problem,
    shell::{
        cases::OpenCases,
        mode::Mode,
        store::{Kind, Lasts, Restore, Store, WayBack, WayBackRequest, key},
    },
    stage::{frame::Frame, playback::Playback, track::Track},
    text::t,
};

const STEP: &str = "lesson-step";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_ways_back)
        // The lessons are restored after the shell has restored the cases.
        .add_observer(|why: On<Restore>, mut commands: Commands| {
            commands.run_system_cached_with(restore, *why);
        })
        .add_systems(Update, note_steps.run_if(resource_changed::<Lessons>).in_set(Frame::Present));
}

fn is_unfinished(problem: Problem, lessons: &Lessons, cases: &OpenCases) -> bool {
    let open = &lessons.open[problem];
    let is_midway = open.shown().is_some_and(|it| (1..it.length()).contains(&open.playback.step()));
    is_midway || cases.of(Mode::Learn, problem).is_users_own()
}

fn note_steps(mut store: ResMut<Store>, lessons: Res<Lessons>, cases: Res<OpenCases>) {
    for problem in Problem::ALL {
        let open = &lessons.open[problem];
        let step = open.shown().and_then(|lesson| open.playback.step_to_store(&**lesson));
        let lasts = Lasts::to_next_visit_if(is_unfinished(problem, &lessons, &cases));
        store.set_note(&key(STEP, problem), step.map(|place| open.number_at(place)), lasts);
    }
}

fn restore(
    In(why): In<Restore>,
    mut lessons: ResMut<Lessons>,
    mut cases: ResMut<OpenCases>,
    mut store: ResMut<Store>,
) {
    for problem in Problem::ALL {
        let step = store.note::<u64>(&key(STEP, problem));
        // A new visit begins a lesson afresh, unless it was left unfinished.
        if why == Restore::Visit && step.is_none() && !cases.of(Mode::Learn, problem).is_users_own()
        {
            if cases.main(problem).is_users_own() {
                lessons::borrow(problem, &mut lessons, &mut cases, &mut store);
                continue;
            }
            cases.reset(Mode::Learn, problem);
            store.forget_note(&Kind::LessonCase.key(problem));
        }
        let mut open = OpenLesson::of(cases.of(Mode::Learn, problem));
        if let Some(lesson) = open.shown() {
            let place = step.map(|number| lesson.lesson.place_of(number));
            open.playback = Playback::restored(place, &**lesson);
        }
        lessons.open[problem] = open;
    }
}

fn add_ways_back(mut ways: On<WayBackRequest>, lessons: Res<Lessons>, cases: Res<OpenCases>) {
    for problem in Problem::ALL {
        if is_unfinished(problem, &lessons, &cases) {
            ways.0.push(WayBack { mode: Mode::Learn, problem, name: t!("mode-learn") });
        }
    }
}
