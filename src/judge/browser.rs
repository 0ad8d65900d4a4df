//! Builds and runs a user's program in the page's workers. `web/src/judge/messages.ts` is the other side.

use std::{
    cell::Cell,
    collections::BTreeMap,
    sync::{Arc, OnceLock},
    time::Duration,
};

use futures_lite::future::or;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    JudgeError, JudgeStep, Progress, Request, Untraced, Verdict, Watcher,
    adapt::System,
    clang,
    error::Unsupported,
    limits::RunLimits,
    runner::{
        BuildFailure, Built, CHECKED_CAPS, Cancelled, Caps, Exit, Pending, RecordedRun, Run, Runner,
    },
    source::Source,
    source_language::{PageRuntime, Tracer},
    toolchain, trace,
};
use crate::platform::page::{self, Program};

/// C and C++ get this many times their limit. The other languages' allowance covers WebAssembly.
const COMPILED_EASE: u32 = 3;

/// What a checked build prints when a size of 32 bits that has wrapped around becomes one of 64.
const WIDENED: &str = "a 32-bit size was widened";
/// The milliseconds between two checks of whether the user has cancelled.
const POLL: u32 = 200;

/// A source, with all that a worker needs to build it.
#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
struct Project {
    runtime: PageRuntime,
    name: String,
    text: String,
    files: BTreeMap<&'static str, &'static str>,
    /// The compiler's commands. The source builds if any of them builds it.
    builds: Vec<String>,
    is_checked: bool,
}

#[derive(Deserialize)]
struct Build {
    runtime: String,
    /// The compiler's words, if the source did not build.
    log: Option<String>,
    unsupported: Option<Unsupported>,
}

#[derive(Deserialize)]
struct Ran {
    code: i32,
    stopped: Option<Stopped>,
    unsupported: Option<Unsupported>,
    stdout: String,
    stderr: String,
    milliseconds: f64,
    memory: u64,
    recording: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Stopped {
    Time,
    Memory,
    Output,
}

impl Project {
    fn of(source: &Source, runtime: PageRuntime, system: System) -> Self {
        let (toolchain, name) = (&source.language.toolchains[0], source.file_to_build());
        let compiler = toolchain.tools.iter().find(|tool| clang::is_clang(tool));
        let fill = |command: &&str| {
            let command = command.replace("{tool}", compiler?).replace("{clang}", toolchain::CLANG);
            Some(
                command
                    .replace("{stack}", "")
                    .replace("-o {binary}", "")
                    .replace("{source}", &name),
            )
        };
        Self {
            runtime,
            text: (source.language.adapt)(&source.text, system),
            files: toolchain.files.iter().copied().collect(),
            builds: toolchain.builds.iter().filter_map(fill).collect(),
            is_checked: false,
            name,
        }
    }

    async fn build(
        &self,
        cancelled: Cancelled<'_>,
        tell: impl Fn(Progress),
    ) -> Result<(Program, Build), JudgeError> {
        let program = Program::new(&serde_json::json!(self).to_string());
        // Only changed progress is reported, because each report costs a frame, and a slow device
        // needs that time for the worker.
        let told = Cell::new(None);
        let meanwhile = || {
            let done = program.fetched();
            if told.replace(Some(done)) == Some(done) {
                return;
            }
            if done < 1.0 {
                tell(Progress { stage: JudgeStep::Fetching, done, ..Progress::default() });
            } else {
                tell(Progress::default());
            }
        };
        let build = finish(&program, program.build(), cancelled, meanwhile).await?;
        Ok((program, build))
    }
}

pub async fn build(
    request: &Request,
    watcher: &dyn Watcher,
    cancelled: Cancelled<'_>,
) -> Result<Result<Vec<Built>, BuildFailure>, JudgeError> {
    let source = request.source().ok_or(JudgeError::Unsupported(Unsupported::Language))?;
    let worker = source.language.in_page.ok_or(JudgeError::Unsupported(Unsupported::Language))?;
    let mut limits = RunLimits::of(request, source.language.toolchains.first());
    if worker == PageRuntime::Clang {
        clang::check_source(source)?;
        limits = RunLimits { time: limits.time * COMPILED_EASE, eased: true, ..limits };
    }
    let tell = |progress| watcher.progress(progress);
    // If a rewriting breaks the source, one with fewer changes is tried, and at last the user's own text.
    let systems = [System::Page, System::PageWithNarrowSizes, System::Unix];
    let mut projects = Vec::from(systems.map(|system| Project::of(source, worker, system)));
    projects.dedup_by(|a, b| a.text == b.text);
    let wide_longs = (source.language.adapt)(&source.text, System::PageWithNarrowSizes);
    let mut refusal = BuildFailure { runtime: String::new(), limits, log: String::new() };
    let mut is_rewritten = true;
    for project in projects {
        let (program, Build { runtime, log, unsupported }) = project.build(cancelled, tell).await?;
        if let Some(reason) = unsupported {
            return Err(JudgeError::Unsupported(reason));
        }
        let Some(log) = log else {
            let has_narrow_longs = !is_rewritten && project.text != wide_longs;
            let runner = Box::new(InWorker {
                program,
                project,
                source: source.clone(),
                has_narrow_longs,
                checked: OnceLock::new(),
            });
            return Ok(Ok(vec![Built { runner, runtime, limits, source: Some(source.clone()) }]));
        };
        // The last log quotes the lines as the user wrote them.
        refusal = BuildFailure { runtime, limits, log: log.replace(&project.name, &source.name) };
        is_rewritten = false;
    }
    if worker == PageRuntime::Clang {
        clang::check_refusal(&refusal.log, source)?;
    }
    Ok(Err(refusal))
}

/// Calls `meanwhile` as it waits for the worker, and stops that if the user cancels.
async fn finish<T: DeserializeOwned>(
    program: &Program,
    work: js_sys::Promise,
    cancelled: Cancelled<'_>,
    meanwhile: impl Fn(),
) -> Result<T, JudgeError> {
    let done = async {
        let json = page::text(work).await.and_then(|json| Ok(serde_json::from_str(&json)?));
        json.map_err(|error| JudgeError::NoRuntime(error.to_string()))
    };
    let given_up = async {
        while !cancelled() {
            page::text(page::wait(POLL)).await.ok();
            meanwhile();
        }
        program.stop();
        Err(JudgeError::Cancelled)
    };
    or(done, given_up).await
}

struct InWorker {
    program: Program,
    project: Project,
    source: Source,
    /// True if the program was built with no rewriting, although it needs some.
    has_narrow_longs: bool,
    /// The checked build, once it has been asked for.
    checked: OnceLock<Option<Arc<Self>>>,
}
impl Runner for InWorker {
    fn run<'a>(&'a self, input: &'a str, caps: Caps, cancelled: Cancelled<'a>) -> Pending<'a, Run> {
        Box::pin(async move {
            let Ran { code, stopped, unsupported, stdout, stderr, milliseconds, memory, .. } =
                self.ask_to_run(input, caps, None, cancelled).await?;
            let exit = match (stopped, unsupported) {
                (Some(Stopped::Time), _) => Exit::Stopped(Verdict::TimeLimit),
                (Some(Stopped::Memory), _) => Exit::Stopped(Verdict::MemoryLimit),
                (Some(Stopped::Output), _) => Exit::Stopped(Verdict::OutputLimit),
                (None, None) => Exit::Code(code),
                // An exception ends the run here, as it does on the judge when nothing catches it.
                (None, Some(Unsupported::Exception)) if !self.may_catch() => Exit::Code(code),
                (None, Some(reason)) => return Err(JudgeError::Unsupported(reason)),
            };
            let stderr = stderr.replace(&self.project.name, &self.source.name);
            Ok(Run {
                exit,
                stdout,
                stderr,
                time: Duration::from_secs_f64(milliseconds / 1e3),
                memory,
            })
        })
    }

    fn checked<'a>(&'a self, cancelled: Cancelled<'a>) -> Pending<'a, Option<Arc<dyn Runner>>> {
        Box::pin(async move {
            let checked = self.checked_build(cancelled).await?;
            Ok(checked.map(|checked| checked as Arc<dyn Runner>))
        })
    }

    fn doubt<'a>(
        &'a self,
        input: &'a str,
        cancelled: Cancelled<'a>,
    ) -> Pending<'a, Option<Unsupported>> {
        Box::pin(async move {
            if self.has_narrow_longs {
                return Ok(Some(Unsupported::Width));
            }
            let Some(checked) = self.checked_build(cancelled).await? else { return Ok(None) };
            let ran = checked.ask_to_run(input, CHECKED_CAPS, None, cancelled).await?;
            Ok(if ran.stderr.contains(WIDENED) { Some(Unsupported::Width) } else { None })
        })
    }

    fn record<'a>(
        &'a self,
        _: Tracer,
        input: &'a str,
        request: &'a str,
        cancelled: Cancelled<'a>,
    ) -> Pending<'a, RecordedRun, Untraced> {
        Box::pin(async move {
            let ran = self.ask_to_run(input, trace::CAPS, Some(request), cancelled).await?;
            Ok(RecordedRun {
                json: ran.recording.unwrap_or_default(),
                is_late: matches!(ran.stopped, Some(Stopped::Time)),
                stdout: ran.stdout,
                stderr: ran.stderr,
            })
        })
    }
}

impl InWorker {
    async fn checked_build(
        &self,
        cancelled: Cancelled<'_>,
    ) -> Result<Option<Arc<Self>>, JudgeError> {
        if self.project.runtime != PageRuntime::Clang {
            return Ok(None);
        }
        if let Some(known) = self.checked.get() {
            return Ok(known.clone());
        }
        let project = Project { is_checked: true, ..self.project.clone() };
        let (program, build) = project.build(cancelled, |_| {}).await?;
        let mut checked = None;
        if build.log.is_none() && build.unsupported.is_none() {
            let (source, has_narrow_longs) = (self.source.clone(), self.has_narrow_longs);
            checked = Some(Arc::new(Self {
                program,
                project,
                source,
                has_narrow_longs,
                checked: OnceLock::new(),
            }));
        }
        Ok(self.checked.get_or_init(|| checked).clone())
    }

    async fn ask_to_run(
        &self,
        input: &str,
        Caps { time, memory, output, .. }: Caps,
        recording: Option<&str>,
        cancelled: Cancelled<'_>,
    ) -> Result<Ran, JudgeError> {
        let milliseconds = time.as_secs_f64() * 1e3;
        let work = self.program.run(input, milliseconds, memory as f64, output as f64, recording);
        finish(&self.program, work, cancelled, || {}).await
    }

    fn may_catch(&self) -> bool {
        !self.source.lines_with(r"\bcatch\s*\(").is_empty()
    }
}
