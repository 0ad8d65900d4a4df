//! A drawing's link, and the case that it saves.

use bevy::prelude::*;

use super::drawings::Drawings;
use crate::{
    case::{Case, Problem},
    link::{CaseLink, Link, LinkMode},
    modes::play::activity::Activity,
    shell::requests::{CaseRequest, LinkRequest},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer_link.run_if(in_state(Activity::Editor)))
        .add_observer(answer_case.run_if(in_state(Activity::Editor)));
}

/// A drawn board is shared as a game to play, and drawn shapes as their finished search.
fn answer_link(
    mut request: On<LinkRequest>,
    drawings: Res<Drawings>,
    problem: Res<State<Problem>>,
) {
    request.0 = drawings.of(**problem).content.case().map(|case| match case {
        Case::Arduino(_) => Link::Game { input: case.to_string() },
        _ => Link::Case(CaseLink::new(&case, LinkMode::Replay, u64::MAX)),
    });
}

fn answer_case(
    mut request: On<CaseRequest>,
    drawings: Res<Drawings>,
    problem: Res<State<Problem>>,
) {
    if let Some(case) = drawings.of(**problem).content.case() {
        request.0 = Ok(case);
    }
}
