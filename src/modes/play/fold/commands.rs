//! Fold's move, and the snake's crawl along each new leg.

use bevy::{prelude::*, window::RequestRedraw};

use super::fold_game::FoldGame;
use crate::{
    case::geometry::Heading,
    modes::play::{
        activity::Activity,
        games::{commands::Playing, game::Game, open_game::OpenGame},
    },
    stage::{
        frame::{Elapsed, Frame},
        progress::{Played, Won},
    },
};

/// How much faster the snake crawls than a replay glides to a step.
const HASTE: f64 = 1.3;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(lay_leg.run_if(in_state(Activity::Fold)))
        .add_systems(Update, crawl.run_if(in_state(Activity::Fold)).in_set(Frame::Time));
}

/// Lays the next leg this way.
#[derive(Event, Clone, Copy)]
pub struct LayLeg(pub Heading);

fn lay_leg(leg: On<LayLeg>, mut playing: Playing<FoldGame>) {
    if !playing.open.is_over() && playing.open.game.go(leg.0) {
        playing.note_move();
    }
}

fn crawl(mut commands: Commands, mut open: ResMut<OpenGame<FoldGame>>, elapsed: Res<Elapsed>) {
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
