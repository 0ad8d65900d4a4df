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
    Cancelled,
}
