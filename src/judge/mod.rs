//! Tests a user's program: finds an input that breaks it, shrinks that, and explains it.

mod cases;
pub mod claim;
mod counterexample;
pub mod diagnose;
mod error;
pub mod facts;
pub mod growth;
mod interrupts;
pub mod output;
mod progress;
mod report;
mod request;
pub mod run;
mod search;
mod session;
mod shrink;
mod verdict;

pub use cases::folder::Remark;
pub use counterexample::Counterexample;
pub use error::JudgeError;
pub use progress::{Progress, Stage, Watcher};
pub use report::Report;
pub use request::{Program, Request};
use run::{Built, Runner};
use session::Session;
pub use verdict::Verdict;

pub fn judge(request: &Request, watcher: &dyn Watcher) -> Result<Report, JudgeError> {
    // Declared first and so dropped last: a Ctrl+C takes effect once everything is cleaned up.
    let interrupts = interrupts::Interrupts::defer();
    let cancelled = || interrupts.pending() || watcher.is_cancelled();
    let (own, remarks) = cases::folder::read(request.cases.as_deref(), request.problem)?;
    watcher.progress(Progress::default());
    let runner = match Runner::build(request, &cancelled)? {
        Built::Ready(runner) => runner,
        Built::Refused { runtime, limits, log } => {
            return Ok(Report { runtime, limits, compile_error: Some(log), ..Report::default() });
        }
    };
    let session = Session::start(request, runner, watcher, &cancelled)?;
    search::search(&session, own)?;

    let mut failures = Vec::new();
    for trial in session.smallest_failures() {
        let (trial, cut_short) = shrink::shrink(&session, trial)?;
        let claim = claim::first_wrong(&session, &trial)?;
        failures.push(Counterexample { trial, claim, cut_short });
    }
    let is_wrong = failures.iter().any(|it| it.trial.verdict == Verdict::WrongAnswer);
    let diagnosis = if is_wrong { diagnose::diagnose(&session)? } else { Default::default() };
    let growth = growth::measure(&session, &mut failures)?;
    let (common, tally) = (facts::shared_by_failures(&session.answers()), session.tally());
    let Runner { runtime, limits, .. } = session.runner;
    Ok(Report {
        runtime,
        limits,
        compile_error: None,
        failures,
        diagnosis,
        common,
        growth,
        remarks,
        tally,
    })
}
