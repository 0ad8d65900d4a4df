//! Arguments that several commands take.

use std::{
    io,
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
    text::{self, t},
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

    pub fn bytes(&self) -> Result<Vec<u8>, Failure> {
        let bytes =
            self.path().map_or_else(|| files::read_stream(io::stdin().lock(), 0), files::read);
        bytes.map_err(|error| Failure::new(text::input::unreadable(&self.name(), &error)))
    }

    pub fn read(&self) -> Result<Case, Failure> {
        let document = Document::decode(self.bytes()?);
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
