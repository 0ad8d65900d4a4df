//! What a screen reader hears of the judging.

use bevy::prelude::*;

use super::judging::Judgings;
use crate::{
    case::Problem,
    shell::{mode::Mode, requests::SpokenWordsRequest},
    text,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer.run_if(in_state(Mode::Judge)));
}

fn answer(
    mut request: On<SpokenWordsRequest>,
    judgings: Res<Judgings>,
    problem: Res<State<Problem>>,
) {
    let (judging, words) = (&judgings[**problem], &mut request.0);
    match &judging.result {
        None => words.extend(judging.progress().map(text::judge::progress)),
        Some(Err(error)) => words.push(text::judge::error(error)),
        Some(Ok(report)) => {
            words.extend(text::report::opening(report, **problem));
            for section in text::report::sections(report) {
                words.push(section.verdict.code().into());
                words.extend(section.story);
                words.extend(section.log.into_iter().flat_map(|(_, lines)| lines));
                words.extend(section.lines);
            }
        }
    }
}
