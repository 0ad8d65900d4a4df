//! A judge's report, put into words once. The terminal and the window only lay it out.

use super::{
    board_excerpt::BoardExcerpt,
    input,
    judge::{self, excerpt},
    number, replay, story, t,
};
use crate::{
    case::{Case, Problem, read::printable},
    judge::{
        Counterexample, Report, Verdict,
        findings::{Finding, FindingKind},
        growth::Growth,
        trial::Trial,
    },
    platform::IN_BROWSER,
};

/// A longer case is summed up in a line.
const LINES: usize = 14;

/// Beside a board that is cut down, a long row of moves is broken to about its width.
const MOVES_IN_A_LINE: usize = 20;

/// The part of a report that is about one verdict.
pub struct Section {
    pub verdict: Verdict,
    /// The index of the section's failure among the report's failures.
    pub failure: Option<usize>,
    pub story: Option<String>,
    pub columns: Vec<Column>,
    pub nearby: Vec<Column>,
    /// The compiler's words, or standard error.
    pub log: Option<Column>,
    pub lines: Vec<String>,
}

/// A heading, and the lines under it.
pub type Column = (String, Vec<String>);

pub fn sections(report: &Report) -> Vec<Section> {
    if report.failures.is_empty() {
        let log = report.compile_error.as_ref().map(|log| (t!("label-compiler"), excerpt(log, 40)));
        let (columns, nearby, lines) = Default::default();
        return vec![Section {
            verdict: report.verdict(),
            failure: None,
            story: None,
            columns,
            nearby,
            log,
            lines,
        }];
    }
    let section = |(index, failure): (usize, &Counterexample)| {
        let Counterexample { trial, story, nearby, .. } = failure;
        let part = match &*trial.case {
            Case::Arduino(case) => BoardExcerpt::of(&case.board, &trial.expected, &trial.actual),
            _ => None,
        };
        let part = part.as_ref();
        Section {
            verdict: trial.verdict,
            failure: Some(index),
            story: story.as_ref().map(story::story).or_else(|| judge::ending(trial)),
            columns: columns(trial, part),
            nearby: nearby.iter().flat_map(|nearby| beside(nearby, trial, part)).collect(),
            log: if trial.stderr.trim().is_empty() {
                None
            } else {
                Some((t!("label-stderr"), excerpt(&trial.stderr, 2 * LINES)))
            },
            lines: part
                .map(BoardExcerpt::legend)
                .into_iter()
                .chain(explanation(report, failure))
                .collect(),
        }
    };
    report.failures.iter().enumerate().map(section).collect()
}

/// What must be put right before anything else in the report can be of use.
pub fn first_of_all(report: &Report, problem: Problem) -> Option<String> {
    let extra = report.findings.iter().find(|it| it.kind == FindingKind::ExtraOutput)?;
    Some(finding(*extra, problem))
}

/// How the last counterexample fared, what could not be judged, and then each other finding.
pub fn remarks(report: &Report, problem: Problem) -> Vec<String> {
    let mut lines = Vec::new();
    lines.extend(report.retried.map(retried));
    if let Some((cases, why)) = &report.tally.unjudged {
        lines.push(t!("unjudged", cases = *cases, reason = judge::unsupported(why)));
    }
    let others = report.findings.iter().filter(|it| it.kind != FindingKind::ExtraOutput);
    lines.extend(others.map(|&it| finding(it, problem)));
    lines
}

pub fn retried(verdict: Verdict) -> String {
    if verdict == Verdict::Accepted { t!("retried-passes") } else { t!("retried-fails") }
}

/// All that the window puts above the verdict.
#[cfg(any(feature = "gui", test))]
pub fn opening(report: &Report, problem: Problem) -> Vec<String> {
    first_of_all(report, problem).into_iter().chain(remarks(report, problem)).collect()
}

pub fn finding(Finding { kind, line }: Finding, problem: Problem) -> String {
    let words = match kind {
        FindingKind::PairByPair if problem == Problem::Pattern => {
            t!("finding-pair-by-pair-pattern")
        }
        _ => t!(&format!("finding-{}", kind.name())),
    };
    at_line(line, words)
}

/// The words, with the line of the source that they are about if that is known.
pub fn at_line(line: Option<usize>, words: String) -> String {
    match line {
        Some(line) => t!("at-line", line = line.to_string(), words = words),
        None => words,
    }
}

/// What was tried, and with what.
pub fn closing(report: &Report) -> Vec<String> {
    let is_mono = report.runtime.starts_with("Mono");
    let mut lines = judge::tally(report);
    lines.push(judge::conditions(report));
    if is_mono {
        lines.push(t!("mono-is-old"));
    }
    if IN_BROWSER {
        lines.push(t!("judged-in-browser"));
    }
    if IN_BROWSER && report.runtime.starts_with("Clang") {
        lines.push(t!("built-by-clang"));
    }
    lines
}

/// An output in a word or two.
#[cfg(feature = "gui")]
pub fn answer(output: &str) -> String {
    match output.trim() {
        "" => t!("no-output"),
        line if !line.contains('\n') => printable(line, 20),
        lines => t!("many-lines", count = lines.lines().count()),
    }
}

fn is_large(trial: &Trial) -> bool {
    trial.input.lines().nth(LINES).is_some()
}

fn columns(trial: &Trial, part: Option<&BoardExcerpt>) -> Vec<Column> {
    let case = match cut_input(trial, part) {
        Some(lines) => lines,
        None if is_large(trial) && trial.input.len() > 400 => vec![input::summary(&trial.case)],
        None => excerpt(&trial.input, 3 * LINES),
    };
    let mut columns =
        vec![(t!("label-input"), case), (t!("label-expected"), output(&trial.expected, part))];
    if trial.verdict == Verdict::WrongAnswer || !trial.actual.is_empty() {
        columns.push((t!("label-actual"), output(&trial.actual, part)));
    }
    columns
}

/// A game's input, with only a part of its board between the sizes and the moves.
fn cut_input(trial: &Trial, part: Option<&BoardExcerpt>) -> Option<Vec<String>> {
    let lines: Vec<&str> = trial.input.lines().collect();
    let [sizes, board @ .., moves] = &lines[..] else { return None };
    let mut cut = part?.cut(board)?;
    cut.insert(0, sizes.to_string());
    cut.extend(
        moves.as_bytes().chunks(MOVES_IN_A_LINE).map(|it| String::from_utf8_lossy(it).into()),
    );
    Some(cut)
}

fn output(text: &str, part: Option<&BoardExcerpt>) -> Vec<String> {
    let lines: Vec<&str> = text.lines().collect();
    part.and_then(|part| part.cut(&lines)).unwrap_or_else(|| excerpt(text, LINES))
}

/// The nearby case, with what has changed in brackets.
fn beside(nearby: &Trial, failing: &Trial, part: Option<&BoardExcerpt>) -> [Column; 2] {
    let by_sign = matches!(*nearby.case, Case::Arduino(_));
    let pieces = |line: &str| -> Vec<String> {
        if by_sign {
            line.chars().map(String::from).collect()
        } else {
            line.split(' ').map(String::from).collect()
        }
    };
    let [mut old, mut new] =
        [failing, nearby].map(|trial| Vec::from_iter(trial.input.lines().map(String::from)));
    // The change must stay in view.
    if let (Some(old_part), Some(new_part)) = (cut_input(failing, part), cut_input(nearby, part))
        && old_part != new_part
    {
        (old, new) = (old_part, new_part);
    }
    let old: Vec<Vec<String>> = old.iter().map(|line| pieces(line)).collect();
    let mark = |(row, line): (usize, &String)| {
        let marked = pieces(line).into_iter().enumerate().map(|(index, piece)| {
            if old.get(row).and_then(|it| it.get(index)) == Some(&piece) {
                piece
            } else {
                format!("[{piece}]")
            }
        });
        printable(&marked.collect::<Vec<_>>().join(if by_sign { "" } else { " " }), 120)
    };
    let lines = new.iter().enumerate().map(mark).collect();
    [(t!("label-nearby"), lines), (t!("label-both"), output(&nearby.expected, part))]
}

/// Why the program fails in this way, as far as that is known.
fn explanation(report: &Report, failure: &Counterexample) -> Vec<String> {
    let trial = &failure.trial;
    let mut lines = Vec::new();
    // A wrong part is the cause for certain, so no other is guessed at.
    if trial.verdict == Verdict::WrongAnswer && report.wrong_part().is_none() {
        lines.extend(report.diagnosis.iter().map(|it| {
            t!(
                "diagnosis",
                name = replay::mistake_name(it),
                flag = it.name(),
                story = replay::mistake_story(it)
            )
        }));
        let fits: Vec<String> =
            failure.fits.iter().map(|&it| format!("“{}”", replay::mistake_name(it))).collect();
        if lines.is_empty() && !fits.is_empty() {
            lines.push(t!("case-fits", names = fits.join(&t!("or"))));
        }
        let common: Vec<String> = report.common.iter().map(|&it| judge::fact(it)).collect();
        let (wrong, total) = (report.tally.wrong, report.tally.total());
        lines.push(match common[..] {
            [_, ..] if wrong > 2 => {
                t!("in-common", wrong = wrong, total = total, facts = common.join(&t!("and")))
            }
            _ => t!("wrong-on", wrong = wrong, total = total),
        });
    }
    lines.extend(
        report.growth_for(trial).into_iter().flat_map(|it| growth(it, trial.lacked_memory())),
    );
    if failure.cut_short && is_large(trial) {
        lines.push(t!("shrinking-cut-short"));
    }
    lines
}

fn growth(growth: &Growth, of_memory: bool) -> Vec<String> {
    let [growing, flat] =
        [(&growth.growing, t!("and")), (&growth.flat, t!("or"))].map(|(all, joint)| {
            all.iter().map(|series| judge::driver(series.driver)).collect::<Vec<_>>().join(&joint)
        });
    let what = if of_memory { t!("cost-memory") } else { t!("cost-time") };
    let summary = match (&*growing, &*flat) {
        ("", _) => return Vec::new(),
        (_, "") => t!("growth-all", what = what, growing = growing),
        _ => t!("growth", what = what, growing = growing, flat = flat),
    };
    let rows = growth.growing.iter().map(|series| {
        let samples =
            series.samples[series.samples.len().saturating_sub(3)..].iter().map(|sample| {
                let cost = if of_memory {
                    format!("{} MB", number(sample.memory.div_ceil(1 << 20) as i64))
                } else {
                    judge::seconds(sample.time)
                };
                format!(
                    "{} → {}{cost}",
                    number(sample.size as i64),
                    if sample.stopped { ">" } else { "" }
                )
            });
        format!("  {}: {}", judge::driver(series.driver), samples.collect::<Vec<_>>().join(";  "))
    });
    std::iter::once(summary).chain(rows).collect()
}
