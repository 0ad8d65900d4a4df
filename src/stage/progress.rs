//! Messages about what has just happened on the board. `sound` reads them.
#![cfg_attr(
    all(target_os = "linux", not(feature = "sound")),
    expect(dead_code, reason = "for sound")
)]

use std::sync::Arc;

use bevy::prelude::*;

use super::replay::Replay;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Played>().add_message::<Won>().add_message::<Matched>();
}

/// Playback or a move has gone from one position to a later one. Seeking is not reported.
#[derive(Message)]
pub struct Played {
    pub replay: Arc<Replay>,
    pub from: f64,
    pub to: f64,
}

/// A game has been won, with this many stars if it was a level.
#[derive(Message)]
pub struct Won(pub Option<u8>);

/// A steered snake has formed the trigger, which makes this score.
#[derive(Message)]
pub struct Matched(pub u32);
