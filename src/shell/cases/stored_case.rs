//! The form in which an open case is kept between visits.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    case::Problem,
    gallery::Example,
    generate::{self, Size},
    live::{Mistake, Mistakes},
    platform::tasks,
    shell::notices::Notice,
    stage::{
        loaded_case::{CaseTitle, LoadedCase, Origin},
        open_case::{EDITABLE_BYTES, OpenCase},
    },
    text::t,
};

#[derive(Serialize, Deserialize)]
pub struct StoredCase {
    input: StoredInput,
    mistakes: Vec<String>,
    /// Typed text that is not yet a case.
    draft: Option<String>,
    #[serde(default)]
    is_borrowed: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredInput {
    Example(String),
    Generated {
        shape: String,
        size: String,
        seed: u64,
    },
    Named {
        name: String,
        text: String,
    },
    Typed(String),
    /// Only the name of a large case is stored. Its text would fill a browser's storage, and slow the start down.
    TooLarge(String),
}

impl StoredCase {
    pub fn of(open: &OpenCase) -> Self {
        Self {
            input: StoredInput::of(&open.loaded),
            mistakes: open.mistakes.iter().map(|mistake| mistake.name().into()).collect(),
            draft: open.typed_draft().map(String::from),
            is_borrowed: open.is_borrowed,
        }
    }

    /// Puts the stored case in place of `open`. Returns false if only the typed text could come back.
    pub fn restore(self, open: &mut OpenCase, commands: &mut Commands) -> bool {
        if let StoredInput::TooLarge(name) = &self.input
            && !self.is_borrowed
        {
            commands.trigger(Notice::lasting(t!("case-not-kept", name = name)));
        }
        let problem = open.loaded.problem();
        let named = self.mistakes.iter().filter_map(|name| Mistake::named(name));
        let mistakes = named.fold(Mistakes::NONE, Mistakes::toggled);
        let mut is_restored = false;
        if let Some(origin) = self.input.origin(problem)
            && let Ok(loaded) = tasks::at_once(LoadedCase::load(origin, mistakes))
            && loaded.problem() == problem
        {
            *open = OpenCase::new(loaded);
            open.is_borrowed = self.is_borrowed;
            is_restored = true;
        }
        if let Some(draft) = self.draft {
            open.edit(draft);
        }
        is_restored
    }
}

impl StoredInput {
    fn of(loaded: &LoadedCase) -> Self {
        let text = loaded.input.listing.text();
        match &loaded.title {
            CaseTitle::Example(example) => Self::Example(example.name.into()),
            &CaseTitle::Generated { shape, size, seed } => {
                Self::Generated { shape: shape.name.into(), size: size.name().into(), seed }
            }
            CaseTitle::Named(name) if text.len() > EDITABLE_BYTES => Self::TooLarge(name.clone()),
            CaseTitle::Named(name) => Self::Named { name: name.clone(), text: text.into() },
            CaseTitle::Typed => Self::Typed(text.into()),
        }
    }

    fn origin(self, problem: Problem) -> Option<Origin> {
        Some(match self {
            Self::Example(name) => {
                Origin::Gallery(Example::of(problem).find(|it| it.name == name)?)
            }
            Self::Generated { shape, size, seed } => Origin::Generated {
                shape: generate::Generator::of(problem).find(|it| it.name == shape)?,
                size: Size::ALL.into_iter().find(|it| it.name() == size)?,
                seed,
            },
            Self::Named { name, text } => {
                Origin::Bytes { name, bytes: text.into(), problem: Some(problem) }
            }
            Self::Typed(text) => Origin::Typed(text),
            Self::TooLarge(_) => return None,
        })
    }
}
