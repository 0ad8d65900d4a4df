//! Replay's links, and the case that it saves.

use bevy::prelude::*;

use super::replays::Replays;
use crate::{
    case::Problem,
    link::{CaseLink, Link, LinkMode, LinkView},
    shell::{
        cases::OpenCases,
        handover::ShowLink,
        links,
        mode::Mode,
        requests::{CaseRequest, LinkRequest},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer_link.run_if(in_state(Mode::Replay)))
        .add_observer(answer_case.run_if(in_state(Mode::Replay)))
        .add_observer(show_link);
}

fn answer_link(
    mut request: On<LinkRequest>,
    replays: Res<Replays>,
    cases: Res<OpenCases>,
    problem: Res<State<Problem>>,
) {
    let open = cases.main(**problem);

    request.0 = Some(Link::Case(CaseLink {
        input: open.loaded.input.case.to_string(),
        mode: LinkMode::Replay,
        mistakes: open.mistakes.iter().map(|mistake| mistake.name().into()).collect(),
        view: LinkView {
            step: replays.playback[**problem].step(),
            teaching: replays.teaching,
            compressed: replays.compressed,
        },
    }));
}

fn answer_case(mut request: On<CaseRequest>, cases: Res<OpenCases>, problem: Res<State<Problem>>) {
    request.0 = cases.main(**problem).case_to_save();
}

fn show_link(link: On<ShowLink>, mut commands: Commands) {
    if let Link::Case(link) = &link.0
        && link.mode == LinkMode::Replay
    {
        links::visit_case(&mut commands, link, Mode::Replay);
    }
}
