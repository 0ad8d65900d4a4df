//! The game that is in front, with its board and how the player came to it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use time::Date;

use super::game::{Game, GameProgress};
use crate::{
    case::{Case, Problem},
    modes::play::activity::Activity,
    platform::clock,
    play::level::LevelId,
    shell::window_title::WindowTitle,
    stage::frame::Frame,
    text::{self, t},
};

pub(super) fn plugin<G: Game>(app: &mut App) {
    app.add_systems(Update, name_window::<G>.run_if(is_in_front::<G>).in_set(Frame::Describe));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameOrigin {
    Own,
    /// The game is the player's own, on a level that a link has led to. A win is recorded, but does
    /// not move the player's place.
    Visit,
    /// The moves are just as a link has brought them.
    Link,
    /// The player has gone on from a link's moves. Their own game on the board waits meanwhile.
    ContinuedLink,
}

impl GameOrigin {
    pub fn is_linked(self) -> bool {
        matches!(self, Self::Link | Self::ContinuedLink)
    }
}

/// This resource exists from the first time that its game is shown.
#[derive(Resource)]
pub struct OpenGame<G> {
    /// This is `None` on a board that the player has drawn or loaded.
    pub level: Option<LevelId>,
    /// The board, with a level's solution.
    pub board: Case,
    pub game: G,
    pub origin: GameOrigin,
    /// True if this is a daily board that the player opened before its day was over.
    pub is_begun_on_its_day: bool,
    /// The restarts that can be undone, the oldest first.
    restarts: Vec<Restart>,
}

struct Restart {
    before: GameProgress,
    after: GameProgress,
}

/// A run condition: the game's activity is in front, and its board is there.
pub fn is_in_front<G: Game>(
    activity: Option<Res<State<Activity>>>,
    open: Option<Res<OpenGame<G>>>,
) -> bool {
    open.is_some() && activity.is_some_and(|activity| **activity == G::ACTIVITY)
}

impl<G: Game> OpenGame<G> {
    /// The error is a message for the user.
    pub fn new(
        level: Option<LevelId>,
        board: Case,
        progress: &GameProgress,
        origin: GameOrigin,
    ) -> Result<Self, String> {
        let date = level.and_then(LevelId::date);
        Ok(Self {
            game: resume(&board, level, progress)?,
            level,
            board,
            origin,
            is_begun_on_its_day: date.is_some_and(|date| clock::today() <= date),
            restarts: Vec::new(),
        })
    }

    pub fn name(&self) -> String {
        match self.level {
            Some(level) => text::play::level_name(G::PROBLEM, level),
            None => t!("own-board"),
        }
    }

    pub fn heading(&self) -> (String, String) {
        match self.level {
            Some(level) => (self.name(), text::play::level_idea(G::PROBLEM, level)),
            None => (
                self.name(),
                match G::PROBLEM {
                    Problem::Arduino => t!("endless-idea"),
                    Problem::Snake => t!("own-fold-idea"),
                    Problem::Pattern => t!("own-find-idea"),
                },
            ),
        }
    }

    pub fn daily_date(&self) -> Option<Date> {
        self.level?.date()
    }

    pub fn is_over(&self) -> bool {
        self.game.stars().is_some()
    }

    /// True if the player has done something here, and the game is not over.
    pub fn is_under_way(&self) -> bool {
        !self.is_over() && self.game.progress() != GameProgress::default()
    }

    /// The stars that the player has earned. A game that came by a link is someone else's.
    pub fn own_stars(&self) -> Option<u8> {
        if self.origin == GameOrigin::Link {
            return None;
        }
        self.game.stars()
    }

    pub fn is_won_by_player(&self) -> bool {
        self.own_stars().is_some_and(|stars| stars > 0)
    }

    pub fn can_undo(&self) -> bool {
        !self.restarts.is_empty() || !self.game.progress().moves.is_empty()
    }

    /// Goes back to an earlier state in one step, which an undo takes back.
    pub fn go_back_to(&mut self, after: GameProgress) {
        let before = self.game.progress();
        self.jump_to(&after);
        self.restarts.push(Restart { before, after });
    }

    /// Takes back the last move, or the last restart if no move has followed it. Returns false if there
    /// is nothing to take back.
    pub fn undo(&mut self) -> bool {
        let now = self.game.progress();
        let Some(Restart { before, after }) =
            self.restarts.pop_if(|it| it.after.moves == now.moves)
        else {
            return self.game.undo();
        };
        // The faults that were made since the restart still count.
        let faults = before.faults.saturating_add(now.faults.saturating_sub(after.faults));
        self.jump_to(&GameProgress { faults, ..before });
        true
    }

    fn jump_to(&mut self, progress: &GameProgress) {
        if let Ok(game) = resume(&self.board, self.level, progress) {
            self.game = game;
        }
    }
}

fn resume<G: Game>(
    board: &Case,
    level: Option<LevelId>,
    progress: &GameProgress,
) -> Result<G, String> {
    let mut game = G::new(board, level, &progress.moves, progress.faults)?;
    for _ in 0..progress.hint as u8 {
        game.give_hint();
    }
    Ok(game)
}

fn name_window<G: Game>(mut title: ResMut<WindowTitle>, open: Res<OpenGame<G>>) {
    let subject = format!("{} · {}", open.name(), open.game.summary());
    *title = WindowTitle::new(subject, Some(open.game.agreement()));
}
