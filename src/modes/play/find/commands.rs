//! The commands of Find, and the live overlay's sweep at its end.

use bevy::{prelude::*, window::RequestRedraw};

use super::find_game::{FindGame, TryResult};
use crate::{
    case::geometry::{Heading, Point},
    modes::play::{
        activity::Activity,
        hint_stage::HintStage,
        puzzles::{
            open_puzzle::{OpenPuzzle, PuzzleCommand},
            puzzle_game::PuzzleGame,
        },
    },
    play::{daily_record::Effort, find::stencil::Stencil},
    shell::{profile::Profile, touch::Touch},
    stage::{
        frame::{Elapsed, Frame},
        playback::Playback,
        progress::{Matched, Played, Won},
    },
};

/// The sweep takes at most this many seconds.
const SWEEP_SECONDS: f64 = 7.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey.run_if(in_state(Activity::Find)))
        .add_systems(Update, sweep.run_if(in_state(Activity::Find)).in_set(Frame::Time));
}

#[derive(Event, Clone, Copy)]
pub enum FindCommand {
    /// Moves the stencil by one cell.
    Nudge(Heading),
    /// Moves the stencil's centre to the pointer or the finger.
    MoveTo(Point),
    Rotate,
    Lay,
    /// The player says that there is no other place.
    Finish,
    SkipSweep,
    Undo,
    Restart,
    Hint,
}

fn obey(
    command: On<FindCommand>,
    mut commands: Commands,
    mut open: ResMut<OpenPuzzle<FindGame>>,
    mut profile: ResMut<Profile>,
    touch: Res<Touch>,
) {
    let game = &mut open.game;
    let (stencil, found) = (game.stencil, game.found().len());
    match *command {
        FindCommand::SkipSweep if game.is_sweeping() => {
            game.end_sweep();
            announce_result(&mut commands, game);
        }
        FindCommand::Restart if game.sweep.is_some() => commands.trigger(PuzzleCommand::Retry),
        FindCommand::SkipSweep => {}
        _ if game.sweep.is_some() => {}
        FindCommand::Nudge(heading) => {
            game.hold(Stencil { centre: stencil.centre.ahead(heading, 1), ..stencil });
        }
        FindCommand::MoveTo(centre) => hold_with_help(game, Stencil { centre, ..stencil }, &touch),
        FindCommand::Rotate => hold_with_help(game, stencil.rotated(), &touch),
        FindCommand::Lay => {
            game.lay();
            if game.last_try == Some(TryResult::Found) {
                commands.write_message(Matched(found as u32 + 1));
            }
            open.note_move(&mut profile);
        }
        FindCommand::Finish => {
            game.sweep = Some(Playback::default());
            open.note_move(&mut profile);
        }
        FindCommand::Undo | FindCommand::Restart if found == 0 => {}
        FindCommand::Undo => {
            game.keep_only(found - 1);
            open.count(Effort::Undo, &mut profile);
        }
        FindCommand::Restart => {
            game.keep_only(0);
            open.has_begun = false;
        }
        FindCommand::Hint => {
            let is_new = game.hint.advance();
            if let (HintStage::Move, Some(placement)) = (game.hint, game.hinted()) {
                game.hold(game.stencil_on(placement));
            }
            game.last_try = None;
            if is_new {
                open.count(Effort::Hint, &mut profile);
            }
        }
    }
}

/// For a finger, the stencil snaps to the snake.
fn hold_with_help(game: &mut FindGame, stencil: Stencil, touch: &Touch) {
    game.hold(if touch.is_used { stencil.snapped(&game.case) } else { stencil });
}

fn sweep(mut commands: Commands, mut open: ResMut<OpenPuzzle<FindGame>>, elapsed: Res<Elapsed>) {
    if !open.game.is_sweeping() {
        return;
    }
    let replay = open.game.replay().clone();
    if let Some(playback) = &mut open.game.sweep {
        let (from, haste) = (playback.position, (replay.pace.duration() / SWEEP_SECONDS).max(2.5));
        playback.tick(elapsed.0 * haste, &*replay);
        commands.write_message(Played { replay, from, to: playback.position });
    }
    if !open.game.is_sweeping() {
        announce_result(&mut commands, &open.game);
    }
    commands.write_message(RequestRedraw);
}

fn announce_result(commands: &mut Commands, game: &FindGame) {
    if game.stars() != Some(0) {
        commands.write_message(Won(game.stars()));
    }
}
