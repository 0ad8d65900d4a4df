//! `kraj judge`

use std::{
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
    time::Duration,
};

use clap::Args;
use indicatif::ProgressBar;

use super::{
    Status, arguments, judge_report,
    terminal::{self, CommandError},
};
use crate::{
    case::Problem,
    judge::{
        self, Program, Progress, Report, Request, Untraced, Verdict, Watcher, source::Source,
        trace::Trace, trial::Trial,
    },
    platform::files,
    platform::{interrupts::Interrupts, tasks},
    text::{self, t},
};

#[derive(Args)]
#[command(after_help = "\
Examples:
  kraj judge snake my.cpp
  kraj judge 8972 Main.java --cases samples
  kraj judge pattern -- swift my.swift

The program runs with your rights: this is no sandbox.")]
pub struct Judge {
    /// The problem, by name or number
    #[arg(value_parser = arguments::problem())]
    problem: Problem,
    /// A source file in C, C++, Rust, Python, Java, JavaScript, Go, Kotlin, C# or Ruby
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Any other program, with its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Also try the cases in this folder: X.in with X.out or X.ans, or input.txt with output.txt
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Replace the problem's time limit and the runtime's allowance
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Replace the problem's memory limit and the runtime's allowance
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..))]
    memory_limit: Option<u64>,
    /// How long to search [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    budget: Option<Duration>,
    /// Where failing cases are saved
    #[arg(long, value_name = "DIR", default_value = "kraj-failures")]
    save: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn seconds(word: &str) -> Result<Duration, String> {
    let seconds = word.parse().ok().filter(|seconds| (0.01..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| t!("cli-seconds"))
}

impl Watcher for ProgressBar {
    fn progress(&self, progress: Progress) {
        let found: String = progress.found.iter().map(|it| format!(" · {}", it.code())).collect();
        self.set_position((progress.done * 100.0) as u64);
        self.set_message(text::judge::progress(&progress) + &found);
    }

    /// The command line never cancels, because the judge handles Ctrl+C itself.
    fn is_cancelled(&self) -> bool {
        false
    }
}

impl Judge {
    pub fn run(self) -> Result<Status, CommandError> {
        let read = |path: PathBuf| {
            let unreadable =
                |error| CommandError::new(text::input::unreadable(&text::path(&path), &error));
            let source = Source::of_file(&path, &files::read(&path).map_err(unreadable)?);
            source.ok_or_else(|| CommandError::new(text::judge::unknown_extension(&path)))
        };
        let program = self
            .source
            .map(read)
            .transpose()?
            .map_or(Program::Command(self.command), Program::Source);
        let standard = Request::new(self.problem, program);
        let request = Request {
            cases: self.cases,
            time_limit: self.time_limit,
            memory_limit_mb: self.memory_limit,
            budget: self.budget.unwrap_or(standard.budget),
            ..standard
        };
        let bar = terminal::progress_bar();
        let report = tasks::at_once(judge::judge(&request, &bar));
        bar.finish_and_clear();
        let report = report.map_err(|error| CommandError::new(text::judge::error(&error)))?;

        for remark in report.remarks.iter() {
            terminal::note(text::judge::remark(remark));
        }
        let saved = report.failures.iter().map(|failure| {
            let unwritable =
                |error: &_| terminal::note(text::input::unwritable(&text::path(&self.save), error));
            save(&self.save, &failure.trial).inspect_err(unwritable).ok()
        });
        let saved: Vec<Option<PathBuf>> = saved.collect();
        // Recording takes a while, so a reader gets the verdict before that begins.
        if !self.json {
            terminal::print(judge_report::words(&report, self.problem, &saved))?;
        }
        let interrupts = Interrupts::defer();
        let traces = record_failures(&report, &interrupts);
        let is_accepted = report.verdict() == Verdict::Accepted;
        if interrupts.pending() {
            // The program's folder must be gone before the interrupt takes effect.
            drop(report);
        } else if self.json {
            terminal::print_json(&judge_report::json(&report, &saved, &traces))?;
        } else {
            terminal::print(judge_report::last_lines(&report, &traces))?;
        }
        Ok(Status::fine_if(is_accepted))
    }
}

/// One entry for each failure, which is `None` where the failure is not one to step through.
fn record_failures(
    report: &Report,
    interrupts: &Interrupts,
) -> Vec<Option<Result<Trace, Untraced>>> {
    let record = |trial: &Trial| {
        if !Trace::suits(trial) {
            return None;
        }
        let program = report.program.as_ref()?;
        Some(tasks::at_once(Trace::record(program, trial, &|| interrupts.pending())))
    };
    report.failures.iter().map(|failure| record(&failure.trial)).collect()
}

/// Saves the case under the first name that is free, or that already holds this same case.
fn save(folder: &Path, trial: &Trial) -> io::Result<PathBuf> {
    let (input, problem) = (&trial.input, trial.case.problem().name());
    let name = |count: u32| {
        folder.join(format!("{problem}-{}-{count}.in", trial.verdict.code().to_lowercase()))
    };
    fs::create_dir_all(folder)?;
    let holds_it = |path: &PathBuf| files::read(path).is_ok_and(|bytes| bytes == input.as_bytes());
    let is_free = |path: &PathBuf| !path.exists() && !path.with_extension("out").exists();
    let path = (1..).map(name).find(|path| is_free(path) || holds_it(path)).unwrap_or_default();
    if is_free(&path) {
        // The answer is written first, so that an input is never left without one.
        let answer = path.with_extension("out");
        files::write_together([(&*answer, trial.expected.as_bytes()), (&path, input.as_bytes())])
            .map_err(|(_, error)| error)?;
    }
    Ok(path)
}
