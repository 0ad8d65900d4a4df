//! How far a judging has come.

use std::{sync::Arc, time::Duration};

use super::{error::Unsupported, trial::Trial, verdict::Verdict};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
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
    pub stage: Stage,
    pub runs: usize,
    /// From 0 to 1.
    pub done: f32,
    /// The failing verdicts met so far, in order.
    pub found: Vec<Verdict>,
    /// The smallest failing case so far, of the first of them.
    pub failure: Option<Arc<Trial>>,
}

#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// The cases searched: bundled and the user's, directed, random, and the largest.
    pub tried: [usize; 4],
    pub wrong: usize,
    /// How many more could not be judged, and the last reason.
    pub unjudged: Option<(usize, Unsupported)>,
    /// How long after the build the first failure was met.
    pub first_failure: Option<Duration>,
    /// The worst among runs that finished.
    pub time: Duration,
    pub memory: u64,
}

/// Whoever waits for the verdict.
pub trait Watcher: Sync {
    fn progress(&self, progress: Progress);
    fn is_cancelled(&self) -> bool;
}
