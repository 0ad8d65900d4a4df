//! Builds and runs a user's program in the page's workers.

use std::time::Duration;

use futures_lite::future::or;
use serde::{Deserialize, de::DeserializeOwned};

use super::{
    JudgeError, Progress, Request, Stage, Verdict, Watcher,
    error::Beyond,
    runner::{Built, Cancelled, Caps, Exit, Limits, Pending, Refusal, Run, Runner},
    source::regex,
    toolchain::{self, Toolchain},
    wide_long::with_wide_longs,
};
use crate::platform::page::{self, Program};

/// C and C++ get this many times their limit. The other languages' allowance covers WebAssembly.
const COMPILED_EASE: u32 = 3;

/// In milliseconds, between two looks at whether the user has cancelled.
const POLL: u32 = 200;

/// What engines say at limits that the judge's runtimes do not have so soon.
const ENGINE_LIMITS: [&str; 4] =
    ["Maximum call stack", "too much recursion", "stack overflow", "too many arguments"];

/// In bytes. An input this short gives no good reason to go that deep, so the fault is the program's.
const SHALLOW_INPUT: usize = 200;

/// Errors that GCC may not have: it initialises arrays of any length, and its headers have other names.
const CLANG_ONLY: &str =
    r"variable-sized object|reference to '\w+' is ambiguous|(identifier|named) '_[_A-Z]";

#[derive(Deserialize)]
struct Build {
    runtime: String,
    /// Why it was refused.
    log: Option<String>,
}

#[derive(Deserialize)]
struct Ran {
    code: i32,
    stopped: Option<String>,
    stdout: String,
    stderr: String,
    milliseconds: f64,
    memory: u64,
}

pub async fn build(
    request: &Request,
    watcher: &dyn Watcher,
    cancelled: Cancelled<'_>,
) -> Result<Result<Vec<Built>, Refusal>, JudgeError> {
    let source = request.source().ok_or(JudgeError::Beyond(Beyond::Language))?;
    let toolchain = Toolchain::all_for(source)?[0];
    let (language, usual) = (toolchain.extensions[0], toolchain::limits(request, Some(toolchain)));
    let (text, limits) = match language {
        "py" | "js" => (source.text.clone(), usual),
        "c" | "cpp" => (
            with_wide_longs(&source.text),
            Limits { time: usual.time * COMPILED_EASE, eased: true, ..usual },
        ),
        _ => return Err(JudgeError::Beyond(Beyond::Language)),
    };
    let built = async |text: &str| {
        let program = Program::new(language, &source.name, text);
        let tell = || {
            let (done, is_fetching) = (program.fetched(), program.fetched() < 1.0);
            let (stage, done) =
                if is_fetching { (Stage::Fetching, done) } else { (Stage::Building, 0.0) };
            watcher.progress(Progress { stage, done, ..Progress::default() });
        };
        let build: Build = finish(&program, program.build(), cancelled, tell).await?;
        Ok((program, build))
    };
    let (program, Build { runtime, log }) = built(&text).await?;
    let Some(log) = log else {
        let catches = language == "cpp" && !source.lines_with(r"\bcatch\s*\(").is_empty();
        let runner = Box::new(InWorker { program, catches });
        return Ok(Ok(vec![Built { runner, runtime, limits, source: Some(source.clone()) }]));
    };
    let gcc_only = r"#\s*include\s*<(ext/|tr1/|thread|bits/[^s]|\w*intrin)|__gnu_";
    if log.contains("WASI lacks") || !source.lines_with(gcc_only).is_empty() {
        return Err(JudgeError::Beyond(Beyond::Library));
    }
    // The log must quote the lines as the user wrote them.
    let log = if text == source.text { Some(log) } else { built(&source.text).await?.1.log };
    let log = log.ok_or(JudgeError::Beyond(Beyond::Long))?;
    let first = log.lines().find(|line| line.contains("error: ")).unwrap_or_default();
    // Visual Studio's `__int64` is no more GCC's than Clang's.
    if regex(CLANG_ONLY).is_match(first) && !first.contains("'__int") {
        return Err(JudgeError::NotGcc(first.trim_start_matches("./").into()));
    }
    Ok(Err(Refusal { runtime, limits, log }))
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
    /// An exception ends the run here, which is only right if nothing would have caught it.
    catches: bool,
}

impl Runner for InWorker {
    fn run<'a>(&'a self, input: &'a str, caps: Caps, cancelled: Cancelled<'a>) -> Pending<'a, Run> {
        Box::pin(async move {
            let Caps { time, memory, output } = caps;
            let work =
                self.program.run(input, time.as_secs_f64() * 1e3, memory as f64, output as f64);
            let Ran { code, stopped, stdout, stderr, milliseconds, memory } =
                finish(&self.program, work, cancelled, || {}).await?;
            if self.catches && stderr.contains("terminate called") {
                return Err(JudgeError::Beyond(Beyond::Exception));
            } else if stderr.contains("the browser lacks Node") {
                return Err(JudgeError::Beyond(Beyond::Library));
            } else if input.len() > SHALLOW_INPUT
                && ENGINE_LIMITS.iter().any(|it| stderr.contains(it))
            {
                return Err(JudgeError::Beyond(Beyond::Depth));
            }
            let exit = match stopped.as_deref() {
                None => Exit::Code(code),
                Some("memory") => Exit::Stopped(Verdict::MemoryLimit),
                Some("output") => Exit::Stopped(Verdict::OutputLimit),
                Some(_) => Exit::Stopped(Verdict::TimeLimit),
            };
            Ok(Run {
                exit,
                stdout,
                stderr,
                time: Duration::from_secs_f64(milliseconds / 1e3),
                memory,
            })
        })
    }
}
