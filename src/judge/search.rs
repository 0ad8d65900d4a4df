//! Looks for failures: cheap and likely cases first, on all cores, within a time budget.

use std::sync::atomic::{AtomicUsize, Ordering};

use web_time::Instant;

use super::{
    DEFAULT_BUDGET, JudgeError, JudgeStep, Verdict, cases,
    runner::{Built, Cancelled},
    session::Session,
    trial::Trial,
};
use crate::{
    case::{Case, Problem},
    platform::IN_BROWSER,
};

/// Once a failure is found, each later step of the search tries this many cases, which is enough to
/// describe the failure.
const AFTER_A_FAILURE: usize = 250;

/// A program that gets this many random cases right is more likely to be slow than wrong.
const BEFORE_THE_LARGEST: usize = 500;

/// The search ends after this many time-outs or floods of output. They would use up the whole
/// budget otherwise.
const MAX_TIME_OUTS: usize = 6;

/// The smallest of the light bundled cases that the program fails on.
pub async fn first_failure(
    program: &Built,
    problem: Problem,
    cancelled: Cancelled<'_>,
) -> Result<Option<Trial>, JudgeError> {
    let mut light: Vec<Case> =
        cases::bundled(problem).filter(|case| !cases::is_heavy(case)).collect();
    light.sort_by_key(cases::bulk);
    for case in light {
        match Trial::of(program, case.into(), None, cancelled).await {
            Ok(trial) if trial.verdict != Verdict::Accepted => return Ok(Some(trial)),
            Ok(_) | Err(JudgeError::Unsupported(_)) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(None)
}

/// Runs the search. Returns the verdict on `retry`, which is tried first.
pub async fn search(
    session: &Session<'_>,
    retry: Option<Case>,
    own: &[Case],
) -> Result<Option<Verdict>, JudgeError> {
    let problem = session.problem;
    let mut verdict = None;
    if let Some(case) = retry
        && let Some(trial) = session.run(case.into(), None).await?
    {
        verdict = Some(trial.verdict);
        session.show_retry(trial.verdict);
        session.record(JudgeStep::Known, 0, trial);
    }
    let (start, budget) = (Instant::now(), session.budget.as_secs_f32());
    let (order, time_outs) = (AtomicUsize::new(1), AtomicUsize::new(0));

    // Each stage runs at least `least` cases, and then stops at its share of the budget.
    let stage = async |stage, share: f32, least, cases: &mut (dyn Iterator<Item = Case> + Send)| {
        let spent = || start.elapsed().as_secs_f32() / budget;
        let goes_on = |&(index, _): &(usize, Case)| {
            // A row in a table of programs needs no description of the failure.
            let is_described = index >= AFTER_A_FAILURE || session.shared.is_some();
            let enough = is_described && !session.found().is_empty();
            // A page has one core, and a crash can cost it a whole new interpreter. So once it has
            // found a failure, it stops at twice the budget.
            let is_overdue = IN_BROWSER && spent() > 2.0 && !session.found().is_empty();
            time_outs.load(Ordering::Relaxed) < MAX_TIME_OUTS
                && !is_overdue
                && (index < least || spent() < share && !enough)
        };
        let numbered = cases
            .enumerate()
            .take_while(goes_on)
            .map(|(_, case)| (order.fetch_add(1, Ordering::Relaxed), case));
        session
            .on_all_cores(numbered, async |(order, case): (usize, Case)| {
                session.enter(stage, 0.8 * spent().min(share));
                // One time-out is proof enough, and each further one would cost as much again.
                let hurried = session.found().into_iter().any(Verdict::is_costly);
                if hurried && cases::is_heavy(&case) {
                    return Ok(());
                }
                let patience = if hurried { Some(session.patience()) } else { None };
                let Some(trial) = session.run(case.into(), patience).await? else { return Ok(()) };
                let is_slow = session.is_slow() && trial.time > session.program.limits.time;
                if trial.verdict.is_costly() || trial.verdict == Verdict::OutputLimit || is_slow {
                    time_outs.fetch_add(1, Ordering::Relaxed);
                }
                if !(hurried && trial.verdict == Verdict::TimeLimit) {
                    session.record(stage, order, trial);
                }
                Ok(())
            })
            .await
    };
    stage(
        JudgeStep::Known,
        0.2,
        usize::MAX,
        &mut cases::bundled(problem).chain(own.iter().cloned()),
    )
    .await?;
    stage(JudgeStep::Directed, 0.3, usize::MAX, &mut cases::edges(problem).into_iter()).await?;
    let (directed, random) = match &session.shared {
        Some(shared) => shared.small.clone(),
        None => cases::small(problem).await,
    };
    stage(JudgeStep::Directed, 0.55, usize::MAX, &mut directed.into_iter()).await?;
    // If the user gives more time than usual, the search has enough cases to fill it.
    let more =
        cases::endless(problem).take(if session.budget > DEFAULT_BUDGET { usize::MAX } else { 0 });
    let mut random = random.into_iter().chain(cases::medium(problem)).chain(more);
    stage(JudgeStep::Random, 0.75, 10, &mut random.by_ref().take(BEFORE_THE_LARGEST)).await?;
    let largest: &mut (dyn Iterator<Item = Case> + Send) = match &session.shared {
        Some(shared) => &mut shared.largest.iter().map(|it| Case::clone(&it.case)),
        None => &mut cases::largest(problem),
    };
    stage(JudgeStep::Largest, 0.75, usize::MAX, largest).await?;
    // After a failure, the report comes sooner without the other random cases. The next judging has them.
    if session.found().is_empty() && !session.is_slow() {
        stage(JudgeStep::Random, 0.75, 0, &mut random).await?;
    }
    Ok(verdict)
}
