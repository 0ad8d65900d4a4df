//! One run on one case, with its verdict.

use std::{sync::Arc, time::Duration};

use super::{
    JudgeError, Verdict, cases,
    output::normalise,
    runner::{Built, Cancelled, Caps, Exit, Run},
};
use crate::{case::Case, platform::tasks, solver};

/// A time is only called TLE at this many times the limit, since machines differ.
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
        let expected = solver::solve(&case).map_err(JudgeError::NoAnswer)?.to_string();
        let full = program.limits.time * SURELY_TOO_SLOW;
        let caps = Caps {
            time: patience.map_or(full, |patience| patience.min(full)),
            memory: program.limits.memory_mb.saturating_mul(1 << 20),
            output: 2 * expected.len() as u64 + (1 << 20),
        };
        let input = case.to_string();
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
