//! What Learn keeps for a reload or the next visit: each lesson's case, with the step in it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::lessons::{self, Lessons, OpenLesson};
use crate::{
    case::Problem,
    shell::{
        cases::{OpenCases, stored_case::StoredCase},
        mode::Mode,
        work::{RestoreWork, WorkRequest, store::StoredWork, work_part::WorkPart},
    },
    stage::{playback::Playback, track::Track},
    text::t,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_parts).add_observer(|work: On<RestoreWork>, mut commands: Commands| {
        // A lesson may borrow the main case, so it is restored after that case is.
        commands.run_system_cached_with(restore, work.0.clone());
    });
}

#[derive(Serialize, Deserialize)]
struct StoredLesson {
    case: StoredCase,
    step: Option<u64>,
}

fn part_name(problem: Problem) -> String {
    format!("lesson.{}", problem.name())
}

fn add_parts(mut work: On<WorkRequest>, lessons: Res<Lessons>, cases: Res<OpenCases>) {
    for problem in Problem::ALL {
        let (open, case) = (&lessons.open[problem], cases.of(Mode::Learn, problem));
        let step = open.shown().and_then(|lesson| open.playback.step_to_store(&**lesson));
        let step = step.map(|place| open.number_at(place));
        let mut part =
            WorkPart::new(part_name(problem), StoredLesson { case: StoredCase::of(case), step });
        let is_midway =
            open.shown().is_some_and(|lesson| (1..lesson.length()).contains(&open.playback.step()));
        if is_midway || case.is_users_own() {
            part.mark_unfinished(Mode::Learn, problem, t!("mode-learn"));
        }
        work.0.push(part);
    }
}

fn restore(
    In(work): In<StoredWork>,
    mut commands: Commands,
    mut lessons: ResMut<Lessons>,
    mut cases: ResMut<OpenCases>,
) {
    for problem in Problem::ALL {
        let Some(stored) = work.part::<StoredLesson>(&part_name(problem)) else {
            if cases.main(problem).is_users_own() {
                lessons::borrow(problem, &mut lessons, &mut cases);
            }
            continue;
        };
        let case = cases.of_mut(Mode::Learn, problem);
        if stored.case.restore(case, &mut commands) {
            let mut open = OpenLesson::of(case);
            if let Some(lesson) = open.shown() {
                open.playback = Playback::restored(
                    stored.step.map(|number| lesson.lesson.place_of(number)),
                    &**lesson,
                );
            }
            lessons.open[problem] = open;
        }
    }
}
