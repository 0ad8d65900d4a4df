//! Words for judging: verdicts, causes, diagnoses and what was tried.

#[cfg(not(target_family = "wasm"))]
use std::path::Path;
use std::time::Duration;

#[cfg(not(target_family = "wasm"))]
use signal_hook::low_level::signal_name;

use super::{input, path, replay, t};
#[cfg(not(target_family = "wasm"))]
use crate::judge::{FileRemark, source_language::LANGUAGES};
use crate::{
    case::read::printable,
    judge::{
        JudgeError, JudgeStep, Progress, Report, Unsupported, Verdict, facts::Fact, growth::Driver,
        runner::Exit, trial::Trial,
    },
};

pub fn verdict(verdict: Verdict) -> String {
    t!(&format!("judged-{}", verdict.code().to_lowercase()))
}

/// How a whole judging came out.
#[cfg(feature = "gui")]
pub fn outcome(report: &Report) -> String {
    if report.is_incomplete() { t!("incomplete") } else { verdict(report.verdict()) }
}

pub fn progress(progress: &Progress) -> String {
    let stage = match progress.stage {
        JudgeStep::Building => return t!("stage-building"),
        #[cfg(target_family = "wasm")]
        JudgeStep::Fetching => {
            return t!("stage-fetching", percent = (progress.done * 100.0) as u32);
        }
        JudgeStep::Known => t!("stage-known"),
        JudgeStep::Directed => t!("stage-directed"),
        JudgeStep::Random => t!("stage-random"),
        JudgeStep::Largest => t!("stage-largest"),
        JudgeStep::Shrinking => t!("stage-shrinking"),
        JudgeStep::Diagnosing => t!("stage-diagnosing"),
        JudgeStep::Checking => t!("stage-checking"),
        JudgeStep::Timing => t!("stage-timing"),
    };
    t!("judge-progress", stage = stage, runs = progress.runs)
}

#[cfg(not(target_family = "wasm"))]
pub fn unknown_extension(file: &Path) -> String {
    let known = LANGUAGES.map(|language| format!(".{}", language.extension()));
    t!("no-verdict-extension", name = path(file), known = known.join(" "))
}

pub fn error(error: &JudgeError) -> String {
    match error {
        JudgeError::MissingTool { tool, install } => {
            t!("no-verdict-tool", tool = *tool, install = *install)
        }
        JudgeError::Unreadable(file, error) => input::unreadable(&path(file), error),
        JudgeError::NoCases(folder) => t!("no-verdict-no-cases", name = path(folder)),
        JudgeError::CannotStart(name, error) => {
            t!("no-verdict-start", name = name, cause = input::cause(error))
        }
        JudgeError::Scratch(error) => input::unwritable(&path(&std::env::temp_dir()), error),
        JudgeError::NoAnswer(cause) => t!("own-fault", cause = cause.to_string()),
        #[cfg(target_family = "wasm")]
        JudgeError::NoRuntime(cause) => t!("unsupported-runtime", cause = printable(cause, 200)),
        JudgeError::OldCompiler(words) => t!("no-verdict-mono", words = printable(words, 200)),
        JudgeError::NotGcc(words) => t!("no-verdict-compiler", words = printable(words, 200)),
        JudgeError::ArgumentOrder(line) => t!("no-verdict-order", line = line.to_string()),
        JudgeError::Unsupported(what) => t!("unsupported", reason = unsupported(what)),
        JudgeError::Cancelled => t!("no-verdict-cancelled"),
    }
}

pub fn unsupported(what: &Unsupported) -> String {
    match what {
        Unsupported::Language => t!("unsupported-language"),
        Unsupported::Library(name) => t!("unsupported-library", name = printable(name, 80)),
        Unsupported::Exception => t!("unsupported-exception"),
        Unsupported::Width => t!("unsupported-width"),
        Unsupported::Slow => t!("unsupported-slow"),
        Unsupported::Build => t!("unsupported-build"),
        Unsupported::Depth => t!("unsupported-depth"),
        Unsupported::Runtime(words) => t!("unsupported-unknown", words = printable(words, 200)),
    }
}

/// A worker has no signals.
#[cfg(target_family = "wasm")]
fn signal_name(_: i32) -> Option<&'static str> {
    None
}

#[cfg(not(target_family = "wasm"))]
pub fn remark(remark: &FileRemark) -> String {
    let brief = |answer: &str| printable(&answer.trim_end().replace('\n', "/"), 40);
    match remark {
        FileRemark::Unreadable(file, error) => input::unreadable(&path(file), error),
        FileRemark::NoCase(file, error) => {
            let place = format!("{}:{}:{}", path(file), error.line, error.column);
            t!("remark-skipped", name = place, reason = input::fault(error))
        }
        FileRemark::Invalid(file, breach) => {
            t!("remark-skipped", name = path(file), reason = input::breach(*breach))
        }
        FileRemark::Unplayable(file) => {
            t!("remark-skipped", name = path(file), reason = t!("unplayable"))
        }
        FileRemark::Disagrees { path: file, given, solved } => {
            t!("remark-disagrees", name = path(file), given = brief(given), solved = brief(solved))
        }
    }
}

pub fn seconds(time: Duration) -> String {
    t!("second", second = format!("{:.2}", time.as_secs_f64()))
}

fn megabytes(bytes: u64) -> u64 {
    bytes.div_ceil(1 << 20)
}

/// The runtime and its limits.
pub fn conditions(report: &Report) -> String {
    let (time, memory) = (seconds(report.limits.time), report.limits.memory_mb);
    let limits = if report.limits.eased {
        t!("limits-eased", time = time, memory = memory)
    } else {
        t!("limits", time = time, memory = memory)
    };
    format!("{} · {limits}", report.runtime)
}

/// What was tried, and how the program fared on it.
pub fn tally(report: &Report) -> Vec<String> {
    let [known, directed, random, largest] = report.tally.tried;
    let total = known + directed + random + largest;
    let (time, memory) = (seconds(report.tally.time), megabytes(report.tally.memory));
    let lines = [
        if total > 0 {
            Some(t!(
                "tried",
                total = total,
                known = known,
                directed = directed,
                random = random,
                largest = largest
            ))
        } else {
            None
        },
        if report.tally.time.is_zero() {
            None
        } else {
            Some(match report.tally.memory {
                0 => t!("worst-time", time = &time),
                _ => t!("worst-usage", time = &time, memory = memory),
            })
        },
        if report.is_pass() { Some(t!("no-proof")) } else { None },
    ];
    lines.into_iter().flatten().collect()
}

/// How a failing run ended, if its output does not already show that.
pub fn ending(trial: &Trial) -> Option<String> {
    Some(match trial.exit {
        _ if trial.verdict == Verdict::RuntimeError && trial.lacked_memory() => t!("ended-memory"),
        _ if trial.is_barely_slow() => t!("slow-here", time = seconds(trial.time)),
        _ if trial.looks_endless() => t!("ended-endless", time = seconds(trial.time)),
        Exit::Code(0) => return None,
        // Python ends its trace with the exception.
        Exit::Code(1) if trial.stderr.contains("Traceback (most") => {
            let last = trial.stderr.trim_end().lines().last().unwrap_or_default();
            t!("ended-exception", words = printable(last, 120))
        }
        // These are the codes that Windows reports for an access violation, a stack overflow and a
        // division by zero.
        Exit::Code(code) => match code as u32 {
            0xc000_0005 | 0xc000_00fd => {
                t!("ended-signal", signal = format!("{code:#x}"), cause = t!("cause-memory"))
            }
            0xc000_0094 => {
                t!("ended-signal", signal = format!("{code:#x}"), cause = t!("cause-division"))
            }
            _ => t!("ended-code", code = code.to_string()),
        },
        Exit::Signal(signal) => {
            let cause = match signal_name(signal) {
                Some("SIGSEGV" | "SIGBUS") => t!("cause-memory"),
                Some("SIGABRT") => t!("cause-abort"),
                Some("SIGFPE") => t!("cause-division"),
                Some("SIGILL" | "SIGTRAP") => t!("cause-undefined"),
                _ => t!("cause-outside"),
            };
            t!(
                "ended-signal",
                signal = signal_name(signal).map_or(signal.to_string(), Into::into),
                cause = cause
            )
        }
        Exit::Stopped(Verdict::OutputLimit) => t!("ended-output"),
        // A worker that has been ended cannot report its figures.
        Exit::Stopped(_) if trial.memory == 0 => t!("ended-late", time = seconds(trial.time)),
        Exit::Stopped(_) => {
            t!("ended-stopped", time = seconds(trial.time), memory = megabytes(trial.memory))
        }
    })
}

pub fn fact(fact: Fact) -> String {
    match fact {
        Fact::Moving(way) => t!("fact-moving", way = replay::heading(way)),
        _ => t!(&format!("fact-{fact:?}")),
    }
}

pub fn driver(driver: Driver) -> String {
    t!(&format!("driver-{}", driver.name()))
}

/// The start of a program's output or of a case, safe to print.
pub fn excerpt(text: &str, most: usize) -> Vec<String> {
    let mut lines: Vec<String> = text.lines().take(most).map(|line| printable(line, 120)).collect();
    let total = memchr::memchr_iter(b'\n', text.as_bytes()).count();
    let more = total.saturating_sub(lines.len());
    if more > 0 {
        lines.push(t!("more-lines", more = more));
    }
    if lines.is_empty() {
        lines.push(t!("no-output"));
    }
    lines
}
