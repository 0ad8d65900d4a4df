//! What stands around the board in every lesson. Each problem draws its own method's state.

mod lanes;
mod largest;
mod runners;
mod sheet;

use bevy::prelude::*;

use crate::stage::frame::Frame;

pub(super) use runners::{COLOURS, mark_runner};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (largest::draw, lanes::draw, sheet::draw).chain().in_set(Frame::Label));
}
