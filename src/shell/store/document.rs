//! Something that the user has made or brought: a case, a program, an output, a drawing or a game.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use bevy::prelude::Deref;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};

use crate::{case::Problem, link::LinkLevel, platform::clock};

/// A text of more bytes is stored in a file of its own, so that it is written only once.
pub const SMALL_BYTES: usize = 64 << 10;

/// Each problem has one open document of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Case,
    LessonCase,
    Program,
    Output,
    Drawing,
    /// A game on the player's own board, or one that goes on from a link's moves.
    Game,
}

impl Kind {
    const ALL: [Self; 6] =
        [Self::Case, Self::LessonCase, Self::Program, Self::Output, Self::Drawing, Self::Game];

    pub fn name(self) -> &'static str {
        match self {
            Self::Case => "case",
            Self::LessonCase => "lesson-case",
            Self::Program => "program",
            Self::Output => "output",
            Self::Drawing => "drawing",
            Self::Game => "game",
        }
    }

    pub fn key(self, problem: Problem) -> String {
        key(self.name(), problem)
    }
}

/// The key under which something of a problem is stored.
pub fn key(name: &str, problem: Problem) -> String {
    format!("{name}.{}", problem.name())
}

/// The key of the game on a level's board.
pub fn board_key(problem: Problem, level: LinkLevel) -> String {
    let level = match level {
        LinkLevel::Campaign(number) => format!("level-{number}"),
        LinkLevel::Endless { seed, number } => format!("endless-{seed}-{number}"),
        LinkLevel::Daily(day) => format!("daily-{day}"),
    };
    key(&level, problem)
}

/// A text that is cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deref, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Text(Arc<str>);

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self(text.into())
    }
}

impl From<Text> for String {
    fn from(text: Text) -> Self {
        text.0.as_ref().into()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Document {
    /// The kind and the problem, such as `case.snake`.
    pub key: String,
    /// When this version was made, which also tells it from every other version.
    pub at: u64,
    /// The name of its file, or of where it came from. It may be empty.
    pub name: String,
    pub text: Text,
    /// The number in the name of the file that holds a large text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text_number: Option<u32>,
    /// The user's own file that holds the same text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// What else the document's mode needs to show it again.
    #[serde(default)]
    pub details: Value,
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
}

impl Document {
    pub fn new(
        kind: Kind,
        problem: Problem,
        name: &str,
        text: &str,
        details: impl Serialize,
    ) -> Self {
        Self {
            key: kind.key(problem),
            at: clock::stamp(),
            name: name.into(),
            text: Text(text.into()),
            text_number: text_number(text),
            path: None,
            details: json!(details),
            unknown: Map::new(),
        }
    }

    /// The kind and the problem, or `None` if this Kraj does not know them.
    pub fn place(&self) -> Option<(Kind, Problem)> {
        let mut places = Kind::ALL.into_iter().flat_map(|kind| Problem::ALL.map(|it| (kind, it)));
        places.find(|&(kind, problem)| kind.key(problem) == self.key)
    }

    pub fn details<T: DeserializeOwned>(&self) -> Option<T> {
        T::deserialize(&self.details).ok()
    }

    pub fn is_large(&self) -> bool {
        self.text_number.is_some()
    }

    /// True if both hold the same text in the same place, so that one of them is enough.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        self.key == other.key && self.text == other.text
    }

    /// True if one edit that leads to `next` removes most of this text. The texts of a drawing and a
    /// game change in scattered places, so the rule is not for them.
    pub fn is_wiped_by(&self, next: &Self) -> bool {
        if matches!(self.place(), Some((Kind::Drawing | Kind::Game, _))) {
            return false;
        }
        let kept = letters_kept(&self.text, &next.text);
        let removed = self.text.trim().chars().count() - kept;
        removed > 1 && removed >= kept
    }
}

/// How many letters at the start and at the end one edit has left alone.
pub fn letters_kept(old: &str, new: &str) -> usize {
    let [old, new] = [old, new].map(|text| Vec::from_iter(text.trim().chars()));
    let is_same = |pair: &(&char, &char)| pair.0 == pair.1;
    let start = old.iter().zip(&new).take_while(is_same).count();
    start + old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(is_same).count()
}

/// Equal texts get the same number, and so share a file.
pub fn text_number(text: &str) -> Option<u32> {
    if text.len() <= SMALL_BYTES {
        return None;
    }
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    Some(hasher.finish() as u32)
}
