//! Learn's links, and the case that it saves.

use bevy::prelude::*;

use super::lessons::Lessons;
use crate::{
    case::Problem,
    link::{CaseLink, Link, LinkMode},
    shell::{
        cases::OpenCases,
        handover::ShowLink,
        links,
        mode::Mode,
        requests::{CaseRequest, LinkRequest},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer_link.run_if(in_state(Mode::Learn)))
        .add_observer(answer_case.run_if(in_state(Mode::Learn)))
        .add_observer(show_link);
}

fn answer_link(
    mut request: On<LinkRequest>,
    lessons: Res<Lessons>,
    cases: Res<OpenCases>,
    problem: Res<State<Problem>>,
) {
    let case = &cases.of(Mode::Learn, **problem).loaded.input.case;
    let open = &lessons.open[**problem];
    let step = open.number_at(open.playback.step());
    request.0 = Some(Link::Case(CaseLink::new(case, LinkMode::Learn, step)));
}

fn answer_case(mut request: On<CaseRequest>, cases: Res<OpenCases>, problem: Res<State<Problem>>) {
    request.0 = cases.of(Mode::Learn, **problem).case_to_save();
}

fn show_link(link: On<ShowLink>, mut commands: Commands) {
    if let Link::Case(link) = &link.0
        && link.mode == LinkMode::Learn
    {
        links::visit_case(&mut commands, link, Mode::Learn);
    }
}
