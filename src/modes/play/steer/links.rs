//! A round is shared, and saved, as the snake case that it has made.

use bevy::prelude::*;

use super::rounds::Rounds;
use crate::{
    link::{CaseLink, Link, LinkMode},
    modes::play::activity::Activity,
    shell::requests::{CaseRequest, LinkRequest},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer_link.run_if(in_state(Activity::Steer)))
        .add_observer(answer_case.run_if(in_state(Activity::Steer)));
}

fn answer_link(mut request: On<LinkRequest>, rounds: Res<Rounds>) {
    let round = &rounds.current;
    request.0 =
        Some(Link::Case(CaseLink::new(&round.case(), LinkMode::Replay, round.position as u64)));
}

fn answer_case(mut request: On<CaseRequest>, rounds: Res<Rounds>) {
    request.0 = Ok(rounds.current.case());
}
