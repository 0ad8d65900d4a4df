//! The open cases in the store. The user's own case is a document, and any other is a note.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    command::{CaseChanged, Change},
    open_cases::OpenCases,
};
use crate::{
    case::Problem,
    gallery::Example,
    generate::{self, Size},
    live::{Mistake, Mistakes},
    platform::tasks,
    shell::{
        mode::{Mode, Navigate, on_arrival},
        notices::Notice,
        store::{BringBack, Document, Kind, Lasts, Restore, Store},
    },
    stage::{
        loaded_case::{CaseTitle, LoadedCase, Origin},
        open_case::{EDITABLE_BYTES, OpenCase},
    },
    text::t,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(restore).add_observer(bring_back);
}

/// How the open case has come from the one before it.
#[derive(Clone, Copy, PartialEq)]
pub enum Made {
    ByEditing,
    ByReplacing,
}

#[derive(Serialize, Deserialize)]
struct CaseDetails {
    title: StoredTitle,
    mistakes: Vec<String>,
    #[serde(default)]
    is_borrowed: bool,
    /// True if the document is typed text that is not yet a case.
    #[serde(default)]
    is_draft: bool,
    /// The text of the case that is loaded under such a draft.
    #[serde(default)]
    loaded: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredTitle {
    Example(String),
    Generated {
        shape: String,
        size: String,
        seed: u64,
    },
    Named(String),
    Typed,
    /// Only the name of a file is stored, if its text is too large for a browser.
    TooLarge(String),
}

fn kind_of(cases: &OpenCases, owner: Mode) -> Kind {
    if owner == cases.main_owner() { Kind::Case } else { Kind::LessonCase }
}

impl OpenCases {
    /// Puts a mode's open case into the store. This follows every change to it.
    pub fn keep(&self, owner: Mode, problem: Problem, made: Made, store: &mut Store) {
        let (open, kind) = (self.of(owner, problem), kind_of(self, owner));
        let (draft, loaded) = (open.typed_draft(), open.loaded.input.listing.text());
        let mut details = CaseDetails {
            title: StoredTitle::of(&open.loaded),
            mistakes: open.mistakes.iter().map(|mistake| mistake.name().into()).collect(),
            is_borrowed: open.is_borrowed,
            is_draft: draft.is_some(),
            loaded: None,
        };
        let text = draft.unwrap_or(loaded);
        let is_only_in_file = matches!(details.title, StoredTitle::TooLarge(_)) && draft.is_none();
        if !open.is_users_own() || is_only_in_file || text.trim().is_empty() {
            store.close(kind, problem);
            let lasts = Lasts::to_next_visit_if(kind == Kind::LessonCase || is_only_in_file);
            return store.set_note(&kind.key(problem), details, lasts);
        }
        if draft.is_some() && loaded.len() <= EDITABLE_BYTES {
            details.loaded = Some(loaded.into());
        }
        let name = match &open.loaded.title {
            CaseTitle::Named(name) | CaseTitle::File(name) if draft.is_none() => name,
            _ => "",
        };
        let document = Document::new(kind, problem, name, text, details);
        store.forget_note(&kind.key(problem));
        match made {
            Made::ByEditing => store.edit(document),
            Made::ByReplacing => store.put(document),
        }
    }

    /// Puts a stored case in place of the open one. `text` is the text of its document, if it has one.
    fn show(&mut self, owner: Mode, problem: Problem, details: CaseDetails, text: Option<&str>) {
        let named = details.mistakes.iter().filter_map(|name| Mistake::named(name));
        let mistakes = named.fold(Mistakes::NONE, Mistakes::toggled);
        let loaded_text = if details.is_draft { details.loaded.as_deref() } else { text };
        let mut origin = details.title.origin(problem, loaded_text);
        if details.is_borrowed && origin.is_none() {
            let main = &self.main(problem).loaded;
            origin = Some(Origin::Same(main.title.clone(), main.input.clone()));
        }
        let loaded = origin.and_then(|it| tasks::at_once(LoadedCase::load(it, mistakes)).ok());
        let loaded = loaded.filter(|loaded| loaded.problem() == problem);
        // A text that does not load comes back as a draft, which says what is wrong with it.
        let is_draft = details.is_draft || loaded.is_none();
        match loaded {
            Some(loaded) => {
                *self.of_mut(owner, problem) = OpenCase::new(loaded);
                self.of_mut(owner, problem).is_borrowed = details.is_borrowed;
            }
            None => self.reset(owner, problem),
        }
        if is_draft && let Some(text) = text {
            self.of_mut(owner, problem).edit(text.into());
        }
    }
}

impl CaseDetails {
    fn of(document: &Document) -> Self {
        document.details().unwrap_or(Self {
            title: StoredTitle::Typed,
            mistakes: Vec::new(),
            is_borrowed: false,
            is_draft: false,
            loaded: None,
        })
    }
}

/// The main cases come first, because another mode may have borrowed one.
fn restore(
    _: On<Restore>,
    mut commands: Commands,
    mut cases: ResMut<OpenCases>,
    store: Res<Store>,
) {
    let mut places = cases.places();
    places.sort_by_key(|&(owner, _)| owner != cases.main_owner());
    for (owner, problem) in places {
        let kind = kind_of(&cases, owner);
        if let Some(document) = store.document(kind, problem) {
            cases.show(owner, problem, CaseDetails::of(document), Some(&document.text));
        } else if let Some(details) = store.note::<CaseDetails>(&kind.key(problem)) {
            if let StoredTitle::TooLarge(name) = &details.title
                && !details.is_borrowed
            {
                commands.trigger(Notice::lasting(t!("case-not-kept", name = name)));
            }
            cases.show(owner, problem, details, None);
        } else {
            cases.reset(owner, problem);
        }
    }
}

fn bring_back(
    document: On<BringBack>,
    mut commands: Commands,
    mut cases: ResMut<OpenCases>,
    mut store: ResMut<Store>,
) {
    for (owner, problem) in cases.places() {
        if document.place() == Some((kind_of(&cases, owner), problem)) {
            cases.show(owner, problem, CaseDetails::of(&document), Some(&document.text));
            cases.keep(owner, problem, Made::ByReplacing, &mut store);
            commands.trigger(Navigate::To(owner, problem));
            commands.queue(on_arrival(CaseChanged { owner, problem, change: Change::Opened }));
        }
    }
}

impl StoredTitle {
    fn of(loaded: &LoadedCase) -> Self {
        match &loaded.title {
            CaseTitle::Example(example) => Self::Example(example.name.into()),
            &CaseTitle::Generated { shape, size, seed } => {
                Self::Generated { shape: shape.name.into(), size: size.name().into(), seed }
            }
            CaseTitle::File(name) if !Store::can_keep(loaded.input.listing.text()) => {
                Self::TooLarge(name.clone())
            }
            CaseTitle::Named(name) | CaseTitle::File(name) => Self::Named(name.clone()),
            CaseTitle::Typed => Self::Typed,
        }
    }

    fn origin(self, problem: Problem, text: Option<&str>) -> Option<Origin> {
        Some(match self {
            Self::Example(name) => {
                Origin::Gallery(Example::of(problem).find(|it| it.name == name)?)
            }
            Self::Generated { shape, size, seed } => Origin::Generated {
                shape: generate::Generator::of(problem).find(|it| it.name == shape)?,
                size: Size::ALL.into_iter().find(|it| it.name() == size)?,
                seed,
            },
            Self::Named(name) => {
                Origin::Bytes { name, bytes: text?.into(), problem: Some(problem) }
            }
            Self::Typed => Origin::Typed(text?.into()),
            Self::TooLarge(_) => return None,
        })
    }
}
