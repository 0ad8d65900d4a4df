//! One problem's loaded case, and the text that the user is typing over it.

use std::sync::Arc;

use super::{
    loaded::{LoadError, Loaded, Origin, Title},
    playback::Replay,
};
use crate::{
    case::{Problem, ReadError},
    input::Rejected,
    live::Mistakes,
    platform::job::Job,
    validate::{Violation, validate},
};

/// Longer text is shown but not edited, because the editor lays all of it out.
pub const EDITABLE_BYTES: usize = 64 << 10;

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

pub struct OpenCase {
    pub loaded: Loaded,
    /// Those that the user has picked. `loaded` catches up with them.
    pub mistakes: Mistakes,
    /// `None` until the check is done.
    pub violations: Option<Vec<Violation>>,
    pub draft: Option<Draft>,
    pub objection: Option<Objection>,
    // A job for each kind of change, so that one never cancels another.
    pub(super) validating: Job<Vec<Violation>>,
    pub(super) reading_draft: Job<Result<Loaded, LoadError>>,
    pub(super) switching_rules: Job<Loaded>,
}

impl OpenCase {
    pub fn new(loaded: Loaded) -> Self {
        let input = loaded.input.clone();
        Self {
            mistakes: loaded.mistakes,
            loaded,
            violations: None,
            draft: None,
            objection: None,
            validating: Job::start(async move |_| validate(&input.case)),
            reading_draft: Job::default(),
            switching_rules: Job::default(),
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

    pub(super) fn edit(&mut self, text: String) {
        let mistakes = self.mistakes;
        self.draft = Some(Draft { text: text.clone(), typed: true });
        self.reading_draft =
            Job::start(async move |_| Loaded::from(Origin::Typed(text), mistakes).await);
    }

    pub(super) fn pick(&mut self, mistakes: Mistakes) {
        let Loaded { title, input, .. } = self.loaded.clone();
        self.mistakes = mistakes;
        self.switching_rules = if mistakes == self.loaded.mistakes {
            Job::default()
        } else {
            Job::start(async move |_| Loaded::prepare(title, input, mistakes).await)
        };
    }

    /// Shows bad text at its line, in the editor if that costs the user nothing.
    pub(super) fn object_to(&mut self, title: &Title, rejected: Rejected) {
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
    pub(super) fn revert(&mut self) {
        if !matches!(self.objection.take(), Some(Objection::Error { source: Some(_), .. })) {
            (self.draft, self.reading_draft) = (None, Job::default());
        }
    }
}
