//! One judging: the built program, and everything that its runs have shown so far.

use std::{
    num::NonZero,
    sync::{Arc, Mutex, MutexGuard},
    thread,
    time::Duration,
};

use super::{
    JudgeError, Progress, Request, Stage, Verdict, Watcher, cases,
    facts::Answered,
    progress::Tally,
    run::{Runner, Trial},
};
use crate::case::{Case, Problem};

/// More of a wrong output than any answer's length is not kept.
const KEPT_OUTPUT: usize = 16 << 10;

#[derive(Default)]
struct Findings {
    progress: Progress,
    tally: Tally,
    answers: Vec<Answered>,
    /// The smallest failure of each verdict, after the place in the search where it was first met.
    failures: Vec<(usize, Trial)>,
}

pub struct Session<'a> {
    pub problem: Problem,
    pub budget: Duration,
    pub runner: Runner,
    /// How long the program takes on next to nothing.
    pub start_up: Duration,
    pub workers: usize,
    watcher: &'a dyn Watcher,
    cancelled: &'a (dyn Fn() -> bool + Sync),
    findings: Mutex<Findings>,
}

impl<'a> Session<'a> {
    /// Warms the program up, so that cold caches are not held against it.
    pub fn start(
        request: &Request,
        runner: Runner,
        watcher: &'a dyn Watcher,
        cancelled: &'a (dyn Fn() -> bool + Sync),
    ) -> Result<Self, JudgeError> {
        let mut start_up = Duration::ZERO;
        for case in cases::bundled(request.problem).take(1) {
            let trial = runner.run(case.into(), Some(Duration::from_secs(1)), cancelled)?;
            start_up = if trial.verdict.is_costly() { Duration::ZERO } else { trial.time };
        }
        let workers = thread::available_parallelism().map_or(1, NonZero::get);
        let (problem, budget, findings) = (request.problem, request.budget, Mutex::default());
        Ok(Self { problem, budget, runner, start_up, workers, watcher, cancelled, findings })
    }

    /// Long enough for any small case, for when a time-out would only be in the way.
    pub fn patience(&self) -> Duration {
        self.start_up * 4 + Duration::from_millis(150)
    }

    pub fn enter(&self, stage: Stage, done: f32) {
        let progress = &mut self.findings().progress;
        (progress.stage, progress.done) = (stage, done.max(progress.done));
        self.watcher.progress(progress.clone());
    }

    /// Runs one case. If it finishes, its answer is kept for the diagnosis.
    pub fn run(&self, case: Arc<Case>, patience: Option<Duration>) -> Result<Trial, JudgeError> {
        let mut trial = self.runner.run(case, patience, self.cancelled)?;
        trial.actual.truncate(trial.actual.floor_char_boundary(KEPT_OUTPUT));
        trial.actual.shrink_to_fit();
        let findings = &mut *self.findings();
        findings.progress.runs += 1;
        if trial.verdict.is_finished() {
            let (case, actual) = (trial.case.clone(), trial.actual.clone());
            findings.answers.push(Answered {
                case,
                actual,
                right: trial.verdict == Verdict::Accepted,
            });
            findings.tally.time = findings.tally.time.max(trial.time);
            findings.tally.memory = findings.tally.memory.max(trial.memory);
        }
        Ok(trial)
    }

    /// Gives each item to `work` on all cores, and the results in no particular order.
    pub fn on_all_cores<T, R: Send>(
        &self,
        items: impl Iterator<Item = T> + Send,
        work: impl Fn(T) -> Result<R, JudgeError> + Sync,
    ) -> Result<Vec<R>, JudgeError> {
        let (items, results) = (Mutex::new(items), Mutex::new(Vec::new()));
        thread::scope(|scope| {
            for _ in 0..self.workers {
                scope.spawn(|| {
                    let next = || lock(&items).next();
                    while let Some(item) = next() {
                        let result = work(item);
                        let failed = result.is_err();
                        lock(&results).push(result);
                        if failed {
                            break;
                        }
                    }
                });
            }
        });
        std::mem::take(&mut *lock(&results)).into_iter().collect()
    }

    /// Counts a case of the search, at place `order` in it.
    pub fn record(&self, stage: Stage, order: usize, trial: Trial) {
        let findings = &mut *self.findings();
        findings.tally.tried[stage as usize] += 1;
        findings.tally.wrong += usize::from(trial.verdict == Verdict::WrongAnswer);
        match findings.failures.iter_mut().find(|known| known.1.verdict == trial.verdict) {
            _ if trial.verdict == Verdict::Accepted => {}
            Some(known) => {
                known.0 = known.0.min(order);
                // A hang on a light case is a loop that never ends, and only that case shrinks.
                let weight = |it: &Trial| (it.is_overwhelmed(), cases::bulk(&it.case));
                if weight(&trial) < weight(&known.1) {
                    known.1 = trial;
                }
            }
            None => {
                findings.progress.found.push(trial.verdict);
                findings.failures.push((order, trial));
            }
        }
    }

    pub fn found(&self) -> Vec<Verdict> {
        self.findings().progress.found.clone()
    }

    pub fn smallest_failures(&self) -> Vec<Trial> {
        let mut failures = self.findings().failures.clone();
        failures.sort_by_key(|failure| failure.0);
        failures.into_iter().map(|failure| failure.1).collect()
    }

    pub fn answers(&self) -> Vec<Answered> {
        self.findings().answers.clone()
    }

    pub fn tally(&self) -> Tally {
        self.findings().tally
    }

    fn findings(&self) -> MutexGuard<'_, Findings> {
        lock(&self.findings)
    }
}

/// A worker that panics ends the whole scope, so a poisoned lock needs no care here.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}
