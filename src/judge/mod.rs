//! Tests a user's program: finds an input that breaks it, shrinks that, and explains it.

mod cases;
pub mod claim;
pub mod diagnose;
pub mod growth;
mod interrupts;
mod report;
pub mod run;
mod search;
mod session;
mod shrink;
pub mod traits;

use std::{io, path::PathBuf, time::Duration};

use crate::case::Problem;
pub use cases::folder::Remark;
pub use report::{Failure, Report, Verdict};
use run::{Built, Program, Runner};
use session::Session;
pub use session::{Progress, Stage};

pub const DEFAULT_BUDGET: Duration = Duration::from_secs(10);

#[derive(Clone, Debug)]
pub struct Request {
    pub problem: Problem,
    pub program: Program,
    /// A folder of the user's own cases.
    pub cases: Option<PathBuf>,
    /// These replace the problem's limits and the runtime's allowance.
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u64>,
    /// For the search; shrinking a failure may take as long again.
    pub budget: Duration,
}

impl Request {
    pub fn new(problem: Problem, program: Program) -> Self {
        Self {
            problem,
            program,
            cases: None,
            time_limit: None,
            memory_limit_mb: None,
            budget: DEFAULT_BUDGET,
        }
    }
}

/// Why there is no verdict.
#[derive(Debug)]
pub enum Obstacle {
    UnknownExtension(PathBuf),
    MissingTool {
        tool: &'static str,
        install: &'static str,
    },
    Unreadable(PathBuf, io::Error),
    NoCases(PathBuf),
    CannotStart(String, io::Error),
    /// The temporary folder cannot be used.
    Scratch(io::Error),
    Cancelled,
}

/// Whoever waits for the verdict.
pub trait Watcher: Sync {
    fn progress(&self, progress: Progress);
    fn is_cancelled(&self) -> bool;
}

pub fn judge(request: &Request, watcher: &dyn Watcher) -> Result<Report, Obstacle> {
    // Declared first and so dropped last: a Ctrl+C takes effect once everything is cleaned up.
    let interrupts = interrupts::Interrupts::defer();
    let cancelled = || interrupts.pending() || watcher.is_cancelled();
    let (own, remarks) = cases::folder::read(request.cases.as_deref(), request.problem)?;
    watcher.progress(Progress::default());
    let runner = match Runner::build(request, &cancelled)? {
        Built::Ready(runner) => runner,
        Built::Refused(report) => return Ok(*report),
    };
    let session = Session::start(request, runner, watcher, &cancelled)?;
    search::search(&session, own)?;

    let mut failures = Vec::new();
    for trial in session.smallest_failures() {
        let (trial, cut_short) = shrink::shrink(&session, trial)?;
        let claim = claim::first_wrong(&session, &trial)?;
        failures.push(Failure { trial, claim, cut_short });
    }
    let is_wrong = failures.iter().any(|it| it.trial.verdict == Verdict::WrongAnswer);
    let diagnosis = if is_wrong { diagnose::diagnose(&session)? } else { Default::default() };
    let growth = growth::measure(&session, &mut failures)?;
    Ok(session.into_report(failures, diagnosis, growth, remarks))
}
