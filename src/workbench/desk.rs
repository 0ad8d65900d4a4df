//! One problem's loaded case, and the text that the user is typing over it.

use std::{path::PathBuf, sync::Arc};

use super::{
    job::Job,
    replay::{Playback, Replay},
};
use crate::{
    case::{Case, Outcome, Problem, ReadError},
    files,
    gallery::Exhibit,
    generate::{Shape, Size},
    input::{Input, Rejected},
    judge::claim::Claim,
    live::{Mistakes, Refusal},
    solver,
    text::{self, t},
    validate::{Violation, validate},
};

/// Longer text is shown but not edited, because the editor lays all of it out.
pub const EDITABLE_BYTES: usize = 64 << 10;

/// Where a case comes from.
#[derive(Clone)]
pub enum Origin {
    Gallery(&'static Exhibit),
    File(PathBuf),
    Bytes {
        name: String,
        bytes: Vec<u8>,
        problem: Option<Problem>,
    },
    Generated {
        shape: Shape,
        size: Size,
        seed: u64,
    },
    Typed(String),
    /// A loaded case again, with other mistakes.
    Same(Title, Arc<Input>),
}

impl Origin {
    pub fn made(name: String, case: &Case) -> Self {
        Self::Bytes { name, bytes: case.to_string().into(), problem: Some(case.problem()) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Title {
    Exhibit(&'static Exhibit),
    Named(String),
    /// The user's own work, which exists nowhere else.
    Typed,
}

impl Title {
    pub fn words(&self) -> String {
        match self {
            Self::Exhibit(exhibit) => text::input::exhibit_name(exhibit),
            Self::Named(name) => name.clone(),
            Self::Typed => t!("title-typed"),
        }
    }
}

/// A case with everything that takes time already worked out.
pub struct Loaded {
    pub title: Title,
    pub input: Arc<Input>,
    pub answer: Option<Outcome>,
    pub mistakes: Mistakes,
    pub replay: Result<Arc<Replay>, Refusal>,
}

pub enum LoadFailure {
    Unreadable(String),
    Rejected(Title, Box<Rejected>),
}

impl Loaded {
    pub fn from(origin: Origin, mistakes: Mistakes) -> Result<Self, LoadFailure> {
        let (title, bytes, problem) = match origin {
            Origin::Same(title, input) => return Ok(Self::prepare(title, input, mistakes)),
            Origin::Gallery(exhibit) => (Title::Exhibit(exhibit), exhibit.input.into(), None),
            Origin::Bytes { name, bytes, problem } => (Title::Named(name), bytes, problem),
            Origin::Typed(text) => (Title::Typed, text.into(), None),
            Origin::File(path) => {
                let name = text::file_name(&path);
                let bytes = files::read(&path).map_err(|error| {
                    LoadFailure::Unreadable(text::input::unreadable(&name, &error))
                })?;
                (Title::Named(name), bytes, None)
            }
            Origin::Generated { shape, size, seed } => {
                let name = t!(
                    "title-generated",
                    shape = text::input::shape(shape),
                    seed = seed.to_string()
                );
                (Title::Named(name), shape.generate(size, seed).to_string().into(), None)
            }
        };
        match Input::read(bytes, problem) {
            Ok(input) => Ok(Self::prepare(title, input.into(), mistakes)),
            Err(rejected) => Err(LoadFailure::Rejected(title, rejected)),
        }
    }

    fn prepare(title: Title, input: Arc<Input>, mistakes: Mistakes) -> Self {
        let mistakes = mistakes.of(input.case.problem());
        let replay = Replay::of(&input.case, mistakes).map(Arc::new);
        let answer = match &replay {
            Ok(replay) => replay.timeline.comparison.solver.clone(),
            Err(_) => solver::solve(&input.case).ok(),
        };
        Self { title, input, answer, mistakes, replay }
    }
}

/// Text in the editor that is not the loaded case.
pub struct Draft {
    pub text: String,
    /// False for a rejected file or paste that is only shown there.
    pub typed: bool,
}

/// Why the last text offered did not replace the case.
pub enum Objection {
    /// `source` names the file or paste, where the draft does not hold it.
    Error { error: ReadError, source: Option<String> },
    /// The draft is a good case of another problem.
    OtherProblem(Problem),
}

pub struct Desk {
    pub loaded: Loaded,
    pub playback: Playback,
    /// `None` until the check is done.
    pub violations: Option<Vec<Violation>>,
    validation: Job<Vec<Violation>>,
    pub draft: Option<Draft>,
    pub objection: Option<Objection>,
    /// What the user's program makes of this case.
    pub claim: Option<Claim>,
}

impl Desk {
    pub fn new(loaded: Loaded) -> Self {
        let input = loaded.input.clone();
        Self {
            loaded,
            playback: Playback::playing(),
            violations: None,
            validation: Job::start(move |_| validate(&input.case)),
            draft: None,
            objection: None,
            claim: None,
        }
    }

    pub fn replay(&self) -> Option<&Arc<Replay>> {
        self.loaded.replay.as_ref().ok()
    }

    /// What the editor shows.
    pub fn text(&self) -> &str {
        self.draft.as_ref().map_or(self.loaded.input.listing.text(), |draft| &draft.text)
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.loaded.title == Title::Typed || self.draft.as_ref().is_some_and(|draft| draft.typed)
    }

    /// Swaps the rules under the replay, and stays at the same step where there is one.
    pub fn switch_rules(&mut self, loaded: Loaded) {
        let length = loaded.replay.as_ref().map_or(0, |replay| replay.timeline.length);
        let at_end = self.replay().is_some_and(|old| self.playback.step() == old.timeline.length);
        self.playback
            .settle_on(if at_end { length } else { self.playback.step().min(length) }, 0.0);
        self.loaded = loaded;
    }

    /// Shows bad text at its line, in the editor if that costs the user nothing.
    pub fn object_to(&mut self, title: &Title, rejected: Rejected) {
        let text = rejected.listing.text();
        let mut source = None;
        if *title != Title::Typed {
            if self.has_unsaved_work() || text.len() > EDITABLE_BYTES || text.contains('\0') {
                source = Some(title.words());
            } else {
                self.draft = Some(Draft { text: text.into(), typed: false });
            }
        }
        self.objection = Some(Objection::Error { error: rejected.error, source });
    }

    /// Typed text goes only if it is what was objected to.
    pub fn revert(&mut self) {
        if !matches!(self.objection.take(), Some(Objection::Error { source: Some(_), .. })) {
            self.draft = None;
        }
    }

    pub fn poll(&mut self) {
        if let Some(violations) = self.validation.finish() {
            self.violations = Some(violations);
        }
    }
}
