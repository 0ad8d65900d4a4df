//! Judge's links. They hold the loaded case, and never the user's program.

use bevy::prelude::*;

use crate::{
    case::Problem,
    link::{CaseLink, Link, LinkMode},
    shell::{cases::OpenCases, handover::ShowLink, links, mode::Mode, requests::LinkRequest},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer_link.run_if(in_state(Mode::Judge))).add_observer(show_link);
}

fn answer_link(mut request: On<LinkRequest>, cases: Res<OpenCases>, problem: Res<State<Problem>>) {
    let case = &cases.main(**problem).loaded.input.case;
    request.0 = Some(Link::Case(CaseLink::new(case, LinkMode::Judge, 0)));
}

fn show_link(link: On<ShowLink>, mut commands: Commands) {
    if let Link::Case(link) = &link.0
        && link.mode == LinkMode::Judge
    {
        links::visit_case(&mut commands, link, Mode::Judge);
    }
}
