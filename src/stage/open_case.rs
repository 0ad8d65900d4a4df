//! One problem's loaded case, and the text that the user is typing over it.

use std::sync::Arc;

use super::{
    loaded_case::{CaseTitle, LoadError, LoadedCase, Origin},
    replay::Replay,
};
use crate::{
    case::{Case, Problem, ReadError},
    input::Rejected,
    live::Mistakes,
    platform::job::Job,
    text::t,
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
pub enum InputIssue {
    /// The text has an error. `source` names the file or the paste, if the draft does not hold the
    /// text.
    Error { error: ReadError, source: Option<String> },
    /// The draft is a good case of another problem.
    OtherProblem(Problem),
}

pub struct OpenCase {
    pub loaded: LoadedCase,
    /// The mistakes that the user has picked. `loaded` has them too, once a job has rebuilt its replay.
    pub mistakes: Mistakes,
    /// How the case breaks the judge's limits. It is `None` until the check is done.
    pub violations: Option<Vec<Violation>>,
    pub draft: Option<Draft>,
    pub issue: Option<InputIssue>,
    /// True while the case is only a copy of one that another mode has open.
    pub is_borrowed: bool,
    // A job for each kind of change, so that one never cancels another.
    pub validating: Job<Vec<Violation>>,
    pub reading_draft: Job<Result<LoadedCase, LoadError>>,
    pub switching_rules: Job<LoadedCase>,
}

impl OpenCase {
    pub fn new(loaded: LoadedCase) -> Self {
        let input = loaded.input.clone();
        Self {
            mistakes: loaded.mistakes,
            loaded,
            violations: None,
            draft: None,
            issue: None,
            is_borrowed: false,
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

    /// The text that the user has typed, while it is not yet a case.
    pub fn typed_draft(&self) -> Option<&str> {
        self.draft.as_ref().filter(|draft| draft.typed).map(|draft| &*draft.text)
    }

    fn holds_typing(&self) -> bool {
        self.typed_draft().is_some() || (self.loaded.title == CaseTitle::Typed && !self.is_borrowed)
    }

    /// True if the user has brought or typed the case here, so that Kraj could not make it again.
    pub fn is_users_own(&self) -> bool {
        let is_brought = matches!(self.loaded.title, CaseTitle::Named(_) | CaseTitle::File(_))
            && !self.is_borrowed;
        is_brought || self.holds_typing()
    }

    /// The case on screen, or a message that says why it cannot be saved.
    pub fn case_to_save(&self) -> Result<Case, String> {
        if self.draft.is_some() {
            return Err(t!("cannot-save-draft"));
        }
        Ok(self.loaded.input.case.clone())
    }

    pub fn edit(&mut self, text: String) {
        let mistakes = self.mistakes;
        self.draft = Some(Draft { text: text.clone(), typed: true });
        self.reading_draft =
            Job::start(async move |_| LoadedCase::load(Origin::Typed(text), mistakes).await);
    }

    pub fn set_mistakes(&mut self, mistakes: Mistakes) {
        let LoadedCase { title, input, .. } = self.loaded.clone();
        self.mistakes = mistakes;
        self.switching_rules = if mistakes == self.loaded.mistakes {
            Job::default()
        } else {
            Job::start(async move |_| LoadedCase::prepare(title, input, mistakes).await)
        };
    }

    /// Shows bad text at its line, in the editor if that costs the user nothing.
    pub fn reject(&mut self, title: &CaseTitle, rejected: Rejected) {
        let text = rejected.listing.text();
        let mut source = None;
        if *title != CaseTitle::Typed {
            if self.holds_typing() || text.len() > EDITABLE_BYTES || text.contains('\0') {
                source = Some(title.words());
            } else {
                self.draft = Some(Draft { text: text.into(), typed: false });
            }
        }
        self.issue = Some(InputIssue::Error { error: rejected.error, source });
    }

    /// Dismisses the issue. Typed text is dropped only if the issue was about that text.
    pub fn revert(&mut self) {
        if !matches!(self.issue.take(), Some(InputIssue::Error { source: Some(_), .. })) {
            (self.draft, self.reading_draft) = (None, Job::default());
        }
    }
}
