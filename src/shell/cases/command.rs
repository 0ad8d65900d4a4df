//! What can be asked of the open cases, and the news that they have changed.

use bevy::prelude::*;

use crate::{
    case::{Case, Problem},
    gallery::Example,
    judge::claim::Claim,
    link::LinkView,
    live::Mistakes,
    shell::mode::Mode,
    stage::loaded_case::Origin,
    text::t,
};

#[derive(Event, Clone)]
pub enum CaseCommand {
    Open(Origin, Mistakes),
    /// Opens a case at the step where the user's program goes wrong, with what the program claims.
    Examine(Origin, Mistakes, Option<Claim>),
    /// Opens a link's case in a mode.
    Visit(Origin, Mistakes, Mode, LinkView),
    SetMistakes(Mistakes),
    Edit(String),
    /// Opens the editor's text as whichever problem it belongs to.
    AdoptDraft,
    /// Drops the editor's text and its error, and shows the loaded case's text again.
    Revert,
    /// The case has been written to a file of this name, which it takes.
    Saved(Case, String),
}

impl CaseCommand {
    pub fn open(origin: Origin) -> Self {
        Self::Open(origin, Mistakes::NONE)
    }

    /// Opens the bundled case that exposes the first of the problem's mistakes, with all of them on.
    pub fn demonstrate(problem: Problem, mistakes: Mistakes) -> Self {
        let exposing = mistakes.of(problem).iter().find_map(Example::exposing);
        Self::Open(Origin::Gallery(exposing.unwrap_or(Example::first(problem))), mistakes)
    }

    /// Opens a case that the user has played or drawn.
    pub fn watch(case: &Case) -> Self {
        Self::open(Origin::made(t!("title-played"), case))
    }
}

#[derive(Event)]
pub struct CaseChanged {
    /// The mode that keeps the case.
    pub owner: Mode,
    pub problem: Problem,
    pub change: Change,
}

#[derive(Clone, PartialEq)]
pub enum Change {
    Opened,
    Adopted,
    Examined(Option<Claim>),
    Visited(Mode, LinkView),
    Typed,
    /// Only the mistakes differ. The old replay had this last step.
    Rules {
        old_length: Option<u64>,
    },
    /// The case stays, because the text that was to replace it has an error.
    Refused,
}
