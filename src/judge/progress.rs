//! How far a judging has come.

use std::time::Duration;

use super::verdict::Verdict;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    Known,
    Directed,
    Random,
    Largest,
    Shrinking,
    Diagnosing,
    Timing,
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
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// The cases searched: bundled and the user's, directed, random, and the largest.
    pub tried: [usize; 4],
    pub wrong: usize,
    /// The worst among runs that finished.
    pub time: Duration,
    pub memory: u64,
}

/// Whoever waits for the verdict.
pub trait Watcher: Sync {
    fn progress(&self, progress: Progress);
    fn is_cancelled(&self) -> bool;
}
