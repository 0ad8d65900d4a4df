//! How far a judging has come.

use std::{sync::Arc, time::Duration};

use super::{error::Unsupported, trial::Trial, verdict::Verdict};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum JudgeStep {
    Known,
    Directed,
    Random,
    Largest,
    Shrinking,
    Diagnosing,
    Timing,
    Checking,
    #[cfg(target_family = "wasm")]
    Fetching,
    #[default]
    Building,
}

#[derive(Clone, Debug, Default)]
pub struct Progress {
    pub stage: JudgeStep,
    pub runs: usize,
    /// How much is done, from 0 to 1.
    pub done: f32,
    /// The failing verdicts met so far, in order.
    pub found: Vec<Verdict>,
    /// The smallest failing case so far that has the first of those verdicts.
    pub failure: Option<Arc<Trial>>,
    /// How the case that was to be tried first came out.
    pub retried: Option<Verdict>,
}

#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// The number of cases searched, by kind: the bundled and the user's, directed, random, and the
    /// largest.
    pub tried: [usize; 4],
    pub wrong: usize,
    /// A hash of the wrong answers and crashes on the cases that every program meets, or 0 for none.
    pub wrong_answers: u64,
    /// How many more cases could not be judged, and the last reason.
    pub unjudged: Option<(usize, Unsupported)>,
    /// How long after the build the first failure was met.
    pub first_failure: Option<Duration>,
    /// The longest time among the runs that finished.
    pub time: Duration,
    pub memory: u64,
}

impl Tally {
    pub fn total(&self) -> usize {
        self.tried.iter().sum()
    }
}

/// The terminal or the window that waits for the verdict.
pub trait Watcher: Sync {
    fn progress(&self, progress: Progress);
    fn is_cancelled(&self) -> bool;
}
