//! Arguments that several commands take.

use std::{
    fs::File,
    io::{self, Seek, SeekFrom},
    path::{Path, PathBuf},
};

use clap::{
    Args,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};

use super::terminal::{self, Failure};
use crate::{
    case::{Case, Problem, read::Document},
    files,
    generate::Size,
    input,
    live::{Mistake, Mistakes},
    text::{self, Language, t},
};

#[derive(Args)]
pub struct Source {
    /// The judge input; standard input if left out or "-"
    file: Option<PathBuf>,
    /// Read it as this problem, by name or number
    #[arg(long, value_name = "NAME", value_parser = problem())]
    pub problem: Option<Problem>,
}

impl Source {
    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| *path != Path::new("-"))
    }

    pub fn name(&self) -> String {
        self.path().map_or("<stdin>".into(), text::path)
    }

    fn open(&self) -> Result<File, Failure> {
        self.path()
            .map_or_else(files::standard_input, File::open)
            .map_err(|error| self.unreadable(&error))
    }

    fn unreadable(&self, error: &io::Error) -> Failure {
        Failure::new(text::input::unreadable(&self.name(), error))
    }

    pub fn bytes(&self) -> Result<Vec<u8>, Failure> {
        files::read_open(self.open()?).map_err(|error| self.unreadable(&error))
    }

    pub fn read(&self) -> Result<Case, Failure> {
        let mut file = self.open()?;
        let seekable = file.metadata().is_ok_and(|it| it.is_file());
        let start = file.stream_position().ok().filter(|_| seekable);
        if let Some(start) = start {
            if let Some(case) = Case::read_quickly(&file, self.problem) {
                return Ok(case);
            }
            file.seek(SeekFrom::Start(start)).map_err(|error| self.unreadable(&error))?;
        }
        let bytes = files::read_open(file).map_err(|error| self.unreadable(&error))?;
        if start.is_none()
            && let Some(case) = Case::read_quickly(io::Cursor::new(&bytes), self.problem)
        {
            return Ok(case);
        }
        let document = Document::decode(bytes);
        terminal::note_titles(document.titles());
        let case = document.read(self.problem);
        case.and_then(|case| input::admit(&document, &case).map(|()| case))
            .map_err(|error| Failure::located(&self.name(), &error))
    }
}

#[derive(Args)]
pub struct Switches {
    /// Simulate with this wrong rule; may be repeated
    #[arg(long = "mistake", value_name = "NAME", value_parser = mistake())]
    mistakes: Vec<Mistake>,
}

impl Switches {
    pub fn mistakes(&self) -> Result<Mistakes, Failure> {
        self.mistakes.iter().try_fold(Mistakes::NONE, |on, &next| {
            let clash =
                |first: Mistake| t!("cli-clash", first = first.name(), second = next.name());
            on.and(next).map_err(|first| Failure::new(clash(first)))
        })
    }
}

pub fn problem() -> impl TypedValueParser<Value = Problem> {
    one_of(Problem::ALL.map(|it| (PossibleValue::new(it.name()).alias(it.number()), it)).into())
}

pub fn size() -> impl TypedValueParser<Value = Size> {
    one_of(Size::ALL.map(|size| (size.name().into(), size)).into())
}

pub fn language() -> impl TypedValueParser<Value = Language> {
    one_of(vec![("en".into(), Language::English), ("ko".into(), Language::Korean)])
}

fn mistake() -> impl TypedValueParser<Value = Mistake> {
    one_of(Mistake::all().map(|mistake| (mistake.name().into(), mistake)).collect())
}

/// Keeps clap out of the types that commands name.
fn one_of<T: Copy + Send + Sync + 'static>(
    choices: Vec<(PossibleValue, T)>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|choice| choice.0.clone())).try_map(move |name| {
        let chosen = choices.iter().find(|choice| choice.0.matches(&name, false));
        chosen.map(|choice| choice.1).ok_or(name)
    })
}
