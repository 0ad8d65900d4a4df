//! The user's own cases: `X.in` with `X.out` or `X.ans`, or `input.txt` with `output.txt`.

use std::{
    io,
    path::{Path, PathBuf},
};

use crate::{
    case::{Case, Problem, ReadError, read::decode},
    input::Input,
    judge::{JudgeError, output::normalise},
    platform::files,
    solver,
    validate::{Breach, validate},
};

/// How deep folders within the folder are searched.
const DEPTH: u32 = 3;

/// Something wrong with one of the user's files, and not with the program.
#[derive(Debug)]
#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub enum FileRemark {
    Unreadable(PathBuf, io::Error),
    NoCase(PathBuf, ReadError),
    Invalid(PathBuf, Breach),
    /// The case has no moves, or a move that would leave the board. The statement allows neither.
    Unplayable(PathBuf),
    /// The answer's file differs from the solver's answer. The case is still used, with the
    /// solver's answer.
    Disagrees {
        path: PathBuf,
        given: String,
        solved: String,
    },
}

pub fn read(
    folder: Option<&Path>,
    problem: Problem,
) -> Result<(Vec<Case>, Vec<FileRemark>), JudgeError> {
    let (mut cases, mut remarks) = (Vec::new(), Vec::new());
    let Some(folder) = folder else { return Ok((cases, remarks)) };
    let paths =
        inputs(folder, DEPTH).map_err(|error| JudgeError::Unreadable(folder.into(), error))?;
    if paths.is_empty() {
        return Err(JudgeError::NoCases(folder.into()));
    }
    for path in paths {
        match read_case(&path, problem) {
            Ok(case) => {
                remarks.extend(check_answer(&path, &case));
                cases.push(case);
            }
            Err(remark) => remarks.push(remark),
        }
    }
    Ok((cases, remarks))
}

fn inputs(folder: &Path, depth: u32) -> io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        if path.is_dir() && depth > 0 {
            found.extend(inputs(&path, depth - 1).unwrap_or_default());
        } else if path.extension().is_some_and(|it| it == "in") || path.ends_with("input.txt") {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}

fn read_case(path: &Path, problem: Problem) -> Result<Case, FileRemark> {
    let bytes = files::read(path).map_err(|error| FileRemark::Unreadable(path.into(), error))?;
    let input = Input::read(bytes, Some(problem))
        .map_err(|it| FileRemark::NoCase(path.into(), it.error))?;
    match validate(&input.case).first() {
        Some(violation) => Err(FileRemark::Invalid(path.into(), violation.breach)),
        None if matches!(&input.case, Case::Arduino(game) if !game.is_playable()) => {
            Err(FileRemark::Unplayable(path.into()))
        }
        None => Ok(input.case),
    }
}

fn check_answer(input: &Path, case: &Case) -> Option<FileRemark> {
    let beside =
        if input.ends_with("input.txt") { Some(input.with_file_name("output.txt")) } else { None };
    let mut answers = beside.into_iter().chain(["out", "ans"].map(|it| input.with_extension(it)));
    let path = answers.find(|path| path.exists())?;
    let given = match files::read(&path) {
        Ok(bytes) => normalise(&decode(&bytes)),
        Err(error) => return Some(FileRemark::Unreadable(path, error)),
    };
    let solved = solver::solve(case).ok()?.to_string();
    if given != solved { Some(FileRemark::Disagrees { path, given, solved }) } else { None }
}
