//! What a screen reader hears of the judging.

use bevy::prelude::*;

use super::{judging::Judgings, stepping::state::Stepping};
use crate::{
    case::Problem,
    shell::{mode::Mode, requests::SpokenWordsRequest},
    text::{self, t},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer.run_if(in_state(Mode::Judge)));
}

fn answer(
    mut request: On<SpokenWordsRequest>,
    judgings: Res<Judgings>,
    stepping: Res<Stepping>,
    problem: Res<State<Problem>>,
) {
    let (judging, words) = (&judgings[**problem], &mut request.0);
    if let Some(run) = stepping.of(**problem) {
        match &run.trace {
            None => words.push(t!("trace-recording")),
            Some(Err(reason)) => words.push(text::trace::untraced(reason)),
            Some(Ok(trace)) => {
                let (step, steps) = (&trace.steps[run.step], trace.steps.len());
                words.push(t!("trace-place", line = step.line, step = run.step + 1, steps = steps));
                words.push(text::trace::changes(step, 200));
            }
        }
        return;
    }
    match &judging.result {
        None if judging.progress().is_none() && judging.earlier_report().is_some() => {
            words.push(t!("report-earlier"))
        }
        None => words.extend(judging.progress().map(text::judge::progress)),
        Some(Err(error)) => words.push(text::judge::error(error)),
        Some(Ok(report)) => {
            words.extend(text::report::opening(report, **problem));
            if let Some(fault) = report.wrong_part() {
                words.push(text::parts::story(fault));
                for (name, lines) in text::parts::columns(fault) {
                    words.push(format!("{name}: {}", lines.join("; ")));
                }
            }
            for section in text::report::sections(report) {
                words.push(if report.is_incomplete() {
                    t!("incomplete")
                } else {
                    section.verdict.code().into()
                });
                words.extend(section.story);
                words.extend(section.log.into_iter().flat_map(|(_, lines)| lines));
                words.extend(section.lines);
            }
        }
    }
}
