//! The round as it is kept between visits.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    round::{Round, RoundStatus},
    rounds::Rounds,
};
use crate::{
    case::{Case, Problem},
    play::stages::STAGES,
    shell::{
        mode::Mode,
        requests::UnsavedWorkRequest,
        work::{RestoreWork, WorkRequest, work_part::WorkPart},
    },
};

const NAME: &str = "round";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_part).add_observer(restore).add_observer(answer_unsaved);
}

#[derive(Serialize, Deserialize)]
struct StoredRound {
    stage: usize,
    input: String,
    second: u64,
}

fn add_part(mut work: On<WorkRequest>, rounds: Res<Rounds>) {
    let round = &rounds.current;
    let second = round.position as u64;
    if second == 0 {
        return;
    }
    let mut part = WorkPart::new(
        NAME,
        StoredRound { stage: round.stage, input: round.case().to_string(), second },
    );
    if round.status != RoundStatus::Over {
        part.mark_unfinished(Mode::Play, Problem::Snake, round.summary());
    }
    work.0.push(part);
}

fn restore(work: On<RestoreWork>, mut rounds: ResMut<Rounds>) {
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
