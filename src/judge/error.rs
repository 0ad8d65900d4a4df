//! Why there is no verdict, or no trace.

use std::{io, path::PathBuf};

use serde::Deserialize;

use crate::solver::OffBoard;

#[derive(Debug)]
#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub enum JudgeError {
    MissingTool {
        tool: &'static str,
        install: &'static str,
    },
    Unreadable(PathBuf, io::Error),
    NoCases(PathBuf),
    CannotStart(String, io::Error),
    /// The temporary folder cannot be used.
    Scratch(io::Error),
    /// The solver has no answer to a case, which is Kraj's fault.
    NoAnswer(OffBoard),
    Unsupported(Unsupported),
    /// A page's runtime could not be downloaded, or it broke.
    #[cfg(target_family = "wasm")]
    NoRuntime(String),
    /// The compiler here refused the source with these words, but GCC on Linux may build it.
    NotGcc(String),
    /// Mono refused the source with these words, but a newer C# may build it.
    OldCompiler(String),
    /// What this line does depends on the compiler, which is not GCC here.
    ArgumentOrder(usize),
    Cancelled,
}

impl JudgeError {
    /// Whether another try may succeed, because a page's runtime did not arrive.
    #[cfg(feature = "gui")]
    pub fn is_failed_download(&self) -> bool {
        match self {
            #[cfg(target_family = "wasm")]
            Self::NoRuntime(_) => true,
            _ => false,
        }
    }
}

/// The reasons why a browser cannot judge a program, where a guess would be a false verdict. A
/// worker answers with these.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "kind", content = "words", rename_all = "lowercase")]
pub enum Unsupported {
    Language,
    /// The program uses the module, function or method of this name, which the runtime lacks.
    Library(String),
    /// The program throws an exception that it might have caught on the judge.
    Exception,
    /// The program recurses deeper, or passes more arguments, than the browser's engine allows.
    Depth,
    /// The program fails where a size or a `long` of 32 bits may be the cause.
    Width,
    /// The program passes the time limit by so little that the browser may be the cause.
    Slow,
    /// The compiler has not finished in time, or the program's static data is too large for it.
    Build,
    /// The runtime failed, with these words, and the program is not known to be the cause.
    Runtime(String),
}

/// Why there is no trace.
#[derive(Debug)]
#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub enum Untraced {
    Language,
    NoGdb,
    LargeCase,
    TooLong,
    /// The recorder gave no steps, and its last words were these.
    Failed(String),
    Error(JudgeError),
}

impl From<JudgeError> for Untraced {
    fn from(error: JudgeError) -> Self {
        Self::Error(error)
    }
}
