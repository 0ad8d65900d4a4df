//! The judge input that a command reads: a file, or standard input.

use std::{
    fs::File,
    io::{self, Seek, SeekFrom},
    path::{Path, PathBuf},
};

use clap::Args;

use super::{
    arguments,
    terminal::{self, CommandError},
};
use crate::{
    case::{Case, Problem, read::InputDocument},
    input,
    platform::files,
    text,
};

#[derive(Args)]
pub struct InputFile {
    /// The judge input; standard input if left out or "-"
    pub file: Option<PathBuf>,
    /// Read FILE as this problem, by name or number
    #[arg(long, value_name = "NAME", value_parser = arguments::problem())]
    pub problem: Option<Problem>,
}

impl InputFile {
    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| *path != Path::new("-"))
    }

    pub fn name(&self) -> String {
        self.path().map_or("<stdin>".into(), text::path)
    }

    fn open(&self) -> Result<File, CommandError> {
        self.path()
            .map_or_else(files::standard_input, files::open)
            .map_err(|error| self.unreadable(&error))
    }

    fn unreadable(&self, error: &io::Error) -> CommandError {
        CommandError::new(text::input::unreadable(&self.name(), error))
    }

    pub fn bytes(&self) -> Result<Vec<u8>, CommandError> {
        self.rest_of(self.open()?)
    }

    pub fn read(&self) -> Result<Case, CommandError> {
        let mut file = self.open()?;
        // The fast path reads a file in place, so that its text is never held whole. On Windows a
        // pipe looks like a file and pretends to seek, so standard input cannot use the fast path
        // there.
        if (cfg!(unix) || self.path().is_some())
            && file.metadata().is_ok_and(|it| it.is_file())
            && let Ok(start) = file.stream_position()
        {
            if let Some(case) = Case::read_quickly(&file, self.problem) {
                return Ok(case);
            }
            file.seek(SeekFrom::Start(start)).map_err(|error| self.unreadable(&error))?;
            return self.read_fully(self.rest_of(file)?);
        }
        let bytes = self.rest_of(file)?;
        Case::read_quickly(io::Cursor::new(&bytes), self.problem)
            .map_or_else(|| self.read_fully(bytes), Ok)
    }

    fn rest_of(&self, file: File) -> Result<Vec<u8>, CommandError> {
        files::read_open(file).map_err(|error| self.unreadable(&error))
    }

    fn read_fully(&self, bytes: Vec<u8>) -> Result<Case, CommandError> {
        let document = InputDocument::decode(bytes);
        terminal::note_titles(document.titles());
        let case = document.read(self.problem);
        case.and_then(|case| input::admit(&document, &case).map(|()| case))
            .map_err(|error| CommandError::located(&self.name(), &error))
    }
}
