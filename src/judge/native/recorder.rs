//! Runs a built program under its tracer.

use std::fs;

use super::workspace::{self, Workspace};
use crate::{
    judge::{
        JudgeError, Untraced, Verdict,
        runner::{Cancelled, Exit, RecordedRun},
        source_language::Tracer,
        trace,
    },
    platform::system,
};

macro_rules! toolchain_file {
    ($name:literal) => {
        ($name, include_str!(concat!("../../../assets/toolchains/", $name)))
    };
}

const FILES: [(&str, &str); 9] = [
    toolchain_file!("recording.py"),
    toolchain_file!("record_python.py"),
    toolchain_file!("record_gdb.py"),
    toolchain_file!("gdb_values.py"),
    toolchain_file!("block_count.c"),
    toolchain_file!("java/Debuggee.java"),
    toolchain_file!("java/Recorder.java"),
    toolchain_file!("java/Recording.java"),
    toolchain_file!("java/Variables.java"),
];

/// This JVM runs only briefly, so its quick compiler is enough.
const BUILD_JAVA_RECORDER: &str =
    "{tool} -J-XX:TieredStopAtLevel=1 -cp java -d java java/Recorder.java";

const BUILD_COUNTER: &str = "{tool} -O0 -g -x c -c block_count.c -o block_count.o";

/// The flags that replace `-O2` in a build for gdb.
const DEBUG: &str = "-O0 -g -w -fsanitize-coverage=trace-pc block_count.o";

/// Writes the tracers beside the source. For gdb, it also builds the program once more, with the
/// command `build`.
pub fn prepare(
    workspace: &Workspace,
    tracer: Tracer,
    build: &str,
    cancelled: Cancelled,
) -> Result<(), Untraced> {
    workspace.write(FILES).map_err(JudgeError::Scratch)?;
    let commands = match tracer {
        Tracer::Python => Vec::new(),
        Tracer::Java => vec![BUILD_JAVA_RECORDER.into()],
        Tracer::Gdb => {
            system::find_tool("gdb").ok_or(Untraced::NoGdb)?;
            vec![BUILD_COUNTER.into(), build.replace("{binary}", "{traced}").replace("-O2", DEBUG)]
        }
    };
    for command in commands {
        let run = workspace.run_tool(&command, cancelled)?;
        if run.exit != Exit::Code(0) {
            return Err(Untraced::Failed(run.stderr.lines().last().unwrap_or_default().into()));
        }
    }
    Ok(())
}

pub fn record(
    workspace: &Workspace,
    tracer: Tracer,
    input: &str,
    request: &str,
    cancelled: Cancelled,
) -> Result<RecordedRun, Untraced> {
    let command = match tracer {
        Tracer::Python => "{tool} -W ignore {folder}record_python.py {folder}{source}",
        // The system's own start-up file is read, because MSYS2 loads its printers there.
        Tracer::Gdb => "gdb -batch-silent -nh -x {folder}record_gdb.py {traced}",
        Tracer::Java => &format!(
            "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp {{folder}}java Recorder {{folder}}{{source}} {}",
            workspace.toolchain.run
        ),
    };
    let folder = workspace::scratch()?;
    let file = folder.path().join("recording.json");
    let environment = [
        ("KRAJ_RECORDING", request.as_ref()),
        ("KRAJ_RECORDING_FILE", file.as_os_str()),
        // Otherwise gdb may ask the network for the libraries' symbols.
        ("DEBUGINFOD_URLS", "".as_ref()),
    ];
    let mut invocation = workspace.invocation(command);
    invocation.environment = environment.map(|(name, value)| (name, value.to_owned())).into();
    let run = workspace.invoke(invocation, input, trace::CAPS, cancelled)?;
    Ok(RecordedRun {
        json: fs::read_to_string(file).unwrap_or_default(),
        is_late: run.exit == Exit::Stopped(Verdict::TimeLimit),
        stdout: run.stdout,
        stderr: run.stderr,
    })
}
