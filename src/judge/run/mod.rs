//! Builds a user's program, and runs it on one case at a time.

mod exit;
mod os;
mod process;
mod toolchain;

use std::{path::Path, sync::Arc, time::Duration};

use tempfile::TempDir;

use super::{JudgeError, Program, Request, Verdict, cases, output::normalise};
use crate::{
    case::{Case, Problem, read::printable},
    platform::files,
    solver,
};
pub use exit::Exit;
use process::{Caps, Invocation};
use toolchain::Toolchain;
pub use toolchain::{extensions, is_source};

/// A time is only called TLE at this many times the limit, since machines differ.
const SURELY_TOO_SLOW: u32 = 2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    pub time: Duration,
    pub memory_mb: u64,
    /// They include an allowance for a slower runtime.
    pub eased: bool,
}

impl Limits {
    fn of(request: &Request, toolchain: Option<&Toolchain>) -> Self {
        let own = match request.problem {
            Problem::Arduino => (1, 128),
            Problem::Snake => (1, 256),
            Problem::Pattern => (2, 1024),
        };
        let (seconds, memory_mb) = toolchain.map_or(own, |it| it.allowance.apply(own));
        Self {
            time: request.time_limit.unwrap_or(Duration::from_secs(seconds)),
            memory_mb: request.memory_limit_mb.unwrap_or(memory_mb),
            eased: (seconds, memory_mb) != own && request.time_limit.is_none(),
        }
    }
}

/// One run on one case.
#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Arc<Case>,
    pub input: String,
    pub verdict: Verdict,
    /// Both as [`normalise`] leaves them.
    pub expected: String,
    pub actual: String,
    pub stderr: String,
    pub exit: Exit,
    pub time: Duration,
    /// The peak, in bytes.
    pub memory: u64,
}

impl Trial {
    /// It ran out of time or memory on a case that is large enough to explain that.
    pub fn is_overwhelmed(&self) -> bool {
        self.verdict.is_costly() && cases::is_heavy(&self.case)
    }
}

pub enum Built {
    Ready(Runner),
    /// With the compiler's words.
    Refused {
        runtime: String,
        limits: Limits,
        log: String,
    },
}

pub struct Runner {
    pub runtime: String,
    pub limits: Limits,
    invocation: Invocation,
    folder: TempDir,
}

impl Runner {
    pub fn build(request: &Request, cancelled: &dyn Fn() -> bool) -> Result<Built, JudgeError> {
        let folder =
            tempfile::Builder::new().prefix("kraj-").tempdir().map_err(JudgeError::Scratch)?;
        let path = match &request.program {
            Program::Source(path) => path,
            Program::Command(words) => {
                let limits = Limits::of(request, Toolchain::running(&words[0]));
                let invocation = Invocation { words: words.clone(), folder: None };
                let runtime = printable(&words[0].to_string_lossy(), 80);
                return Ok(Built::Ready(Self { runtime, limits, invocation, folder }));
            }
        };
        let source =
            files::read(path).map_err(|error| JudgeError::Unreadable(path.clone(), error))?;
        let (toolchain, tool) = Toolchain::installed_for(path)?;
        toolchain.write_source(&source, folder.path()).map_err(JudgeError::Scratch)?;
        let run = |words: &[&str]| {
            Toolchain::invocation(words, &tool, folder.path()).run(
                "",
                Caps::BUILD,
                folder.path(),
                cancelled,
            )
        };
        let version = run(&["{tool}", toolchain.version_flag])?;
        let said = version
            .stdout
            .lines()
            .chain(version.stderr.lines())
            .find(|line| !line.contains("warning"))
            .unwrap_or_default();
        let (runtime, limits) = (printable(said, 80), Limits::of(request, Some(toolchain)));
        let build = run(toolchain.build)?;
        if build.exit != Exit::Code(0) {
            return Ok(Built::Refused { runtime, limits, log: build.stdout + &build.stderr });
        }
        let invocation = Toolchain::invocation(toolchain.run, &tool, folder.path());
        Ok(Built::Ready(Self { runtime, limits, invocation, folder }))
    }

    /// With `patience`, the run is stopped after that long rather than at its limit.
    pub fn run(
        &self,
        case: Arc<Case>,
        patience: Option<Duration>,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Trial, JudgeError> {
        let expected = solver::solve(&case).map(|outcome| outcome.to_string()).unwrap_or_default();
        let full = self.limits.time * SURELY_TOO_SLOW;
        let caps = Caps {
            time: patience.map_or(full, |patience| patience.min(full)),
            memory: self.limits.memory_mb.saturating_mul(1 << 20),
            output: 2 * expected.len() as u64 + (1 << 20),
        };
        let input = case.to_string();
        let run = self.invocation.run(&input, caps, self.folder(), cancelled)?;
        let actual = normalise(&run.stdout);
        let verdict = match run.exit {
            Exit::Stopped(verdict) => verdict,
            Exit::Code(0) if actual == expected => Verdict::Accepted,
            Exit::Code(0) => Verdict::WrongAnswer,
            Exit::Code(_) | Exit::Signal(_) => Verdict::RuntimeError,
        };
        let process::Run { stderr, exit, time, memory, .. } = run;
        Ok(Trial { case, input, verdict, expected, actual, stderr, exit, time, memory })
    }

    fn folder(&self) -> &Path {
        self.folder.path()
    }
}
