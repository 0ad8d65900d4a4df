//! Tests a user's program: finds an input that breaks it, shrinks that, and explains it.

mod cases;
pub mod claim;
mod counterexample;
pub mod diagnose;
mod error;
pub mod facts;
pub mod findings;
pub mod growth;
mod interrupts;
pub mod native;
mod nearby;
pub mod output;
mod progress;
mod report;
mod request;
pub mod runner;
mod search;
mod session;
mod shrink;
pub mod source;
pub mod story;
#[cfg(test)]
mod tests;
pub mod trial;
mod verdict;

use std::sync::Arc;

use crate::case::Case;
pub use cases::folder::Remark;
pub use counterexample::Counterexample;
pub use error::JudgeError;
pub use progress::{Progress, Stage, Watcher};
pub use report::Report;
pub use request::{DEFAULT_BUDGET, Program, Request};
use runner::{Built, Cancelled};
use session::Session;
use trial::Trial;
pub use verdict::Verdict;

/// Builds the program on this computer, and examines it.
pub fn judge(request: &Request, watcher: &dyn Watcher) -> Result<Report, JudgeError> {
    // Declared first and so dropped last: a Ctrl+C takes effect once everything is cleaned up.
    let interrupts = interrupts::Interrupts::defer();
    let cancelled = || interrupts.pending() || watcher.is_cancelled();
    let (own, remarks) = cases::folder::read(request.cases.as_deref(), request.problem)?;
    watcher.progress(Progress::default());
    let mut report = match native::build(request, &cancelled)? {
        Ok(programs) => examine_rivals(request, programs, &own, watcher, &cancelled)?,
        Err(native::Refusal { runtime, limits, log }) => {
            let findings = request.source().map(findings::of_refused).unwrap_or_default();
            Report { runtime, limits, compile_error: Some(log), findings, ..Report::default() }
        }
    };
    report.remarks = remarks;
    Ok(report)
}

/// A source passes if any runtime passes it. The next gets its turn if it survives what broke the last.
fn examine_rivals(
    request: &Request,
    programs: Vec<Built>,
    own: &[Case],
    watcher: &dyn Watcher,
    cancelled: Cancelled,
) -> Result<Report, JudgeError> {
    let mut report: Option<Report> = None;
    for program in programs {
        let failures = report.iter().flat_map(|report| &report.failures);
        let retried = failures.map(|it| {
            Trial::of(&program, it.trial.case.clone(), None, cancelled).map(|it| it.verdict)
        });
        let first = retried.into_iter().next().transpose()?;
        if report.is_none() || first == Some(Verdict::Accepted) {
            report = Some(examine(request, program.into(), own, watcher, cancelled)?);
        }
    }
    Ok(report.unwrap_or_default())
}

/// Searches, shrinks and explains, with whatever runs the program.
fn examine(
    request: &Request,
    program: Arc<Built>,
    own: &[Case],
    watcher: &dyn Watcher,
    cancelled: Cancelled,
) -> Result<Report, JudgeError> {
    let session = Session::start(request, &program, watcher, cancelled)?;
    let retried = search::search(&session, request.retry.clone(), own)?;
    let mut failures = Vec::new();
    for trial in session.smallest_failures() {
        let (trial, cut_short) = shrink::shrink(&session, trial)?;
        failures.push(Counterexample::explain(&session, trial, cut_short)?);
    }
    let is_wrong = failures.iter().any(|it| it.trial.verdict == Verdict::WrongAnswer);
    let diagnosis = if is_wrong { diagnose::diagnose(&session)? } else { Default::default() };
    let growth = growth::measure(&session, &mut failures)?;
    Ok(Report {
        runtime: program.runtime.clone(),
        limits: program.limits,
        findings: findings::of_judged(&session, &failures, growth.as_ref())?,
        common: facts::shared_by_failures(&session.answers()),
        tally: session.tally(),
        program: Some(program.clone()),
        failures,
        diagnosis,
        growth,
        retried,
        ..Report::default()
    })
}
