//! How the live entities look: they get sprites and triangles here, which Bevy's renderer draws.
//!
//! Places are projected in `f64` first, so a `Transform` is in points of the screen, under a camera
//! that stands still. Only words go through egui. Nothing here changes what the rules read.

pub mod arduino;
pub mod art;
pub mod atlas;
mod axes;
pub mod bounds;
pub mod burst;
pub mod canvas;
mod caption;
pub mod counters;
pub mod egui_types;
pub mod ground;
mod highlights;
pub mod icons;
mod labels;
pub mod layers;

pub mod motion;
pub mod palette;
pub mod pattern;
pub mod pen;
pub mod polyline;
pub mod quads;
pub mod regions;
pub mod renderer;
pub mod screen;
pub mod snake;
mod solver_board;
pub mod theme;
pub mod trigger_card;
mod victory;
pub mod view;

use bevy::prelude::*;

use crate::stage::frame::Frame;

/// The board's systems. They need no renderer, so exports use them too. [`renderer::plugin`] puts
/// the result on a screen.
pub fn plugin(app: &mut App) {
    let drawn = (Frame::Measure, Frame::Camera, Frame::Draw, Frame::Label);
    app.configure_sets(Update, drawn.run_if(resource_exists::<canvas::Canvas>)).add_plugins((
        atlas::plugin,
        canvas::plugin,
        layers::plugin,
        view::plugin,
        arduino::plugin,
        snake::plugin,
        pattern::plugin,
        caption::plugin,
        counters::plugin,
        solver_board::plugin,
        victory::plugin,
    ));
}
