//! The opening scene: a game that plays itself, over and over.

use std::sync::Arc;

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    frame::{Elapsed, Frame},
    playback::{Playback, Replay},
    scene::{Aftermath, Kind, Scene},
    states::{Activity, Mode},
};
use crate::{case::Problem, play::campaign};

const STEPS_A_SECOND: f64 = 3.2;

/// In steps: the wait before the first move, and after the last.
const LEAD: f64 = 0.6;
const TAIL: f64 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unfinished>()
        .add_systems(Update, play.run_if(in_state(Activity::Title)).in_set(Frame::Describe));
}

/// Where an earlier visit left work, which the opening offers to continue.
#[derive(Resource, Default)]
pub struct Unfinished(pub Option<(Mode, Problem)>);

fn play(
    mut scene: ResMut<Scene>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut replay: Local<Option<Arc<Replay>>>,
    mut seconds: Local<f64>,
    elapsed: Res<Elapsed>,
) {
    *replay = replay.take().or_else(|| Replay::correct(campaign::title_game()));
    let Some(replay) = &*replay else { return };
    *seconds += elapsed.0;
    let length = replay.timeline.length;
    let steps = (*seconds * STEPS_A_SECOND) % (LEAD + length as f64 + TAIL) - LEAD;
    *scene = Scene {
        position: steps.clamp(0.0, length as f64),
        aftermath: Aftermath { step: length, rested: (steps - length as f64).max(0.0) },
        kind: Kind::Title,
        ..Scene::of(replay, &Playback::paused_at(0))
    };
    redraw.write(RequestRedraw);
}
