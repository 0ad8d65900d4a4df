//! The level of a puzzle that is in front, and the way from one level to another.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::puzzle_game::{PuzzleGame, PuzzleProgress};
use crate::{
    modes::play::{
        activity::ShowActivity,
        daily::{self, OpenDaily},
    },
    platform::clock,
    play::{
        daily_record::Effort,
        puzzle::{LEVELS, Puzzle, PuzzleLevel},
    },
    shell::{cases::CaseCommand, profile::Profile, window_title::WindowTitle},
    stage::frame::Frame,
    text,
};

pub(super) fn plugin<Game: PuzzleGame>(app: &mut App) {
    app.add_observer(open_level::<Game>)
        .add_observer(open_daily::<Game>)
        .add_observer(obey::<Game>.run_if(in_state(Game::ACTIVITY)))
        .add_systems(
            OnEnter(Game::ACTIVITY),
            open_place::<Game>.run_if(not(resource_exists::<OpenPuzzle<Game>>)),
        )
        .add_systems(
            Update,
            name_window::<Game>.run_if(in_state(Game::ACTIVITY)).in_set(Frame::Describe),
        );
}

/// Shows a level of a puzzle, as the player has left it.
#[derive(Event, Clone, Copy)]
pub struct OpenLevel(pub Puzzle, pub PuzzleLevel);

/// A command for the puzzle in front.
#[derive(Event, Clone, Copy)]
pub enum PuzzleCommand {
    /// Goes on after a game: to the next level if the player has won, or else to another try.
    Continue,
    /// Starts a game that is over again, with nothing counted against it.
    Retry,
    Watch,
}

/// This resource exists from the first time that its puzzle is shown.
#[derive(Resource)]
pub struct OpenPuzzle<Game> {
    pub level: PuzzleLevel,
    pub game: Game,
    /// True while the game is just as a link has brought it.
    pub is_from_link: bool,
    /// True once a daily's record has counted this game as a try.
    pub has_begun: bool,
    /// The games that the player has left unfinished on other levels.
    pub set_aside: BTreeMap<PuzzleLevel, PuzzleProgress>,
}

impl<Game: PuzzleGame> OpenPuzzle<Game> {
    pub fn new(level: PuzzleLevel) -> Self {
        let game = Game::new(Game::PUZZLE.case(level));
        Self { level, game, is_from_link: false, has_begun: false, set_aside: BTreeMap::new() }
    }

    /// The error is a move that the game cannot make.
    pub fn resumed(level: PuzzleLevel, progress: &PuzzleProgress) -> Result<Self, String> {
        let mut open = Self::new(level);
        open.game.resume(progress)?;
        open.has_begun = !progress.moves.is_empty();
        Ok(open)
    }

    pub fn name(&self) -> String {
        text::play::puzzle_name(Game::PUZZLE, self.level)
    }

    /// True if the player has done something on this level, and the game is not over.
    pub fn is_under_way(&self) -> bool {
        self.game.stars().is_none() && self.game.progress() != PuzzleProgress::default()
    }

    /// The stars that the player has earned. A game that came by a link is someone else's.
    pub fn own_stars(&self) -> Option<u8> {
        if self.is_from_link { None } else { self.game.stars() }
    }

    /// Puts another game in front, and keeps this one if it is the player's unfinished work.
    pub fn replace(&mut self, mut next: Self) {
        next.set_aside = std::mem::take(&mut self.set_aside);
        if self.is_under_way() && !self.is_from_link {
            next.set_aside.insert(self.level, self.game.progress());
        }
        *self = next;
    }

    /// Counts an effort in the record, if the level is a daily board.
    pub fn count(&self, effort: Effort, profile: &mut Profile) {
        if let PuzzleLevel::Daily(date) = self.level {
            profile.count_effort(Game::PUZZLE.problem(), date, effort);
        }
    }

    /// Call this after each move. It makes the game the player's own, and records a win.
    pub fn note_move(&mut self, profile: &mut Profile) {
        self.is_from_link = false;
        if !self.has_begun {
            self.has_begun = true;
            self.count(Effort::Try, profile);
        }
        match (self.level, self.game.stars()) {
            (_, None | Some(0)) => {}
            (PuzzleLevel::Numbered(number), Some(stars)) => {
                profile.record_puzzle(Game::PUZZLE, number, stars);
            }
            (PuzzleLevel::Daily(date), Some(stars)) => {
                profile.record_daily(Game::PUZZLE.problem(), date, stars, clock::today());
            }
        }
    }

    /// Goes to the player's own game on a level: the unfinished one, or else a new one.
    fn go_to(&mut self, level: PuzzleLevel) {
        if level == self.level && self.game.stars().is_none() && !self.is_from_link {
            return;
        }
        let progress = self.set_aside.remove(&level).unwrap_or_default();
        self.replace(Self::resumed(level, &progress).unwrap_or_else(|_| Self::new(level)));
    }
}

fn open_place<Game: PuzzleGame>(mut commands: Commands, profile: Res<Profile>) {
    commands.insert_resource(OpenPuzzle::<Game>::new(profile.puzzle_place(Game::PUZZLE)));
}

fn open_level<Game: PuzzleGame>(
    opened: On<OpenLevel>,
    mut commands: Commands,
    open: Option<ResMut<OpenPuzzle<Game>>>,
) {
    let OpenLevel(puzzle, level) = *opened;
    if puzzle != Game::PUZZLE {
        return;
    }
    match open {
        Some(mut open) => open.go_to(level),
        None => commands.insert_resource(OpenPuzzle::<Game>::new(level)),
    }
    commands.trigger(ShowActivity(puzzle.problem(), Game::ACTIVITY));
}

fn open_daily<Game: PuzzleGame>(daily: On<OpenDaily>, mut commands: Commands) {
    let OpenDaily(problem, date) = *daily;
    if problem == Game::PUZZLE.problem() {
        commands.trigger(OpenLevel(Game::PUZZLE, PuzzleLevel::Daily(date)));
    }
}

fn obey<Game: PuzzleGame>(
    command: On<PuzzleCommand>,
    mut commands: Commands,
    open: Res<OpenPuzzle<Game>>,
    mut profile: ResMut<Profile>,
) {
    let is_over = open.game.stars().is_some();
    match *command {
        PuzzleCommand::Continue if open.own_stars().is_some_and(|stars| stars > 0) => {
            go_on(&mut commands, Game::PUZZLE, open.level, &profile);
        }
        PuzzleCommand::Continue | PuzzleCommand::Retry => {
            if is_over {
                commands.trigger(OpenLevel(Game::PUZZLE, open.level));
            }
        }
        PuzzleCommand::Watch => {
            // Find's replay shows every place, so watching it early is a hint.
            if Game::PUZZLE == Puzzle::Find && !is_over {
                open.count(Effort::Hint, &mut profile);
            }
            commands.trigger(CaseCommand::watch(&open.game.replay().case));
        }
    }
}

/// After the last level comes today's board. After a daily come the day's other boards.
fn go_on(commands: &mut Commands, puzzle: Puzzle, solved: PuzzleLevel, profile: &Profile) {
    let next = match solved {
        PuzzleLevel::Numbered(LEVELS) => PuzzleLevel::Daily(clock::today()),
        PuzzleLevel::Numbered(number) => PuzzleLevel::Numbered(number + 1),
        PuzzleLevel::Daily(date) => match daily::unsolved(profile, date) {
            Some(other) => return commands.trigger(other),
            None => profile.puzzle_place(puzzle),
        },
    };
    commands.trigger(OpenLevel(puzzle, next));
}

fn name_window<Game: PuzzleGame>(mut title: ResMut<WindowTitle>, open: Res<OpenPuzzle<Game>>) {
    let subject = format!("{} · {}", open.name(), open.game.summary());
    *title = WindowTitle::new(subject, Some(open.game.agreement()));
}
