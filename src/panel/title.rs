//! The window's title.

use super::verdict::Verdict;
use crate::{
    text::{self, t},
    workbench::{Activity, Workbench},
};

/// What is open and how it stands, so that it can be told from the task bar.
pub fn window_title(bench: &Workbench) -> String {
    let subject = match bench.activity() {
        Activity::Replay => Some(bench.desk().loaded.title.words()),
        Activity::Chase => bench.arcade.game.as_ref().map(super::chase::standing),
        Activity::Hunt => {
            let round = &bench.arcade.round;
            Some(t!(
                "score-and-time",
                score = round.placements().len(),
                second = round.position as u64
            ))
        }
        Activity::Draw => Some(t!("title-drawing")),
        Activity::Judge => Some(match &bench.court().result {
            Some(Ok(report)) => text::judge::verdict(report.verdict()),
            _ => t!("mode-judge"),
        }),
    };
    let parts = subject.into_iter().chain(Verdict::of(bench).map(Verdict::words));
    parts.chain(["Kraj".into()]).collect::<Vec<_>>().join(" · ")
}
