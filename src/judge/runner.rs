//! What the search needs of a program: something that turns an input into a run.
//!
//! It may be a process, a web worker, or a closure in a test.

use std::{pin::Pin, sync::Arc, time::Duration};

use super::{
    JudgeError, Unsupported, Untraced, Verdict, limits::RunLimits, source::Source,
    source_language::Tracer,
};

pub type Cancelled<'a> = &'a (dyn Fn() -> bool + Sync);

pub type Pending<'a, T, E = JudgeError> = Pin<Box<dyn Future<Output = Result<T, E>> + 'a>>;

pub trait Runner: Send + Sync {
    fn run<'a>(&'a self, input: &'a str, caps: Caps, cancelled: Cancelled<'a>) -> Pending<'a, Run>;

    /// The same program, built to report bad indexes and overflows on standard error.
    fn checked<'a>(&'a self, _: Cancelled<'a>) -> Pending<'a, Option<Arc<dyn Runner>>> {
        Box::pin(async { Ok(None) })
    }

    /// The reason to doubt that the judge would fail the program on this input as this system has.
    fn doubt<'a>(&'a self, _input: &'a str, _: Cancelled<'a>) -> Pending<'a, Option<Unsupported>> {
        Box::pin(async { Ok(None) })
    }

    /// Runs the program under a tracer. `request` is JSON, which the tracer reads.
    fn record<'a>(
        &'a self,
        _: Tracer,
        _input: &'a str,
        _request: &'a str,
        _: Cancelled<'a>,
    ) -> Pending<'a, RecordedRun, Untraced> {
        Box::pin(async { Err(Untraced::Language) })
    }
}

/// A program that is ready to run.
pub struct Built {
    pub runner: Box<dyn Runner>,
    /// The compiler or interpreter, as it names itself.
    pub runtime: String,
    pub limits: RunLimits,
    pub source: Option<Source>,
}

/// Why a source did not build.
pub struct BuildFailure {
    pub runtime: String,
    pub limits: RunLimits,
    pub log: String,
}

/// A run is stopped when it passes one of these.
#[derive(Clone, Copy)]
#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub struct Caps {
    pub time: Duration,
    /// The caps on memory and on output are in bytes.
    pub memory: u64,
    pub output: u64,
    /// True if nothing else that Kraj starts may run meanwhile.
    pub is_alone: bool,
}

/// A checked build is several times slower, and keeps far more memory.
pub const CHECKED_CAPS: Caps =
    Caps { time: Duration::from_secs(6), memory: 3 << 30, output: 16 << 20, is_alone: false };

pub struct Run {
    pub exit: Exit,
    pub stdout: String,
    pub stderr: String,
    pub time: Duration,
    /// The peak memory, in bytes.
    pub memory: u64,
}

/// What a recorded run has left.
pub struct RecordedRun {
    /// The recording, which is empty if the recorder did not finish.
    pub json: String,
    pub is_late: bool,
    pub stdout: String,
    pub stderr: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Code(i32),
    #[cfg_attr(not(unix), expect(dead_code))]
    Signal(i32),
    /// Kraj stopped the run, at the cap that this verdict names.
    Stopped(Verdict),
}
