//! The commands of Fold, and the snake's crawl along each new leg.

use bevy::{prelude::*, window::RequestRedraw};

use super::fold_game::FoldGame;
use crate::{
    case::geometry::Heading,
    modes::play::{
        activity::Activity,
        puzzles::{
            open_puzzle::{OpenPuzzle, PuzzleCommand},
            puzzle_game::PuzzleGame,
        },
    },
    play::daily_record::Effort,
    shell::profile::Profile,
    stage::{
        frame::{Elapsed, Frame},
        progress::{Played, Won},
    },
};

/// How much faster the snake crawls than a replay glides to a step.
const HASTE: f64 = 1.3;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey.run_if(in_state(Activity::Fold)))
        .add_systems(Update, crawl.run_if(in_state(Activity::Fold)).in_set(Frame::Time));
}

#[derive(Event, Clone, Copy)]
pub enum FoldCommand {
    /// Lays the next leg this way.
    Go(Heading),
    Undo,
    Restart,
    Hint,
}

fn obey(
    command: On<FoldCommand>,
    mut commands: Commands,
    mut open: ResMut<OpenPuzzle<FoldGame>>,
    mut profile: ResMut<Profile>,
) {
    match *command {
        FoldCommand::Restart if open.game.is_solved() => commands.trigger(PuzzleCommand::Retry),
        _ if open.game.is_solved() => {}
        FoldCommand::Go(heading) => {
            if open.game.go(heading) {
                open.note_move(&mut profile);
            }
        }
        FoldCommand::Undo => {
            if open.game.can_undo() {
                open.game.undo();
                open.has_begun |= open.game.has_chosen();
                open.count(Effort::Undo, &mut profile);
            }
        }
        FoldCommand::Restart => {
            if open.game.has_chosen() {
                open.game.restart();
                open.has_begun = false;
            }
        }
        FoldCommand::Hint => {
            if open.game.hint.advance() {
                open.count(Effort::Hint, &mut profile);
            }
        }
    }
}

fn crawl(mut commands: Commands, mut open: ResMut<OpenPuzzle<FoldGame>>, elapsed: Res<Elapsed>) {
    let game = &mut open.game;
    if game.playback.is_moving() {
        let (replay, from) = (game.replay().clone(), game.playback.position);
        game.playback.tick(elapsed.0 * HASTE, &*replay);
        commands.write_message(Played { replay, from, to: game.playback.position });
        if !game.playback.is_moving() && game.is_solved() {
            commands.write_message(Won(game.stars()));
        }
    } else if let Some(later) = game.fading.later(game.second(), elapsed.0) {
        game.fading = later;
    } else {
        return;
    }
    commands.write_message(RequestRedraw);
}
