//! The commands that every game has, and what follows each move: the records and the store hear of it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    game::{Game, GameProgress},
    levels::{self, OpenLevel},
    open_game::{GameOrigin, OpenGame, is_in_front},
    work,
};
use crate::{
    case::Problem,
    platform::clock,
    play::{
        daily_record::{self, Effort},
        level::LevelId,
        records::Win,
    },
    shell::{cases::CaseCommand, profile::Profile, store::Store},
};

pub(super) fn plugin<G: Game>(app: &mut App) {
    app.add_observer(run_command::<G>.run_if(is_in_front::<G>));
}

/// A command for the game in front.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum GameCommand {
    Undo,
    Restart,
    Hint,
    /// Goes on after a game: to the next level if the player has won, or else to another try.
    Continue,
    Watch,
}

/// The game in front, for a system that changes it.
#[derive(SystemParam)]
pub struct Playing<'w, G: Game> {
    pub open: ResMut<'w, OpenGame<G>>,
    pub profile: ResMut<'w, Profile>,
    store: ResMut<'w, Store>,
}

impl<G: Game> Playing<'_, G> {
    /// Call this after each move. It records a win.
    pub fn note_move(&mut self) {
        if let Some(date) = self.open.daily_date() {
            self.profile.record(move |records| records.daily_mut(G::PROBLEM, date).begin());
        }
        self.make_own();
        match (self.open.level, self.open.game.stars()) {
            (Some(level), Some(stars @ 1..)) => self.record_win(level, stars),
            // Giving up shows the solution.
            (_, Some(0)) if self.open.game.replay_gives_away() => self.count(Effort::Hint),
            _ => {}
        }
        self.keep();
    }

    /// Call this after an undo, a restart or a hint. A daily's record counts it.
    pub fn note_effort(&mut self, effort: Effort) {
        self.count(effort);
        self.make_own();
        self.keep();
    }

    fn make_own(&mut self) {
        if self.open.origin == GameOrigin::Link && !self.open.game.progress().moves.is_empty() {
            self.open.origin = GameOrigin::ContinuedLink;
        }
    }

    fn keep(&mut self) {
        work::keep_progress(&self.open, &self.profile, &mut self.store);
    }

    fn count(&mut self, effort: Effort) {
        if let Some(date) = self.open.daily_date() {
            self.profile.record(move |records| records.daily_mut(G::PROBLEM, date).count(effort));
        }
    }

    fn record_win(&mut self, level: LevelId, stars: u8) {
        let is_late =
            |date| daily_record::is_late(date, self.open.is_begun_on_its_day, clock::local_time());
        let win = Win {
            stars,
            moves: self.open.game.progress().moves.len() as u32,
            is_late: level.date().is_some_and(is_late),
        };
        self.profile.record(move |records| records.record_win(G::PROBLEM, level, win));
        if G::PROBLEM == Problem::Arduino && self.open.origin == GameOrigin::Own {
            let next = level.following(G::PROBLEM).unwrap_or(level);
            self.profile.record(move |records| records.reach(next));
        }
    }

    fn restart(&mut self, commands: &mut Commands) {
        // The player's own game on the level has waited behind the linked one.
        if let Some(level) = self.open.level
            && self.open.origin.is_linked()
        {
            return commands.trigger(OpenLevel::visit(G::PROBLEM, level));
        }
        let game = &self.open.game;
        if game.progress().moves.is_empty() {
            return;
        }
        let faults = if self.open.is_over() { 0 } else { game.faults_after_restart() };
        // The end of a won game has shown what the player had missed.
        if self.open.is_won_by_player() && game.replay_gives_away() {
            self.count(Effort::Hint);
        }
        self.open.go_back_to(GameProgress { faults, ..default() });
        if self.open.origin.is_linked() {
            self.open.origin = GameOrigin::Own;
        }
        self.note_effort(Effort::Restart);
    }
}

fn run_command<G: Game>(command: On<GameCommand>, mut commands: Commands, mut playing: Playing<G>) {
    match *command {
        GameCommand::Undo => {
            if playing.open.undo() {
                playing.note_effort(Effort::Undo);
            }
        }
        GameCommand::Hint => {
            if !playing.open.is_over() && playing.open.game.give_hint() {
                playing.note_effort(Effort::Hint);
            }
        }
        GameCommand::Restart => playing.restart(&mut commands),
        GameCommand::Continue => {
            if let Some(level) = playing.open.level
                && playing.open.is_won_by_player()
            {
                let next = levels::next(G::PROBLEM, level, &playing.profile);
                let is_visit = playing.open.origin != GameOrigin::Own;
                commands.trigger(OpenLevel { is_visit, ..next });
            } else if playing.open.is_over() {
                playing.restart(&mut commands);
            }
        }
        GameCommand::Watch => {
            if !playing.open.is_over() && playing.open.game.replay_gives_away() {
                playing.count(Effort::Hint);
            }
            commands.trigger(CaseCommand::watch(&playing.open.game.replay().case));
        }
    }
}
