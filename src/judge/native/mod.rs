//! Builds a user's program with the tools of this computer, and runs it as a process.

mod mono;
mod os;
mod process;
mod recorder;
#[cfg(test)]
mod tests;
mod workspace;

use std::{
    ffi::OsString,
    sync::{Arc, Mutex, PoisonError},
};

use super::{
    JudgeError, Program, Request, Untraced, Watcher,
    adapt::System,
    clang,
    limits::RunLimits,
    runner::{BuildFailure, Built, Cancelled, Caps, Exit, Pending, RecordedRun, Run, Runner},
    source::Source,
    source_language::Tracer,
    toolchain,
    toolchain::MONO,
};
use crate::case::read::printable;
use process::{Folder, Invocation};
use workspace::Workspace;

/// Builds the program for each runtime that may pass it, the likelier one first.
pub async fn build(
    request: &Request,
    _: &dyn Watcher,
    cancelled: Cancelled<'_>,
) -> Result<Result<Vec<Built>, BuildFailure>, JudgeError> {
    let source = match &request.program {
        Program::Source(source) => source,
        Program::Command(words) => return command(request, words).map(|built| Ok(vec![built])),
    };
    let (mut ready, mut refused, mut missing) = (Vec::new(), None, None);
    for toolchain in source.language.toolchains {
        let Some((workspace, runtime)) = Workspace::prepare(toolchain, source, cancelled)? else {
            missing.get_or_insert(toolchain);
            continue;
        };
        let limits = RunLimits::of(request, Some(toolchain));
        match build_as_on_the_judge(&workspace, source, cancelled)? {
            Ok(build) => {
                let runner = Box::new(Executable::new(workspace.into(), build, toolchain.run));
                ready.push(Built { runner, runtime, limits, source: Some(source.clone()) });
            }
            Err(log) => {
                if toolchain.tools == MONO.tools {
                    mono::check_refusal(&log)?;
                }
                refused.get_or_insert(BuildFailure { runtime, limits, log });
            }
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

/// Returns the command that built the source, or else the compiler's words.
fn build_as_on_the_judge(
    workspace: &Workspace,
    source: &Source,
    cancelled: Cancelled,
) -> Result<Result<&'static str, String>, JudgeError> {
    if workspace.has_clang {
        clang::check_source(source)?;
    }
    let [adapted, plain] =
        [System::HERE, System::Unix].map(|system| (source.language.adapt)(&source.text, system));
    let mut log = match workspace.build(&adapted, cancelled)? {
        Ok(command) => return Ok(Ok(command)),
        Err(log) => log,
    };
    // The log must quote the lines as the user wrote them.
    if adapted != plain {
        log = match workspace.build(&plain, cancelled)? {
            Ok(_) => return Err(JudgeError::NotGcc(clang::first_error(&log).into())),
            Err(log) => log,
        };
    }
    if workspace.has_clang {
        clang::check_refusal(&log, source)?;
    }
    Ok(Err(log))
}

fn command(request: &Request, words: &[OsString]) -> Result<Built, JudgeError> {
    let invocation = Invocation::new(words.into(), Folder::Users);
    Ok(Built {
        runner: Box::new(UserCommand(invocation, workspace::scratch()?)),
        runtime: printable(&words[0].to_string_lossy(), 80),
        limits: RunLimits::of_command(request, &words[0]),
        source: None,
    })
}

/// The command that the user gave, with a folder for its streams.
struct UserCommand(Invocation, tempfile::TempDir);

impl Runner for UserCommand {
    fn run<'a>(&'a self, input: &'a str, caps: Caps, cancelled: Cancelled<'a>) -> Pending<'a, Run> {
        Box::pin(async move { self.0.run(input, caps, self.1.path(), cancelled) })
    }
}

struct Executable {
    workspace: Arc<Workspace>,
    /// The command that built the program.
    build: &'static str,
    /// The command that runs the program.
    run: &'static str,
    is_tracer_ready: Mutex<bool>,
}

impl Executable {
    fn new(workspace: Arc<Workspace>, build: &'static str, run: &'static str) -> Self {
        Self { workspace, build, run, is_tracer_ready: Mutex::new(false) }
    }
}

impl Runner for Executable {
    fn run<'a>(&'a self, input: &'a str, caps: Caps, cancelled: Cancelled<'a>) -> Pending<'a, Run> {
        let invocation = self.workspace.invocation(self.run);
        Box::pin(async move { self.workspace.invoke(invocation, input, caps, cancelled) })
    }

    fn checked<'a>(&'a self, cancelled: Cancelled<'a>) -> Pending<'a, Option<Arc<dyn Runner>>> {
        Box::pin(async move {
            if !self.workspace.toolchain.has_sanitizers {
                return Ok(None);
            }
            let words =
                self.build.replace("{binary}", "{checked}").replace("-O2", toolchain::SANITIZE);
            if self.workspace.run_tool(&words, cancelled)?.exit != Exit::Code(0) {
                return Ok(None);
            }
            let checked = Self::new(self.workspace.clone(), self.build, "{checked}");
            Ok(Some(Arc::new(checked) as Arc<dyn Runner>))
        })
    }

    fn record<'a>(
        &'a self,
        tracer: Tracer,
        input: &'a str,
        request: &'a str,
        cancelled: Cancelled<'a>,
    ) -> Pending<'a, RecordedRun, Untraced> {
        Box::pin(async move {
            let mut is_ready = self.is_tracer_ready.lock().unwrap_or_else(PoisonError::into_inner);
            if !*is_ready {
                recorder::prepare(&self.workspace, tracer, self.build, cancelled)?;
                *is_ready = true;
            }
            recorder::record(&self.workspace, tracer, input, request, cancelled)
        })
    }
}
