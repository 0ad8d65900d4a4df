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
    #[cfg(target_family = "wasm")]
    Beyond(Beyond),
    Cancelled,
}

/// What a browser cannot judge, where a guess would be a false verdict.
#[cfg(target_family = "wasm")]
#[derive(Debug)]
pub enum Beyond {
    Language,
    /// Only GCC has it.
    Library,
    /// It builds only while a `long` is too short.
    Long,
    /// It throws one that it may have caught.
    Exception,
    /// The runtime did not arrive, or broke.
    Runtime(String),
}
