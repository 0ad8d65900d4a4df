//! Words for a trace.

use super::{judge, t};
use crate::{
    case::read::printable,
    judge::trace::{CAPS, Trace, TraceStep},
    judge::{INSTALL_GDB, Untraced},
    platform::IN_BROWSER,
};

/// How many of a run's last steps the terminal shows.
#[cfg(not(target_family = "wasm"))]
const LAST_STEPS: usize = 10;

pub fn untraced(reason: &Untraced) -> String {
    match reason {
        Untraced::Language if IN_BROWSER => t!("untraced-language-browser"),
        Untraced::Language => t!("untraced-language"),
        Untraced::NoGdb => t!("untraced-gdb", install = INSTALL_GDB),
        Untraced::LargeCase => t!("untraced-large"),
        Untraced::TooLong => t!("untraced-long", seconds = CAPS.time.as_secs()),
        Untraced::Failed(words) => t!("untraced-failed", words = printable(words, 200)),
        Untraced::Error(error) => t!("untraced-failed", words = judge::error(error)),
    }
}

/// What the reader must know before they trust the steps.
#[cfg(feature = "gui")]
pub fn cautions(trace: &Trace) -> Vec<String> {
    let mut lines = Vec::new();
    if trace.lacks_start {
        lines.push(t!("trace-lacks-start", steps = trace.steps.len()));
    }
    if trace.differs {
        lines.push(t!("trace-differs"));
    }
    lines
}

/// The variables that a step has changed, on one line.
pub fn changes(step: &TraceStep, most_letters: usize) -> String {
    let each: Vec<String> =
        step.changed().map(|it| format!("{} = {}", it.name, it.value)).collect();
    printable(&each.join(", "), most_letters)
}

/// The last lines that ran, each with what it changed under it, within a terminal's width.
#[cfg(not(target_family = "wasm"))]
pub fn last_lines(trace: &Trace, source: &str, width: usize) -> Vec<String> {
    let room = width.saturating_sub(12).max(20);
    let mut lines = Vec::new();
    for step in &trace.steps[trace.steps.len().saturating_sub(LAST_STEPS)..] {
        let code = source.lines().nth(step.line.saturating_sub(1)).unwrap_or_default();
        lines.push(format!("{:>5} │ {}", step.line, printable(code.trim(), room)));
        if step.changed().next().is_some() {
            lines.push(format!("{:>5} │   → {}", "", changes(step, room - 2)));
        }
    }
    lines
}
