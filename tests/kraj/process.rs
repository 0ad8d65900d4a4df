//! Runs the binary.

use std::{
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

/// In English, and with no display.
pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kraj"));
    command.env("LC_ALL", "C").env_remove("LANGUAGE").env_remove("DISPLAY");
    // A judged Rust program that panics would otherwise look up a backtrace for each case.
    command.env_remove("RUST_BACKTRACE");
    command
}

pub fn kraj(arguments: &[&str], input: &str) -> Run {
    finish(command().args(arguments).stdout(Stdio::piped()), input)
}

pub fn finish(command: &mut Command, input: &str) -> Run {
    let mut child = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A command that fails early never reads its input.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: output.status.code(), out, err }
}

pub fn bundled(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("assets/cases/{name}.in"))
}

pub fn program(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name)
}

/// Only a test that is failing waits to the end.
#[cfg(target_os = "linux")]
pub fn wait<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = std::time::Instant::now() + std::time::Duration::from_secs(120);
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(std::time::Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(std::time::Duration::from_millis(40));
    }
}

/// Whether the process that a file is named after still runs.
#[cfg(target_os = "linux")]
pub fn alive(note: &Path) -> bool {
    let stat = Path::new("/proc").join(note.file_name().unwrap()).join("stat");
    std::fs::read_to_string(stat).is_ok_and(|stat| !stat.contains(") Z "))
}
