//! Builds a user's program with the tools of this computer, and runs it as a process.

mod os;
mod process;
#[cfg(test)]
mod tests;
mod workspace;

use std::{ffi::OsString, sync::Arc};

use super::{
    JudgeError, Program, Request,
    runner::{Built, Cancelled, Caps, Exit, Pending, Refusal, Run, Runner},
    toolchain::{self, Toolchain, limits},
};
use crate::case::read::printable;
use process::Invocation;
use workspace::Workspace;

/// One for each runtime that may pass the program, the likelier first.
pub fn build(
    request: &Request,
    cancelled: Cancelled,
) -> Result<Result<Vec<Built>, Refusal>, JudgeError> {
    let source = match &request.program {
        Program::Source(source) => source,
        Program::Command(words) => return command(request, words).map(|built| Ok(vec![built])),
    };
    let (mut ready, mut refused, mut missing) = (Vec::new(), None, None);
    for toolchain in Toolchain::all_for(source)? {
        let Some((workspace, runtime)) = Workspace::prepare(toolchain, source, cancelled)? else {
            missing.get_or_insert(toolchain);
            continue;
        };
        let limits = limits(request, Some(toolchain));
        match workspace.build(toolchain.builds, cancelled)? {
            Ok(build) => {
                let runner =
                    Box::new(Executable { workspace: workspace.into(), build, checked: false });
                ready.push(Built { runner, runtime, limits, source: Some(source.clone()) });
            }
            Err(log) => _ = refused.get_or_insert(Refusal { runtime, limits, log }),
        }
        if !toolchain.has_rival {
            break;
        }
    }
    match (refused, missing) {
        (Some(refusal), _) if ready.is_empty() => Ok(Err(refusal)),
        (_, Some(it)) if ready.is_empty() => {
            Err(JudgeError::MissingTool { tool: it.tools[0], install: it.install })
        }
        _ => Ok(Ok(ready)),
    }
}

fn command(request: &Request, words: &[OsString]) -> Result<Built, JudgeError> {
    let runner =
        Box::new(Command(Invocation { words: words.into(), folder: None }, workspace::scratch()?));
    let (runtime, limits) = (
        printable(&words[0].to_string_lossy(), 80),
        limits(request, Toolchain::running(&words[0])),
    );
    Ok(Built { runner, runtime, limits, source: None })
}

/// The user's own words, with a folder for its streams.
struct Command(Invocation, tempfile::TempDir);

impl Runner for Command {
    fn run<'a>(&'a self, input: &'a str, caps: Caps, cancelled: Cancelled<'a>) -> Pending<'a, Run> {
        Box::pin(async move { self.0.run(input, caps, self.1.path(), cancelled) })
    }
}

struct Executable {
    workspace: Arc<Workspace>,
    /// The command that built it.
    build: &'static str,
    checked: bool,
}

impl Runner for Executable {
    fn run<'a>(&'a self, input: &'a str, caps: Caps, cancelled: Cancelled<'a>) -> Pending<'a, Run> {
        let words = if self.checked { "{checked}" } else { self.workspace.toolchain.run };
        Box::pin(async move { self.workspace.run(words, input, caps, cancelled) })
    }

    fn checked(&self, cancelled: Cancelled) -> Result<Option<Box<dyn Runner>>, JudgeError> {
        if !self.workspace.toolchain.has_sanitizers {
            return Ok(None);
        }
        let words = self.build.replace("{binary}", "{checked}").replace("-O2", toolchain::SANITIZE);
        let built =
            self.workspace.run(&words, "", workspace::BUILD_CAPS, cancelled)?.exit == Exit::Code(0);
        Ok(built.then(|| {
            Box::new(Self { workspace: self.workspace.clone(), checked: true, ..*self }) as _
        }))
    }
}
