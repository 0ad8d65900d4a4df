//! How one mode hands the user over to another, without knowing which mode that is.
//! A case is handed over by a [`CaseCommand`](super::cases::CaseCommand).

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{case::ArduinoCase, lesson::step::Chapter, link::Link};

/// Lets the user go on playing this game, which is none of the levels.
#[derive(Event)]
pub struct PlayCase(pub ArduinoCase);

/// Shows the lesson on the problem in front.
#[derive(Event)]
pub struct ShowLesson;

/// Shows where the user's program is checked, and opens this source file there if one is given.
#[derive(Event)]
pub struct CheckProgram(pub Option<PathBuf>);

/// Shows a source file that was dropped on the window. A drop is easily made by accident, so it
/// does not say that the program may run.
#[derive(Event)]
pub struct ShowProgram(pub PathBuf);

/// Shows the whole method of the problem in front, beside an editor.
#[derive(Event)]
pub struct WriteProgram;

/// Shows a chapter of the lesson on the problem in front.
#[derive(Event)]
pub struct ShowChapter(pub Chapter);

/// A link has been read. The mode that it is meant for shows it.
#[derive(Event)]
pub struct ShowLink(pub Link);
