//! Everything that panels and keys can ask of the workbench.

use std::path::PathBuf;

use bevy::prelude::Message;

use super::{Mode, Origin, Stroke, Transport, court::Motion};
use crate::{
    case::{Problem, arduino::Move, geometry::Heading},
    judge::run::is_source,
    live::{Mistake, Mistakes},
    text::Language,
};

#[derive(Message, Clone)]
pub enum Command {
    SelectProblem(Problem),
    SelectMode(Mode),

    Load {
        origin: Origin,
        mistakes: Mistakes,
    },
    /// Load the bundled case that exposes a mistake, with it on.
    Demonstrate(Mistake),
    SetMistakes(Mistakes),
    Edit(String),
    /// Load the editor's text as whichever problem it is.
    AdoptDraft,
    /// Drop the editor's text and its error, and show the loaded case's again.
    Revert,
    /// Write what is shown as `NAME.in` and `NAME.out`.
    /// If this very path is taken, the user agreed to replace both.
    Save(PathBuf),

    Transport(Transport),
    ShowDifference,
    Fit,
    Follow(bool),
    Compress(bool),
    ToggleTeaching,
    /// By this many percent.
    ScaleText(i32),
    Speak(Language),

    Play(Play),
    Court(Motion),

    /// Yes or no to the open question.
    Answer(bool),
    Notify(String),
    Warn(String),
    DismissNotice,
    Quit,
}

#[derive(Clone, Copy, Debug)]
pub enum Play {
    Level {
        seed: u32,
        number: u32,
    },
    /// Take over the arduino replay at its current turn.
    FromHere,
    LoadedBoard,
    DrawnBoard,
    Step(Move),
    BackTo(usize),
    Hint,
    Guard(bool),

    Steer(Heading),
    RunOrPause,
    Pause,
    Pace(usize),
    Trigger(usize),

    /// Switch between the chase and the board editor.
    DrawBoard(bool),
    DrawLoaded,
    Draw(Stroke),

    Undo,
    Restart,
    /// The next level after a win; otherwise, once a game is over, another try.
    Continue,
    Watch,
}

impl Command {
    pub fn open(origin: Origin) -> Self {
        Self::Load { origin, mistakes: Mistakes::NONE }
    }

    /// A source file is judged, and any other file is read as a case.
    pub fn open_file(path: PathBuf) -> Self {
        if is_source(&path) { Motion::Choose(path).into() } else { Self::open(Origin::File(path)) }
    }
}

impl From<Transport> for Command {
    fn from(transport: Transport) -> Self {
        Self::Transport(transport)
    }
}

impl From<Play> for Command {
    fn from(play: Play) -> Self {
        Self::Play(play)
    }
}

impl From<Motion> for Command {
    fn from(motion: Motion) -> Self {
        Self::Court(motion)
    }
}
