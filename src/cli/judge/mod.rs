//! `kraj judge`

mod class;
mod class_table;
mod report;

use std::{
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
    time::Duration,
};

use clap::Args;
use indicatif::ProgressBar;

use super::{
    Status, arguments,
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
  kraj judge snake homework --csv marks.csv
  kraj judge pattern -- swift my.swift

The program runs with your rights: this is no sandbox.")]
pub struct Judge {
    /// The problem, by name or number
    #[arg(value_parser = arguments::problem())]
    problem: Problem,
    /// A source file in C, C++, Rust, Python, Java, JavaScript, Go, Kotlin, C# or Ruby. Several, or a folder, give one table
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    sources: Vec<PathBuf>,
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
    /// Also write a table for a spreadsheet, with a row for each source
    #[arg(long, value_name = "FILE", conflicts_with = "command")]
    csv: Option<PathBuf>,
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
        if let Some(csv) = &self.csv {
            class_table::check_csv_name(csv)?;
        }
        let program = match &self.sources[..] {
            [] => Program::Command(self.command.clone()),
            [file] if !file.is_dir() => {
                Program::Source(read_source(file).map_err(CommandError::new)?)
            }
            _ => return class::run(&self),
        };
        let request = self.request(program);
        let bar = terminal::progress_bar();
        let report = tasks::at_once(judge::judge(&request, &bar));
        bar.finish_and_clear();
        let report = report.map_err(|error| CommandError::new(text::judge::error(&error)))?;

        for remark in report.remarks.iter() {
            terminal::note(text::judge::remark(remark));
        }
        let saved = self.save_failures(&report);
        if let Some(csv) = &self.csv {
            class_table::write_csv(
                csv,
                &[class_table::Row::of(&self.sources[0], Ok(&report), &saved, None)],
            )?;
        }
        // Recording takes a while, so a reader gets the verdict before that begins.
        if !self.json {
            terminal::print(report::words(&report, self.problem, &saved))?;
        }
        let interrupts = Interrupts::defer();
        let traces = record_failures(&report, &interrupts);
        let is_accepted = report.verdict() == Verdict::Accepted;
        if interrupts.pending() {
            // The program's folder must be gone before the interrupt takes effect.
            drop(report);
        } else if self.json {
            terminal::print_json(&report::json(&report, &saved, &traces))?;
        } else {
            terminal::print(report::last_lines(&report, &traces))?;
        }
        Ok(Status::fine_if(is_accepted))
    }

    fn request(&self, program: Program) -> Request {
        let standard = Request::new(self.problem, program);
        Request {
            cases: self.cases.clone(),
            time_limit: self.time_limit,
            memory_limit_mb: self.memory_limit,
            budget: self.budget.unwrap_or(standard.budget),
            ..standard
        }
    }

    /// Where each failure is saved, or `None` for one that could not be.
    fn save_failures(&self, report: &Report) -> Vec<Option<PathBuf>> {
        let unwritable =
            |error: &_| terminal::note(text::input::unwritable(&text::path(&self.save), error));
        report
            .failures
            .iter()
            .map(|it| save(&self.save, &it.trial).inspect_err(unwritable).ok())
            .collect()
    }
}

fn read_source(path: &Path) -> Result<Source, String> {
    let bytes =
        files::read(path).map_err(|error| text::input::unreadable(&text::path(path), &error))?;
    Source::of_file(path, &bytes).ok_or_else(|| text::judge::unknown_extension(path))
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
