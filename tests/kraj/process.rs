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
