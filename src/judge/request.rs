//! What is to be judged, and within which limits.

use std::{ffi::OsString, path::PathBuf, sync::Arc, time::Duration};

use super::{SharedCases, source::Source};
use crate::{
    case::{Case, Problem},
    platform::tasks,
};

pub const DEFAULT_BUDGET: Duration = Duration::from_secs(10);

#[derive(Clone, Debug)]
pub struct Request {
    pub problem: Problem,
    pub program: Program,
    /// A folder of the user's own cases.
    pub cases: Option<PathBuf>,
    /// This limit and the next replace the problem's limits and the runtime's allowance.
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u64>,
    /// The time for the search. Shrinking a failure may take as long again.
    pub budget: Duration,
    /// The case that broke the program before the user changed it. This case is tried first.
    pub retry: Option<Case>,
    /// How many runs go side by side.
    pub workers: usize,
    /// This is `Some` for one of several programs that are judged together.
    pub shared: Option<Arc<SharedCases>>,
}

impl Request {
    pub fn new(problem: Problem, program: Program) -> Self {
        Self {
            problem,
            program,
            cases: None,
            time_limit: None,
            memory_limit_mb: None,
            budget: DEFAULT_BUDGET,
            retry: None,
            workers: tasks::cores(),
            shared: None,
        }
    }

    pub fn source(&self) -> Option<&Source> {
        if let Program::Source(source) = &self.program { Some(source) } else { None }
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub enum Program {
    Source(Source),
    /// A program and its arguments. The list is never empty, and is never given to a shell.
    Command(Vec<OsString>),
}
