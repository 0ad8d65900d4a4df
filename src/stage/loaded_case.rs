//! A case with everything that takes time already worked out, and where it came from.

use std::{path::PathBuf, sync::Arc};

use super::replay::Replay;
use crate::{
    case::{Case, Outcome, Problem},
    gallery::Example,
    generate::{Generator, Size},
    input::{Input, Rejected},
    live::{Mistakes, Refusal},
    platform::{files, tasks},
    solver,
    text::{self, t},
};

#[derive(Clone)]
pub enum Origin {
    Gallery(&'static Example),
    File(PathBuf),
    Bytes {
        name: String,
        bytes: Vec<u8>,
        problem: Option<Problem>,
    },
    Generated {
        shape: Generator,
        size: Size,
        seed: u64,
    },
    Typed(String),
    /// A loaded case again, with other mistakes.
    Same(CaseTitle, Arc<Input>),
}

impl Origin {
    pub fn made(name: String, case: &Case) -> Self {
        Self::Bytes { name, bytes: case.to_string().into(), problem: Some(case.problem()) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CaseTitle {
    Example(&'static Example),
    Generated {
        shape: Generator,
        size: Size,
        seed: u64,
    },
    Named(String),
    /// The name of a file that holds the case.
    File(String),
    /// The user's own work, which exists nowhere else.
    Typed,
}

impl CaseTitle {
    pub fn words(&self) -> String {
        match self {
            Self::Example(example) => text::input::example_name(example),
            Self::Generated { shape, seed, .. } => {
                t!("title-generated", shape = text::input::shape(*shape), seed = seed.to_string())
            }
            Self::Named(name) | Self::File(name) => name.clone(),
            Self::Typed => t!("title-typed"),
        }
    }
}

#[derive(Clone)]
pub struct LoadedCase {
    pub title: CaseTitle,
    pub input: Arc<Input>,
    pub answer: Option<Outcome>,
    pub mistakes: Mistakes,
    pub replay: Result<Arc<Replay>, Refusal>,
}

pub enum LoadError {
    Unreadable(String),
    Rejected(CaseTitle, Box<Rejected>),
}

impl LoadedCase {
    /// Reads the case, and switches on those of the mistakes that belong to its problem.
    pub async fn load(origin: Origin, mistakes: Mistakes) -> Result<Self, LoadError> {
        let (title, bytes, problem) = match origin {
            Origin::Same(title, input) => return Ok(Self::prepare(title, input, mistakes).await),
            Origin::Gallery(example) => (CaseTitle::Example(example), example.input.into(), None),
            Origin::Bytes { name, bytes, problem } => (CaseTitle::Named(name), bytes, problem),
            Origin::Typed(text) => (CaseTitle::Typed, text.into(), None),
            Origin::File(path) => {
                let name = text::file_name(&path);
                let bytes = files::read(&path).map_err(|error| {
                    LoadError::Unreadable(text::input::unreadable(&name, &error))
                })?;
                (CaseTitle::File(name), bytes, None)
            }
            Origin::Generated { shape, size, seed } => {
                let case = shape.generate(size, seed);
                tasks::pause().await;
                (CaseTitle::Generated { shape, size, seed }, case.to_string().into(), None)
            }
        };
        tasks::pause().await;
        match Input::read(bytes, problem) {
            Ok(input) => Ok(Self::prepare(title, input.into(), mistakes).await),
            Err(rejected) => Err(LoadError::Rejected(title, rejected)),
        }
    }

    pub fn of_example(example: &'static Example) -> Self {
        let loaded = tasks::at_once(Self::load(Origin::Gallery(example), Mistakes::NONE));
        loaded.ok().expect("a test loads every bundled case")
    }

    pub async fn prepare(title: CaseTitle, input: Arc<Input>, mistakes: Mistakes) -> Self {
        tasks::pause().await;
        let mistakes = mistakes.of(input.case.problem());
        let replay = Replay::of(&input.case, mistakes).map(Arc::new);
        let answer = match &replay {
            Ok(replay) => replay.timeline.comparison.solver.clone(),
            Err(_) => solver::solve(&input.case).ok(),
        };
        Self { title, input, answer, mistakes, replay }
    }

    pub fn problem(&self) -> Problem {
        self.input.case.problem()
    }
}
