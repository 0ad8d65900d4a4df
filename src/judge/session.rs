//! One judging: the built program, and everything that its runs have shown so far.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use web_time::Instant;

use super::{
    JudgeError, JudgeStep, Progress, Request, SharedCases, Unsupported, Verdict, Watcher, cases,
    facts::Answered,
    progress::Tally,
    runner::{Built, Cancelled},
    trial::Trial,
};
use crate::{
    case::{Case, Problem},
    platform::{IN_BROWSER, tasks},
};

/// At most this much of a wrong output is kept, which is more than any answer has.
const KEPT_OUTPUT: usize = 16 << 10;

/// Within a step, the watcher gets progress at most this often, because a window redraws each time.
const NEWS_INTERVAL: Duration = Duration::from_millis(400);

/// How often a case that passed the time limit is run again alone.
const RERUNS: usize = 2;

#[derive(Default)]
struct Observed {
    last_news: Option<Instant>,
    progress: Progress,
    tally: Tally,
    answers: Vec<Answered>,
    /// The smallest failure of each verdict, each with the place in the search where that verdict
    /// was first met.
    failures: Vec<(usize, Trial)>,
    /// A run that passed the time limit also when it ran alone, but was not stopped.
    slow: Option<Trial>,
}

pub struct Session<'a> {
    pub problem: Problem,
    pub budget: Duration,
    pub program: &'a Built,
    /// How long the program takes on a tiny case.
    pub start_up: Duration,
    pub workers: usize,
    pub shared: Option<Arc<SharedCases>>,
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
        let (workers, shared) = (request.workers, request.shared.clone());
        let (problem, budget, observed) = (request.problem, request.budget, Mutex::default());
        Ok(Self {
            problem,
            budget,
            program,
            began,
            start_up,
            workers,
            shared,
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
        let mut known = self.shared.iter().flat_map(|shared| &shared.largest);
        let trial = match known.find(|known| known.case == case) {
            Some(known) => {
                Trial::run(self.program, known.clone(), patience, false, self.cancelled).await
            }
            None => Trial::of(self.program, case, patience, self.cancelled).await,
        };
        let mut trial = match trial {
            Err(JudgeError::Unsupported(reason)) => {
                self.leave_unjudged(reason);
                return Ok(None);
            }
            trial => trial?,
        };
        if trial.verdict == Verdict::Accepted
            && trial.time > self.program.limits.time
            && patience.is_none()
        {
            // A browser's runtime can be many times slower than the judge's.
            if IN_BROWSER {
                self.leave_unjudged(Unsupported::Slow);
                return Ok(None);
            }
            trial.time = self.best_time_alone(&trial).await?;
        }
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
            // A run with less patience may have been slowed by others, and is not run again.
            if patience.is_none() {
                observed.tally.time = observed.tally.time.max(trial.time);
            }
            observed.tally.memory = observed.tally.memory.max(trial.memory);
        }
        Ok(Some(trial))
    }

    fn leave_unjudged(&self, reason: Unsupported) {
        let unjudged = &mut self.observed().tally.unjudged;
        *unjudged = Some((unjudged.as_ref().map_or(0, |it| it.0) + 1, reason));
    }

    /// Other runs may have slowed this one down. One case that is slow by itself is proof enough.
    async fn best_time_alone(&self, trial: &Trial) -> Result<Duration, JudgeError> {
        let mut best = trial.time;
        for _ in 0..RERUNS {
            if self.is_slow() || best <= self.program.limits.time {
                return Ok(best);
            }
            best = best.min(trial.again_alone(self.program, self.cancelled).await?.time);
        }
        if best > self.program.limits.time {
            let slow = Trial { verdict: Verdict::TimeLimit, time: best, ..trial.clone() };
            self.observed().slow.get_or_insert(slow);
        }
        Ok(best)
    }

    pub fn is_slow(&self) -> bool {
        self.observed().slow.is_some()
    }

    /// Gives each item to `work` on all cores, and returns the results in no particular order.
    pub async fn on_all_cores<T, R: Send>(
        &self,
        items: impl Iterator<Item = T> + Send,
        work: impl AsyncFn(T) -> Result<R, JudgeError> + Sync,
    ) -> Result<Vec<R>, JudgeError> {
        let (items, results) = (Mutex::new(items), Mutex::new(Vec::new()));
        tasks::side_by_side(self.workers, async || {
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
        if matches!(stage, JudgeStep::Known | JudgeStep::Directed)
            && matches!(trial.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
        {
            let mut hasher = DefaultHasher::new();
            (&trial.input, trial.verdict.code(), &trial.actual).hash(&mut hasher);
            observed.tally.wrong_answers =
                observed.tally.wrong_answers.wrapping_add(hasher.finish());
        }
        match observed.failures.iter_mut().find(|known| known.1.verdict == trial.verdict) {
            _ if trial.verdict == Verdict::Accepted => {}
            Some(known) => {
                known.0 = known.0.min(order);
                // A hang on a light case is a loop that never ends. Such a case is preferred,
                // because it can be shrunk. So is one with extra output, because the report warns of that.
                let weight = |it: &Trial| {
                    (it.is_overwhelmed(), !it.has_extra_output(), cases::bulk(&it.case))
                };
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

    /// Tells the watcher how the last counterexample has come out.
    pub fn show_retry(&self, verdict: Verdict) {
        let progress = &mut self.observed().progress;
        progress.retried = Some(verdict);
        self.watcher.progress(progress.clone());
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
        if !self.found().contains(&Verdict::TimeLimit) {
            failures.extend(self.observed().slow.clone().map(|slow| (usize::MAX, slow)));
        }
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
