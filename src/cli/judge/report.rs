//! What `kraj judge` prints.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};

use crate::{
    case::Problem,
    cli::{
        table::table,
        terminal::{width, wrapped},
    },
    judge::{
        Counterexample, Report, Untraced,
        runner::Exit,
        trace::{Trace, TraceStep},
    },
    live::Mistakes,
    text::{self, report::Section, t},
};

pub fn json(
    report: &Report,
    saved: &[Option<PathBuf>],
    traces: &[Option<Result<Trace, Untraced>>],
) -> Value {
    let refused = report.compile_error.iter().map(
        |log| json!({"verdict": "CE", "input": "", "expected": "", "actual": "", "stderr": log}),
    );
    let failures =
        report.failures.iter().zip(saved).zip(traces).map(|((Counterexample { trial, story, fits, nearby, .. }, saved), trace)| {
            let trace = trace.as_ref().and_then(|it| it.as_ref().ok());
            json!({
                "verdict": trial.verdict.code(),
                "input": trial.input,
                "expected": trial.expected,
                "actual": trial.actual,
                "stderr": trial.stderr,
                "signal": if let Exit::Signal(signal) = trial.exit { Some(signal) } else { None },
                "time_ms": trial.time.as_millis(),
                "memory_kb": trial.memory >> 10,
                "story": text::with_language(text::Language::English, || story.as_ref().map(text::story::story).or_else(|| text::judge::ending(trial))),
                "fits": fits.iter().map(|mistake| mistake.name()).collect::<Vec<_>>(),
                "nearby": nearby.as_ref().map(|it| json!({"input": it.input, "expected": it.expected})),
                "trace": trace.map(|it| it.steps.iter().map(step_as_json).collect::<Vec<_>>()),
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
        "cases_tried": report.tally.total(),
        "time_ms": report.tally.time.as_millis(),
        "memory_kb": report.tally.memory >> 10,
        "slow_here": report.is_slow_here(),
    })
}

fn step_as_json(step: &TraceStep) -> Value {
    let changed: Map<_, _> = step.changed().map(|it| (it.name.clone(), json!(it.value))).collect();
    json!({"line": step.line, "changed": changed})
}

/// The last lines that ran on each failing case.
pub fn last_lines(report: &Report, traces: &[Option<Result<Trace, Untraced>>]) -> String {
    let Some(source) = report.source() else { return String::new() };
    let mut lines = Vec::new();
    for (failure, trace) in report.failures.iter().zip(traces) {
        match trace {
            Some(Ok(trace)) => {
                let verdict = failure.trial.verdict.code();
                lines.extend([String::new(), wrapped(&t!("trace-last-lines", verdict = verdict))]);
                lines.extend(text::trace::last_lines(trace, &source.text, width()));
                if trace.differs {
                    lines.push(wrapped(&t!("trace-differs")));
                }
            }
            Some(Err(Untraced::Language | Untraced::LargeCase)) | None => {}
            Some(Err(reason)) => lines.push(wrapped(&text::trace::untraced(reason))),
        }
    }
    lines.dedup();
    lines.into_iter().map(|line| line + "\n").collect()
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
    if let Some(fault) = report.wrong_part() {
        lines.push(wrapped(&text::parts::story(fault)));
        for column in text::parts::columns(fault) {
            lines.push(wrapped(&format!("  {}: {}", column.0, column.1.concat())));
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
