//! A game that plays itself, over and over.

use std::sync::Arc;

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    play::campaign,
    shell::mode::Mode,
    stage::{
        fading::Fading,
        frame::{Elapsed, Frame},
        playback::Playback,
        replay::Replay,
        scene::{Labels, Scene},
    },
};

const STEPS_A_SECOND: f64 = 3.2;

/// The wait before the first move and the wait after the last, in steps.
const LEAD: f64 = 0.6;
const TAIL: f64 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play.run_if(in_state(Mode::Opening)).in_set(Frame::Describe));
}

fn play(
    mut scene: ResMut<Scene>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut replay: Local<Option<Arc<Replay>>>,
    mut seconds: Local<f64>,
    elapsed: Res<Elapsed>,
) {
    if replay.is_none() {
        *replay = Replay::correct(campaign::title_game());
    }
    let Some(replay) = &*replay else { return };
    *seconds += elapsed.0;
    let length = replay.timeline.length;
    let steps = (*seconds * STEPS_A_SECOND) % (LEAD + length as f64 + TAIL) - LEAD;
    *scene = Scene {
        position: steps.clamp(0.0, length as f64),
        fading: Fading { step: length, rested: (steps - length as f64).max(0.0) },
        labels: Labels::None,
        ..Scene::of(replay, &Playback::paused_at(0))
    };
    redraw.write(RequestRedraw);
}
