//! A drawing's link, and the case that it saves.

use bevy::prelude::*;

use super::{drawings::Drawings, proofs::Proving};
use crate::{
    case::{Case, Problem},
    link::{CaseLink, Link, LinkMode},
    modes::play::activity::Activity,
    shell::requests::{CaseRequest, LinkRequest},
    text::t,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer_link.run_if(in_state(Activity::Editor)))
        .add_observer(answer_case.run_if(in_state(Activity::Editor)));
}

/// A drawing is shared as a level to play. Shapes that are too large for that are shared as their finished search.
fn answer_link(
    mut request: On<LinkRequest>,
    drawings: Res<Drawings>,
    problem: Res<State<Problem>>,
) {
    let drawing = drawings.of(**problem);
    request.0 = match (&drawing.board_to_play, drawing.content.case()) {
        (Some(board), _) => Some(Link::to_board(board, String::new())),
        (None, Some(case @ Case::Pattern(_))) => {
            Some(Link::Case(CaseLink::new(&case, LinkMode::Replay, u64::MAX)))
        }
        (None, _) => None,
    };
}

fn answer_case(
    mut request: On<CaseRequest>,
    proving: Res<Proving>,
    drawings: Res<Drawings>,
    problem: Res<State<Problem>>,
) {
    let drawing = drawings.of(**problem);
    if let Some(case) = proving.level_case(drawing) {
        let lacks_moves = **problem == Problem::Arduino && proving.proof(drawing).is_none();
        request.0 = if lacks_moves { Err(t!("proof-not-saved")) } else { Ok(case) };
    }
}
