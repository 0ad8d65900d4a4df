//! The mark of a won level, and the time since the win.

use bevy::{prelude::*, window::RequestRedraw};

use super::frame::{Elapsed, Frame};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, grow_older.in_set(Frame::Time));
}

/// A level is won, with this many stars.
#[derive(Component, PartialEq)]
#[require(VictoryAge)]
pub struct Victory(pub u8);

/// The seconds since the win.
#[derive(Component, Default)]
pub struct VictoryAge(pub f32);

impl VictoryAge {
    /// At this age nothing is left of the celebration.
    pub const OVER: f32 = 2.6;
}

fn grow_older(
    mut age: Single<&mut VictoryAge>,
    elapsed: Res<Elapsed>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if age.0 < VictoryAge::OVER {
        age.0 += elapsed.0 as f32;
        redraw.write(RequestRedraw);
    }
}
