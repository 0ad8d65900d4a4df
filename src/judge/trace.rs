//! The lines that a program ran on one case, with its variables after each.
//!
//! `recording.py` and `java/Recording.java` in `assets/toolchains` are the other side.

use std::{collections::BTreeSet, time::Duration};

use serde::{Deserialize, Serialize};

use super::{
    Untraced, Verdict,
    output::normalise,
    regex::regex,
    runner::{Built, Cancelled, Caps},
    source_language::SourceLanguage,
    trial::Trial,
};

/// Of a longer run, only this many steps are kept, from its end.
pub const MOST_STEPS: usize = 1_000;

/// A case of more bytes than this is too large to follow, and is not recorded.
pub const LARGEST_CASE: usize = 20_000;

/// A value shows this many items of each list, and this many letters in all.
const MOST_ITEMS: usize = 24;
const MOST_LETTERS: usize = 1_000;

/// The seconds that reading the variables may take. If that is too little, fewer steps are kept.
const READING_SECONDS: f64 = 1.2;

/// An endless run is recorded from this place on, where its start should be over, for this many steps.
const ENDLESS_START: u64 = 100_000;
const ENDLESS_STEPS: usize = 200;
/// A recorded run is far slower than a judged one, and is given up at these caps.
pub const CAPS: Caps =
    Caps { time: Duration::from_secs(6), memory: 3 << 30, output: 16 << 20, is_alone: false };

#[derive(Debug)]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub struct Trace {
    /// The steps in the order in which they ran. There is at least one.
    pub steps: Vec<TraceStep>,
    /// Every line that ran, in the whole run and not only in the steps that are kept.
    pub lines_run: BTreeSet<usize>,
    /// True if the steps are only the end of the run.
    pub lacks_start: bool,
    /// True if the recorded run printed something else than the judged one did.
    pub differs: bool,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub struct TraceStep {
    /// The line in the user's source, counted from 1.
    pub line: usize,
    /// The function's name. It is empty outside any function.
    pub function: String,
    /// The variables as the line has left them.
    pub variables: Vec<Variable>,
}

#[derive(Debug, Deserialize)]
pub struct Variable {
    pub name: String,
    pub value: String,
    pub is_changed: bool,
}

/// What a recorder is asked for.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct RecordingRequest {
    /// The place in the run at which steps begin to be kept. Each recorder has its own unit.
    start: u64,
    most_steps: usize,
    most_items: usize,
    most_letters: usize,
    seconds: f64,
    /// True if the program is ended once the steps are used up.
    ends_early: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Recording {
    steps: Vec<TraceStep>,
    lines_run: BTreeSet<usize>,
    /// The place at which the steps or the time were used up.
    full_at: Option<u64>,
    end: u64,
    /// A recorder that finds the end of a long run by itself says so here.
    #[serde(default)]
    lacks_start: bool,
}

impl Trace {
    /// True for the failures that are worth stepping through.
    pub fn suits(trial: &Trial) -> bool {
        matches!(trial.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
            || trial.looks_endless()
    }

    /// Runs the program on the trial's case once more. A run that is too long to keep is run twice:
    /// the first run finds its length, and the second keeps its end.
    pub async fn record(
        program: &Built,
        trial: &Trial,
        cancelled: Cancelled<'_>,
    ) -> Result<Self, Untraced> {
        if trial.input.len() > LARGEST_CASE {
            return Err(Untraced::LargeCase);
        }
        let is_endless = trial.looks_endless();
        let first_start = if is_endless { ENDLESS_START } else { 0 };
        let (mut recording, mut stdout) = run(program, trial, first_start, cancelled).await?;
        let lacks_start = recording.full_at.is_some() || recording.lacks_start;
        if !is_endless && let Some(room) = recording.full_at {
            let start = recording.end.saturating_sub(room).max(1);
            (recording, stdout) = run(program, trial, start, cancelled).await?;
            if recording.full_at.is_some() {
                return Err(Untraced::TooLong);
            }
        }
        if let Some(source) = &program.source {
            add_openings(&mut recording.lines_run, &source.text);
        }
        let differs =
            trial.verdict == Verdict::WrongAnswer && !normalise(&stdout).starts_with(&trial.actual);
        Ok(Self { steps: recording.steps, lines_run: recording.lines_run, lacks_start, differs })
    }

    /// The step before this one at which a line ran. If there is none, this is the line's last run.
    #[cfg(feature = "gui")]
    pub fn previous_run(&self, line: usize, before: usize) -> Option<usize> {
        let last_in = |steps: &[TraceStep]| steps.iter().rposition(|step| step.line == line);
        last_in(&self.steps[..before]).or_else(|| last_in(&self.steps))
    }
}

impl TraceStep {
    pub fn changed(&self) -> impl Iterator<Item = &Variable> {
        self.variables.iter().filter(|variable| variable.is_changed)
    }
}

/// A line such as `else:` has no code that could run. It counts as run if the first line under it did.
fn add_openings(lines_run: &mut BTreeSet<usize>, source: &str) {
    let opening = regex(r"^\s*\}?\s*(else|finally|try|do)\s*[:{]?\s*(#.*|//.*)?$");
    let without_code = regex(r"^\s*\{?\s*(#.*|//.*)?$");
    let mut next_has_run = false;
    for (index, line) in Vec::from_iter(source.lines()).into_iter().enumerate().rev() {
        if opening.is_match(line) && next_has_run {
            lines_run.insert(index + 1);
        }
        if !without_code.is_match(line) {
            next_has_run = lines_run.contains(&(index + 1));
        }
    }
}

async fn run(
    program: &Built,
    trial: &Trial,
    start: u64,
    cancelled: Cancelled<'_>,
) -> Result<(Recording, String), Untraced> {
    let language = program.source.as_ref().map(|source| source.language);
    let tracer = language.and_then(SourceLanguage::tracer_here).ok_or(Untraced::Language)?;
    let request = RecordingRequest {
        start,
        most_steps: if trial.looks_endless() { ENDLESS_STEPS } else { MOST_STEPS },
        ends_early: trial.looks_endless(),
        most_items: MOST_ITEMS,
        most_letters: MOST_LETTERS,
        // The end of a run usually has more variables to read than its start.
        seconds: if start == 0 { READING_SECONDS } else { 4.0 * READING_SECONDS },
    };
    let request = serde_json::json!(request).to_string();
    let run = program.runner.record(tracer, &trial.input, &request, cancelled).await?;
    match serde_json::from_str::<Recording>(&run.json) {
        Ok(recording) if !recording.steps.is_empty() => Ok((recording, run.stdout)),
        _ if run.is_late => Err(Untraced::TooLong),
        _ => Err(Untraced::Failed(run.stderr.lines().last().unwrap_or_default().into())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_else_has_run_if_its_first_line_has() {
        let source = "if a:\n  b\nelse:  # so\n\n  # now\n  c\nif d:\n  e\nelse:\n  f";
        let mut lines = BTreeSet::from([1, 6, 7, 8]);
        add_openings(&mut lines, source);
        assert_eq!(lines, BTreeSet::from([1, 3, 6, 7, 8]));
    }
}
