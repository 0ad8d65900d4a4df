//! How a lesson looks: each method's state on the board, and the lanes and the pseudocode around it.
//! The window and an export both add this to the board.

mod arduino;
mod lanes;
mod largest;
pub mod lesson_page;
pub mod lesson_replay;
mod pattern_shapes;
mod pattern_strip;
mod regions;
mod runners;
mod sheet;
mod snake;

use bevy::prelude::*;

use crate::stage::frame::Frame;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        regions::plugin,
        arduino::plugin,
        snake::plugin,
        pattern_shapes::plugin,
        pattern_strip::plugin,
    ))
    .add_systems(Update, (largest::draw, lanes::draw, sheet::draw).chain().in_set(Frame::Label));
}
