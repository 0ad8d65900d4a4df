//! Why there is no verdict.

use std::{io, path::PathBuf};

use crate::solver::OffBoard;

#[derive(Debug)]
pub enum JudgeError {
    UnknownExtension(PathBuf),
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
    #[cfg_attr(not(any(target_family = "wasm", test)), expect(dead_code))]
    Beyond(Beyond),
    /// A page's runtime did not arrive, or broke.
    #[cfg(target_family = "wasm")]
    NoRuntime(String),
    /// A page's Clang refused, with these words, what GCC may build.
    #[cfg(target_family = "wasm")]
    NotGcc(String),
    Cancelled,
}

/// What a browser cannot judge, where a guess would be a false verdict.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "a process can run anything"))]
pub enum Beyond {
    Language,
    /// Only GCC, Linux or Node has it.
    Library,
    /// It builds only while a `long` is too short.
    Long,
    /// It throws one that it may have caught.
    Exception,
    /// It goes deeper, or passes more arguments, than the browser's engine allows.
    Depth,
}
