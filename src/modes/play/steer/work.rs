//! The round as it is kept between visits.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    round::{Round, RoundStatus},
    rounds::Rounds,
};
use crate::{
    case::{Case, Problem},
    modes::play::activity::{Activities, Activity},
    play::stages::STAGES,
    shell::{
        mode::Mode,
        requests::UnsavedWorkRequest,
        work::{RestoreWork, WorkRequest, work_part::WorkPart},
    },
};

const NAME: &str = "round";

/// This part is there while the snake shows Steer, and not Fold.
const IS_OPEN: &str = "steer";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_parts).add_observer(restore).add_observer(answer_unsaved);
}

#[derive(Serialize, Deserialize)]
struct StoredRound {
    stage: usize,
    input: String,
    second: u64,
}

fn add_parts(mut work: On<WorkRequest>, rounds: Res<Rounds>, activities: Res<State<Activities>>) {
    let round = &rounds.current;
    let second = round.position as u64;
    let is_unfinished = second > 0 && round.status != RoundStatus::Over;
    if second > 0 {
        let stored = StoredRound { stage: round.stage, input: round.case().to_string(), second };
        work.0.push(WorkPart { is_unfinished, ..WorkPart::new(NAME, stored) });
    }
    // The way back leads to the round only if Steer was left open.
    if activities.of(Problem::Snake) == Activity::Steer {
        let mut part = WorkPart::new(IS_OPEN, true);
        if is_unfinished {
            part.mark_unfinished(Mode::Play, Problem::Snake, round.summary());
        }
        work.0.push(part);
    }
}

fn restore(work: On<RestoreWork>, mut commands: Commands, mut rounds: ResMut<Rounds>) {
    if work.contains_key(IS_OPEN) {
        Activities::set(&mut commands, Problem::Snake, Activity::Steer);
    }
    if let Some(StoredRound { stage, input, second }) = work.part(NAME)
        && let Ok(Case::Snake(case)) = input.parse()
        && stage < STAGES.len()
    {
        rounds.current = Round::resumed(stage, &case.turns, second);
    }
}

fn answer_unsaved(mut unsaved: On<UnsavedWorkRequest>, rounds: Res<Rounds>) {
    unsaved.in_work_store |= rounds.current.has_unsaved_work();
}
