//! What `kraj judge` prints.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::{
    table::table,
    terminal::{width, wrapped},
};
use crate::{
    case::Problem,
    judge::{Counterexample, Report, runner::Exit},
    live::Mistakes,
    text::{self, report::Section, t},
};

pub fn json(report: &Report, saved: &[Option<PathBuf>]) -> Value {
    let refused = report.compile_error.iter().map(
        |log| json!({"verdict": "CE", "input": "", "expected": "", "actual": "", "stderr": log}),
    );
    let failures =
        report.failures.iter().zip(saved).map(|(Counterexample { trial, story, fits, nearby, .. }, saved)| {
            json!({
                "verdict": trial.verdict.code(),
                "input": trial.input,
                "expected": trial.expected,
                "actual": trial.actual,
                "stderr": trial.stderr,
                "signal": if let Exit::Signal(signal) = trial.exit { Some(signal) } else { None },
                "time_ms": trial.time.as_millis(),
                "memory_kb": trial.memory >> 10,
                "story": story.as_ref().map(|it| text::with_language(text::Language::English, || text::story::story(it))),
                "fits": fits.iter().map(|mistake| mistake.name()).collect::<Vec<_>>(),
                "nearby": nearby.as_ref().map(|it| json!({"input": it.input, "expected": it.expected})),
                "saved": saved.as_ref().map(|path| path.to_string_lossy()),
            })
        });
    let growing = report.growth.iter().flat_map(|growth| &growth.growing);
    json!({
        "verdict": report.verdict().code(),
        "failures": refused.chain(failures).collect::<Vec<_>>(),
        "diagnosis": report.diagnosis.iter().map(|mistake| mistake.name()).collect::<Vec<_>>(),
        "findings": report.findings.iter().map(|it| json!({"kind": it.kind.name(), "line": it.line})).collect::<Vec<_>>(),
        "first_failure_ms": report.tally.first_failure.map(|time| time.as_millis()),
        "grows_with": growing.map(|series| series.driver.name()).collect::<Vec<_>>(),
        "runtime": report.runtime,
        "cases_tried": report.tally.tried.iter().sum::<usize>(),
        "time_ms": report.tally.time.as_millis(),
        "memory_kb": report.tally.memory >> 10,
        "slow_here": report.is_slow_here(),
    })
}

pub fn words(report: &Report, problem: Problem, saved: &[Option<PathBuf>]) -> String {
    let mut lines = Vec::new();
    let mut first_of_all = text::report::first_of_all(report, problem);
    let indented = |columns: &[_]| {
        table(columns, width() - 2)
            .into_iter()
            .map(|line| format!("  {line}").trim_end().to_owned())
    };
    for Section { verdict, failure, story, columns, nearby, log, lines: explanation } in
        text::report::sections(report)
    {
        lines.push(format!("{} · {}", verdict.code(), text::judge::verdict(verdict)));
        lines.extend(first_of_all.take().as_deref().map(wrapped));
        lines.extend(story.as_deref().map(wrapped));
        lines.extend(indented(&[columns, nearby].concat()).chain(indented(log.as_slice())));
        lines.extend(explanation.iter().map(|line| wrapped(line)));
        if let Some((index, path)) = failure.and_then(|index| Some((index, saved[index].as_ref()?)))
        {
            let command = replay_command(path, report.mistakes_for(&report.failures[index].trial));
            lines.extend([t!("saved-failure"), format!("  {command}"), String::new()]);
        }
    }
    lines.extend(
        [text::report::remarks(report, problem), text::report::closing(report)]
            .concat()
            .iter()
            .map(|line| wrapped(line)),
    );
    lines.join("\n") + "\n"
}

fn replay_command(path: &Path, mistakes: Mistakes) -> String {
    let path = text::path(path);
    let plain = path
        .chars()
        .all(|c| c.is_alphanumeric() || "-_./:".contains(c) || c == std::path::MAIN_SEPARATOR);
    let path = if plain {
        path
    } else if cfg!(windows) {
        format!("\"{path}\"")
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    };
    mistakes
        .iter()
        .fold(format!("kraj {path}"), |command, it| format!("{command} --mistake {}", it.name()))
}
