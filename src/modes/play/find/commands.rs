//! The commands of Find, and the live overlay's sweep at its end.

use bevy::{prelude::*, window::RequestRedraw};

use super::find_game::{FindGame, TryResult};
use crate::{
    case::geometry::{Heading, Point},
    modes::play::{
        activity::Activity,
        games::{commands::Playing, game::Game, open_game::OpenGame},
    },
    play::find::stencil::Stencil,
    shell::touch::Touch,
    stage::{
        frame::{Elapsed, Frame},
        playback::Playback,
        progress::{Matched, Played, Won},
    },
};

/// The sweep takes at most this many seconds.
const SWEEP_SECONDS: f64 = 7.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(run_command.run_if(in_state(Activity::Find)))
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
}

fn run_command(
    command: On<FindCommand>,
    mut commands: Commands,
    mut playing: Playing<FindGame>,
    touch: Res<Touch>,
) {
    let game = &mut playing.open.game;
    let (stencil, found) = (game.stencil, game.found().len());
    match *command {
        FindCommand::SkipSweep if game.is_sweeping() => {
            game.end_sweep();
            announce_result(&mut commands, game);
        }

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
            playing.note_move();
        }
        FindCommand::Finish => {
            game.sweep = Some(Playback::default());
            playing.note_move();
        }
    }
}

/// For a finger, the stencil snaps to the snake.
fn hold_with_help(game: &mut FindGame, stencil: Stencil, touch: &Touch) {
    game.hold(if touch.is_used { stencil.snapped(&game.case) } else { stencil });
}

fn sweep(mut commands: Commands, mut open: ResMut<OpenGame<FindGame>>, elapsed: Res<Elapsed>) {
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
