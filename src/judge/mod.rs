//! Tests a user's program: finds an input that breaks it, shrinks that, and explains it.

mod adapt;
#[cfg(target_family = "wasm")]
mod browser;
mod cases;
pub mod claim;
mod clang;
mod compile_error;
mod counterexample;
pub mod diagnose;
mod error;
mod extra_output;
pub mod facts;
pub mod findings;
pub mod growth;
mod limits;
#[cfg(not(target_family = "wasm"))]
mod native;
mod nearby;
pub mod output;
pub mod parts;
mod progress;
mod regex;
mod report;
mod request;
pub mod runner;
mod search;
mod session;
mod shared_cases;
mod shrink;
pub mod source;
pub mod source_language;
pub mod story;
#[cfg(test)]
mod tests;
mod toolchain;
pub mod trace;
pub mod trial;
mod verdict;

use std::sync::Arc;

use crate::case::Case;
#[cfg(target_family = "wasm")]
use browser::build;
#[cfg(not(target_family = "wasm"))]
pub use cases::folder::FileRemark;
pub use counterexample::Counterexample;
pub use error::{JudgeError, Unsupported, Untraced};
#[cfg(not(target_family = "wasm"))]
use native::build;
use parts::{Part, PartFault};
pub use progress::{JudgeStep, Progress, Watcher};
pub use report::Report;
pub use request::{DEFAULT_BUDGET, Program, Request};
use runner::{BuildFailure, Built, Cancelled};
use session::Session;
pub use shared_cases::SharedCases;
use source::Source;
pub use toolchain::INSTALL_GDB;
use trial::Trial;
pub use verdict::Verdict;

/// Builds the program where Kraj runs, and examines it.
pub async fn judge(request: &Request, watcher: &dyn Watcher) -> Result<Report, JudgeError> {
    // This is declared first, so it is dropped last. A Ctrl+C then takes effect once everything is
    // cleaned up.
    #[cfg(not(target_family = "wasm"))]
    let interrupts = crate::platform::interrupts::Interrupts::defer();
    #[cfg(not(target_family = "wasm"))]
    let cancelled = || interrupts.pending() || watcher.is_cancelled();
    #[cfg(target_family = "wasm")]
    let cancelled = || watcher.is_cancelled();
    let (user_cases, remarks) = cases::folder::read(request.cases.as_deref(), request.problem)?;
    watcher.progress(Progress::default());
    let mut report = match build_trying_c_and_cpp(request, watcher, &cancelled).await? {
        Ok(programs) => {
            examine_parts_and_whole(request, programs, &user_cases, watcher, &cancelled).await?
        }
        Err(BuildFailure { runtime, limits, log }) => {
            let findings = request.source().map(findings::of_refused).unwrap_or_default();
            let refused_line = request.source().and_then(|it| compile_error::line(&log, &it.name));
            Report {
                runtime,
                limits,
                compile_error: Some(log),
                refused_line,
                findings,
                ..Report::default()
            }
        }
    };
    report.remarks = remarks;
    Ok(report)
}

/// Fails if the folder of the user's cases would stop every judging.
#[cfg(not(target_family = "wasm"))]
pub fn check_case_folder(
    folder: Option<&std::path::Path>,
    problem: crate::case::Problem,
) -> Result<(), JudgeError> {
    cases::folder::read(folder, problem).map(drop)
}

/// A wrong part explains a failure better than a search can, so then any failing case is enough. A
/// program that passes is right whatever its parts return.
async fn examine_parts_and_whole(
    request: &Request,
    mut programs: Vec<Built>,
    user_cases: &[Case],
    watcher: &dyn Watcher,
    cancelled: Cancelled<'_>,
) -> Result<Report, JudgeError> {
    // Programs are grouped by their answers, which takes the whole search.
    let parts = if request.shared.is_some() {
        Vec::new()
    } else {
        check_parts(request, watcher, cancelled).await?
    };
    if parts.iter().any(|(_, fault)| fault.is_some())
        && let Some(trial) = search::first_failure(&programs[0], request.problem, cancelled).await?
    {
        check_blame(&programs[0], &trial, cancelled).await?;
        let program = Arc::new(programs.swap_remove(0));
        let (runtime, limits) = (program.runtime.clone(), program.limits);
        let failures = vec![Counterexample::as_found(trial)];
        return Ok(Report {
            runtime,
            limits,
            failures,
            parts,
            program: Some(program),
            ..Report::default()
        });
    }
    let mut report =
        examine_under_each_runtime(request, programs, user_cases, watcher, cancelled).await?;
    if !report.failures.is_empty() {
        report.parts = parts;
    }
    Ok(report)
}

/// The list is empty unless the program has the functions of a lesson's skeleton.
pub async fn check_parts(
    request: &Request,
    watcher: &dyn Watcher,
    cancelled: Cancelled<'_>,
) -> Result<Vec<(Part, Option<PartFault>)>, JudgeError> {
    let Some(caller) = request.source().and_then(|it| parts::caller(it, request.problem)) else {
        return Ok(Vec::new());
    };
    let request = Request::new(request.problem, Program::Source(caller));
    let checked = match build(&request, watcher, cancelled).await {
        Ok(Ok(programs)) => parts::check(&programs[0], request.problem, cancelled).await,
        Ok(Err(BuildFailure { .. })) => Ok(Vec::new()),
        Err(error) => Err(error),
    };
    match checked {
        Err(JudgeError::Cancelled) => Err(JudgeError::Cancelled),
        // The verdict stands without the parts, whose arguments the user may have changed.
        checked => Ok(checked.unwrap_or_default()),
    }
}

/// Builds the source. If its language is only a guess, and it does not build, it is tried as the
/// other of C and C++. The inner error is a compile error, and the outer one means that Kraj
/// cannot judge the source.
async fn build_trying_c_and_cpp(
    request: &Request,
    watcher: &dyn Watcher,
    cancelled: Cancelled<'_>,
) -> Result<Result<Vec<Built>, BuildFailure>, JudgeError> {
    let built = build(request, watcher, cancelled).await;
    let is_refused = matches!(built, Ok(Err(BuildFailure { .. })) | Err(JudgeError::NotGcc(_)));
    if is_refused && let Some(twin) = request.source().and_then(Source::twin) {
        let request = Request { program: Program::Source(twin), ..request.clone() };
        let other = build(&request, watcher, cancelled).await;
        let is_built = matches!(other, Ok(Ok(_)));
        if is_built || matches!(other, Err(JudgeError::Cancelled)) {
            return other;
        }
    }
    built
}

/// Examines the program under each runtime. A source passes if any runtime passes it. The next
/// runtime is only tried if it survives the case that broke the last one.
async fn examine_under_each_runtime(
    request: &Request,
    programs: Vec<Built>,
    user_cases: &[Case],
    watcher: &dyn Watcher,
    cancelled: Cancelled<'_>,
) -> Result<Report, JudgeError> {
    let mut report: Option<Report> = None;
    for program in programs {
        if let Some(previous) = &report {
            let Some(failure) = previous.failures.first() else { break };
            let trial = Trial::of(&program, failure.trial.case.clone(), None, cancelled).await?;
            if trial.verdict != Verdict::Accepted {
                continue;
            }
        }
        report = Some(examine(request, program.into(), user_cases, watcher, cancelled).await?);
    }
    Ok(report.unwrap_or_default())
}

/// Fails if this system, and not the program, may have caused a failure.
async fn check_blame(
    program: &Built,
    failure: &Trial,
    cancelled: Cancelled<'_>,
) -> Result<(), JudgeError> {
    // A checked build is too slow to get anywhere on a case that is too large.
    if failure.is_overwhelmed() {
        return Ok(());
    }
    match program.runner.doubt(&failure.input, cancelled).await? {
        Some(reason) => Err(JudgeError::Unsupported(reason)),
        None => Ok(()),
    }
}

/// Searches, shrinks and explains, with whatever runs the program.
async fn examine(
    request: &Request,
    program: Arc<Built>,
    user_cases: &[Case],
    watcher: &dyn Watcher,
    cancelled: Cancelled<'_>,
) -> Result<Report, JudgeError> {
    let session = Session::start(request, &program, watcher, cancelled).await?;
    let retried = search::search(&session, request.retry.clone(), user_cases).await?;
    // The answers are taken now. Shrinking adds mostly failing cases, which would bias the sample.
    let searched = session.answers();
    let mut failures = Vec::new();
    for trial in session.smallest_failures() {
        let (trial, cut_short) = shrink::shrink(&session, trial).await?;
        check_blame(&program, &trial, cancelled).await?;
        failures.push(Counterexample::explain(&session, trial, cut_short, &searched).await?);
    }
    let is_wrong = failures.iter().any(|it| it.trial.verdict == Verdict::WrongAnswer);
    let diagnosis = if is_wrong { diagnose::diagnose(&session).await? } else { Default::default() };
    let growth = growth::measure(&session, &mut failures).await?;
    Ok(Report {
        runtime: program.runtime.clone(),
        limits: program.limits,
        findings: findings::of_judged(&session, &failures, growth.as_ref()).await?,
        common: facts::shared_by_failures(&session.answers()).await,
        tally: session.tally(),
        program: Some(program.clone()),
        failures,
        diagnosis,
        growth,
        retried,
        ..Report::default()
    })
}
