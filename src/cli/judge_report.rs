//! What `kraj judge` prints.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::terminal::side_by_side;
use crate::{
    case::{Board, Case, Checkpoint},
    judge::{Counterexample, Report, Verdict, claim::Claim, growth::Growth, run::Exit},
    live::Mistakes,
    solver,
    text::{self, judge::excerpt, t},
};

const LINES: usize = 14;

pub fn json(report: &Report, saved: &[Option<PathBuf>]) -> Value {
    let refused = report.compile_error.iter().map(
        |log| json!({"verdict": "CE", "input": "", "expected": "", "actual": "", "stderr": log}),
    );
    let failures =
        report.failures.iter().zip(saved).map(|(Counterexample { trial, .. }, saved)| {
            json!({
                "verdict": trial.verdict.code(),
                "input": trial.input,
                "expected": trial.expected,
                "actual": trial.actual,
                "stderr": trial.stderr,
                "signal": if let Exit::Signal(signal) = trial.exit { Some(signal) } else { None },
                "time_ms": trial.time.as_millis(),
                "memory_kb": trial.memory >> 10,
                "saved": saved.as_ref().map(|path| path.to_string_lossy()),
            })
        });
    let growing = report.growth.iter().flat_map(|growth| &growth.growing);
    json!({
        "verdict": report.verdict().code(),
        "failures": refused.chain(failures).collect::<Vec<_>>(),
        "diagnosis": report.diagnosis.iter().map(|mistake| mistake.name()).collect::<Vec<_>>(),
        "grows_with": growing.map(|series| series.driver.name()).collect::<Vec<_>>(),
        "runtime": report.runtime,
        "cases_tried": report.tally.tried.iter().sum::<usize>(),
        "time_ms": report.tally.time.as_millis(),
        "memory_kb": report.tally.memory >> 10,
        "slow_here": report.is_slow_here(),
    })
}

pub fn words(report: &Report, saved: &[Option<PathBuf>]) -> String {
    let heading =
        |verdict: Verdict| format!("{} · {}", verdict.code(), text::judge::verdict(verdict));
    let mut lines = Vec::new();
    if report.failures.is_empty() {
        lines.push(heading(report.verdict()));
    }
    lines.extend(report.compile_error.iter().flat_map(|log| excerpt(log, 40)));
    for (Counterexample { trial, claim, cut_short }, saved) in report.failures.iter().zip(saved) {
        let is_wrong = trial.verdict == Verdict::WrongAnswer;
        lines.push(heading(trial.verdict));
        let mut columns = vec![
            (t!("label-input"), excerpt(&trial.input, LINES)),
            (t!("label-expected"), excerpt(&trial.expected, LINES)),
        ];
        columns.extend(
            (is_wrong || !trial.actual.is_empty())
                .then(|| (t!("label-actual"), excerpt(&trial.actual, LINES))),
        );
        lines.extend(indented(side_by_side(&columns)));
        lines.extend(text::judge::ending(trial));
        if !trial.stderr.trim().is_empty() {
            lines.extend(indented(side_by_side(&[(
                t!("label-stderr"),
                excerpt(&trial.stderr, 2 * LINES),
            )])));
        }
        lines.extend(claim.iter().flat_map(|claim| overlay(&trial.case, claim)));
        lines.extend(text::judge::explanation(report, trial));
        lines.extend(cut_short.then(|| t!("shrinking-cut-short")));
        lines.extend(report.growth_for(trial).into_iter().flat_map(timings));
        let mistakes = report.mistakes_for(trial);
        lines.extend(
            saved
                .iter()
                .map(|path| format!("{} {}", t!("saved-failure"), replay_command(path, mistakes))),
        );
        lines.push(String::new());
    }
    lines.extend(text::judge::tally(report));
    lines.push(text::judge::conditions(report));
    lines.join("\n") + "\n"
}

fn indented(lines: Vec<String>) -> impl Iterator<Item = String> {
    lines.into_iter().map(|line| format!("  {line}"))
}

/// Where the program's state first parts from the truth.
fn overlay(case: &Case, claim: &Claim) -> Vec<String> {
    let mut lines = vec![text::judge::claim(claim)];
    if let Checkpoint::Board { turn, board } = &claim.checkpoint
        && let Some(Checkpoint::Board { board: truth, .. }) =
            solver::checkpoints(case).nth(*turn as usize)
    {
        let draw = |board: &Board| excerpt(&board.to_string(), LINES);
        let mark = |(own, right): (char, char)| if own == right { '·' } else { 'X' };
        let marks = draw(board)
            .into_iter()
            .zip(draw(&truth))
            .map(|(a, b)| a.chars().zip(b.chars()).map(mark).collect());
        let columns = [
            (t!("label-expected"), draw(&truth)),
            (t!("label-actual"), draw(board)),
            (t!("label-differs"), marks.collect()),
        ];
        lines.extend(indented(side_by_side(&columns)));
    }
    lines
}

fn timings(growth: &Growth) -> Vec<String> {
    let rows = growth.growing.iter().map(|series| {
        let samples =
            series.samples[series.samples.len().saturating_sub(3)..].iter().map(|sample| {
                let more = if sample.stopped { ">" } else { "" };
                format!(
                    "{} → {more}{}",
                    text::number(sample.size as i64),
                    text::judge::seconds(sample.time)
                )
            });
        format!(
            "  {}: {}",
            text::judge::driver(series.driver),
            samples.collect::<Vec<_>>().join(";  ")
        )
    });
    rows.collect()
}

fn replay_command(path: &Path, mistakes: Mistakes) -> String {
    let path = text::path(path);
    let plain = path
        .chars()
        .all(|c| c.is_alphanumeric() || "-_./:".contains(c) || c == std::path::MAIN_SEPARATOR);
    let path = match () {
        () if plain => path,
        () if cfg!(windows) => format!("\"{path}\""),
        () => format!("'{}'", path.replace('\'', r"'\''")),
    };
    mistakes
        .iter()
        .fold(format!("kraj {path}"), |command, it| format!("{command} --mistake {}", it.name()))
}
