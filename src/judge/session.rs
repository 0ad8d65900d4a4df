//! One judging: the built program, and everything that its runs have shown so far.

use std::{
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use web_time::Instant;

use super::{
    JudgeError, JudgeStep, Progress, Request, Verdict, Watcher, cases,
    facts::Answered,
    progress::Tally,
    runner::{Built, Cancelled},
    trial::Trial,
};
use crate::{
    case::{Case, Problem},
    platform::tasks,
};

/// At most this much of a wrong output is kept, which is more than any answer has.
const KEPT_OUTPUT: usize = 16 << 10;

/// Within a step, the watcher gets progress at most this often, because a window redraws each time.
const NEWS_INTERVAL: Duration = Duration::from_millis(400);

#[derive(Default)]
struct Observed {
    last_news: Option<Instant>,
    progress: Progress,
    tally: Tally,
    answers: Vec<Answered>,
    /// The smallest failure of each verdict, each with the place in the search where that verdict
    /// was first met.
    failures: Vec<(usize, Trial)>,
}

pub struct Session<'a> {
    pub problem: Problem,
    pub budget: Duration,
    pub program: &'a Built,
    /// How long the program takes on a tiny case.
    pub start_up: Duration,
    pub workers: usize,
    watcher: &'a dyn Watcher,
    pub cancelled: Cancelled<'a>,
    began: Instant,
    observed: Mutex<Observed>,
}

impl<'a> Session<'a> {
    /// Warms the program up, so that cold caches are not held against it.
    pub async fn start(
        request: &Request,
        program: &'a Built,
        watcher: &'a dyn Watcher,
        cancelled: Cancelled<'a>,
    ) -> Result<Self, JudgeError> {
        let (began, mut start_up) = (Instant::now(), Duration::ZERO);
        for case in cases::bundled(request.problem).take(1) {
            let trial =
                Trial::of(program, case.into(), Some(Duration::from_secs(1)), cancelled).await?;
            start_up = if trial.verdict.is_costly() { Duration::ZERO } else { trial.time };
        }
        let workers = tasks::cores();
        let (problem, budget, observed) = (request.problem, request.budget, Mutex::default());
        Ok(Self {
            problem,
            budget,
            program,
            began,
            start_up,
            workers,
            watcher,
            cancelled,
            observed,
        })
    }

    /// A time that is long enough for any small case. It is used where waiting for the full limit
    /// would only slow the report.
    pub fn patience(&self) -> Duration {
        self.start_up * 4 + Duration::from_millis(150)
    }

    pub fn enter(&self, stage: JudgeStep, done: f32) {
        let Observed { progress, last_news, .. } = &mut *self.observed();
        let is_due =
            progress.stage != stage || last_news.is_none_or(|it| it.elapsed() > NEWS_INTERVAL);
        (progress.stage, progress.done) = (stage, done.max(progress.done));
        if is_due {
            *last_news = Some(Instant::now());
            self.watcher.progress(progress.clone());
        }
    }

    /// Runs one case. If the run finishes, its answer is kept for the diagnosis. A run that cannot
    /// be judged here is only counted.
    pub async fn run(
        &self,
        case: Arc<Case>,
        patience: Option<Duration>,
    ) -> Result<Option<Trial>, JudgeError> {
        let mut trial = match Trial::of(self.program, case, patience, self.cancelled).await {
            Err(JudgeError::Unsupported(reason)) => {
                let unjudged = &mut self.observed().tally.unjudged;
                *unjudged = Some((unjudged.as_ref().map_or(0, |it| it.0) + 1, reason));
                return Ok(None);
            }
            trial => trial?,
        };
        trial.actual.truncate(trial.actual.floor_char_boundary(KEPT_OUTPUT));
        trial.actual.shrink_to_fit();
        let observed = &mut *self.observed();
        observed.progress.runs += 1;
        if trial.verdict.is_finished() {
            let (case, actual) = (trial.case.clone(), trial.actual.clone());
            observed.answers.push(Answered {
                case,
                actual,
                right: trial.verdict == Verdict::Accepted,
            });
            observed.tally.time = observed.tally.time.max(trial.time);
            observed.tally.memory = observed.tally.memory.max(trial.memory);
        }
        Ok(Some(trial))
    }

    /// Gives each item to `work` on all cores, and returns the results in no particular order.
    pub async fn on_all_cores<T, R: Send>(
        &self,
        items: impl Iterator<Item = T> + Send,
        work: impl AsyncFn(T) -> Result<R, JudgeError> + Sync,
    ) -> Result<Vec<R>, JudgeError> {
        let (items, results) = (Mutex::new(items), Mutex::new(Vec::new()));
        tasks::on_each_core(async || {
            let next = || lock(&items).next();
            while let Some(item) = next() {
                let result = work(item).await;
                let failed = result.is_err();
                lock(&results).push(result);
                if failed {
                    break;
                }
            }
        })
        .await;
        std::mem::take(&mut *lock(&results)).into_iter().collect()
    }

    /// Counts a case of the search, at place `order` in it.
    pub fn record(&self, stage: JudgeStep, order: usize, trial: Trial) {
        let observed = &mut *self.observed();
        observed.tally.tried[stage as usize] += 1;
        observed.tally.wrong += usize::from(trial.verdict == Verdict::WrongAnswer);
        match observed.failures.iter_mut().find(|known| known.1.verdict == trial.verdict) {
            _ if trial.verdict == Verdict::Accepted => {}
            Some(known) => {
                known.0 = known.0.min(order);
                // A hang on a light case is a loop that never ends. Such a case is preferred,
                // because it can be shrunk.
                let weight = |it: &Trial| (it.is_overwhelmed(), cases::bulk(&it.case));
                if weight(&trial) < weight(&known.1) {
                    known.1 = trial;
                }
            }
            None => {
                observed.tally.first_failure.get_or_insert(self.began.elapsed());
                observed.progress.failure.get_or_insert_with(|| trial.clone().into());
                observed.progress.found.push(trial.verdict);
                observed.failures.push((order, trial));
                self.watcher.progress(observed.progress.clone());
            }
        }
    }

    /// Lets the watcher show a smaller case, if that case has the verdict that is being shown.
    pub fn show(&self, smaller: &Trial) {
        let shown = &mut self.observed().progress.failure;
        if shown.as_ref().is_some_and(|shown| shown.verdict == smaller.verdict) {
            *shown = Some(smaller.clone().into());
        }
    }

    pub fn found(&self) -> Vec<Verdict> {
        self.observed().progress.found.clone()
    }

    pub fn smallest_failures(&self) -> Vec<Trial> {
        let mut failures = self.observed().failures.clone();
        failures.sort_by_key(|failure| failure.0);
        failures.into_iter().map(|failure| failure.1).collect()
    }

    pub fn answers(&self) -> Vec<Answered> {
        self.observed().answers.clone()
    }

    pub fn tally(&self) -> Tally {
        self.observed().tally.clone()
    }

    fn observed(&self) -> MutexGuard<'_, Observed> {
        lock(&self.observed)
    }
}

/// A worker that panics ends the whole scope, so a poisoned lock needs no care here.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}
