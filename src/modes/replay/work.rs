//! What Replay keeps for a reload or the next visit: each problem's case, with the step in it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::replays::Replays;
use crate::{
    case::Problem,
    shell::{
        cases::{OpenCases, stored_case::StoredCase},
        mode::Mode,
        work::{RestoreWork, WorkRequest, work_part::WorkPart},
    },
    stage::playback::Playback,
};

const TEACHING: &str = "teaching";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_parts).add_observer(restore);
}

#[derive(Serialize, Deserialize)]
struct StoredReplay {
    #[serde(flatten)]
    case: StoredCase,
    step: Option<u64>,
}

fn part_name(problem: Problem) -> String {
    format!("case.{}", problem.name())
}

fn add_parts(mut work: On<WorkRequest>, replays: Res<Replays>, cases: Res<OpenCases>) {
    work.0.push(WorkPart::new(TEACHING, replays.teaching));
    for problem in Problem::ALL {
        let open = cases.main(problem);
        let step =
            open.replay().and_then(|replay| replays.playback[problem].step_to_store(&**replay));
        let mut part =
            WorkPart::new(part_name(problem), StoredReplay { case: StoredCase::of(open), step });
        if open.is_users_own() {
            part.mark_unfinished(Mode::Replay, problem, open.loaded.title.words());
        }
        work.0.push(part);
    }
}

fn restore(
    work: On<RestoreWork>,
    mut commands: Commands,
    mut replays: ResMut<Replays>,
    mut cases: ResMut<OpenCases>,
) {
    replays.teaching = work.part(TEACHING).unwrap_or(false);
    for problem in Problem::ALL {
        let Some(stored) = work.part::<StoredReplay>(&part_name(problem)) else { continue };
        let open = cases.of_mut(Mode::Replay, problem);
        if stored.case.restore(open, &mut commands)
            && let Some(replay) = open.replay()
        {
            replays.playback[problem] = Playback::restored(stored.step, &**replay);
        }
    }
}
