//! One run on one case, with its verdict.

use std::{sync::Arc, time::Duration};

use super::{
    JudgeError, Verdict, cases, extra_output,
    output::normalise,
    runner::{Built, Cancelled, Caps, Exit, Run},
};
use crate::{case::Case, platform::tasks, solver};

/// A run is stopped at this many times the limit. Below that, a faster judge may pass it.
const SURELY_TOO_SLOW: u32 = 2;

/// What runtimes say when they are refused memory.
const OUT_OF_MEMORY: [&str; 8] = [
    "bad_alloc",
    "length_error",
    "MemoryError",
    "OutOfMemory",
    "out of memory",
    "memory allocation of",
    "NegativeArraySize",
    "Invalid array length",
];

/// A case with its text and its answer.
#[derive(Clone, Debug)]
pub struct PreparedCase {
    pub case: Arc<Case>,
    pub input: String,
    pub expected: String,
}

impl PreparedCase {
    pub fn of(case: Arc<Case>) -> Result<Self, JudgeError> {
        let expected = solver::solve(&case).map_err(JudgeError::NoAnswer)?.to_string();
        Ok(Self { input: case.to_string(), expected, case })
    }
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Arc<Case>,
    pub input: String,
    pub verdict: Verdict,
    /// The right answer and the program's output, both as [`normalise`] leaves them.
    pub expected: String,
    pub actual: String,
    pub stderr: String,
    pub exit: Exit,
    pub time: Duration,
    /// The peak memory, in bytes.
    pub memory: u64,
}

impl Trial {
    /// Runs a case and judges the run. With `patience`, the run is stopped after that long and not
    /// at its limit.
    pub async fn of(
        program: &Built,
        case: Arc<Case>,
        patience: Option<Duration>,
        cancelled: Cancelled<'_>,
    ) -> Result<Self, JudgeError> {
        tasks::pause().await;
        Self::run(program, PreparedCase::of(case)?, patience, false, cancelled).await
    }

    /// Runs the case again, while nothing else runs.
    pub async fn again_alone(
        &self,
        program: &Built,
        cancelled: Cancelled<'_>,
    ) -> Result<Self, JudgeError> {
        let Self { case, input, expected, .. } = self.clone();
        Self::run(program, PreparedCase { case, input, expected }, None, true, cancelled).await
    }

    pub(super) async fn run(
        program: &Built,
        PreparedCase { case, input, expected }: PreparedCase,
        patience: Option<Duration>,
        is_alone: bool,
        cancelled: Cancelled<'_>,
    ) -> Result<Self, JudgeError> {
        let full = program.limits.time * SURELY_TOO_SLOW;
        let caps = Caps {
            time: patience.map_or(full, |patience| patience.min(full)),
            memory: program.limits.memory_mb.saturating_mul(1 << 20),
            output: 2 * expected.len() as u64 + (1 << 20),
            is_alone,
        };
        let Run { exit, stdout, stderr, time, memory } =
            program.runner.run(&input, caps, cancelled).await?;
        let actual = normalise(&stdout);
        let verdict = match exit {
            Exit::Stopped(verdict) => verdict,
            Exit::Code(0) if actual == expected => Verdict::Accepted,
            Exit::Code(0) => Verdict::WrongAnswer,
            Exit::Code(_) | Exit::Signal(_) => Verdict::RuntimeError,
        };
        Ok(Self { case, input, verdict, expected, actual, stderr, exit, time, memory })
    }

    /// True for a right answer that came past the time limit, but before the run was stopped.
    pub fn is_barely_slow(&self) -> bool {
        self.verdict == Verdict::TimeLimit && self.exit == Exit::Code(0)
    }

    /// True if the program was stopped for its time on a case that no method needs long for.
    pub fn looks_endless(&self) -> bool {
        let is_tiny = cases::is_small(&self.case) && !cases::is_heavy(&self.case);
        self.exit == Exit::Stopped(Verdict::TimeLimit) && is_tiny
    }

    pub fn has_extra_output(&self) -> bool {
        self.verdict == Verdict::WrongAnswer && extra_output::is_in(&self.actual, &self.case)
    }

    /// True if the program passed the memory limit, or asked for more at once than there is.
    pub fn lacked_memory(&self) -> bool {
        self.verdict == Verdict::MemoryLimit
            || self.verdict == Verdict::RuntimeError
                && OUT_OF_MEMORY.iter().any(|sign| self.stderr.contains(sign))
    }

    /// True if the program ran out of time or memory on a case that is large enough to explain
    /// that.
    pub fn is_overwhelmed(&self) -> bool {
        (self.verdict.is_costly() || self.lacked_memory()) && cases::is_heavy(&self.case)
    }
}
