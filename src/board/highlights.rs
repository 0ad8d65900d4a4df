//! The light on entities that the user points at.

use bevy::prelude::*;

use super::{
    art::Art,
    palette,
    polyline::TracedPath,
    quads::{Quads, light, veil},
};

/// Lights a figure that is `side` points wide.
pub fn ring(quads: &mut Quads, at: Vec2, side: f32) {
    if side < 10.0 {
        quads.add(Art::Disc, at, side.max(3.0), palette::TEXT);
    } else {
        quads.add(Art::Glow, at, side * 1.8, light(palette::PLAYER, 0.25));
        quads.add(Art::Ring, at, side * 1.2, palette::TEXT);
    }
}

/// Lights a path that is `width` points wide.
pub fn outline(quads: &mut Quads, trace: &TracedPath, width: f32) {
    if !trace.glow(quads, Art::Stencil, width + 10.0, veil(palette::TEXT, 1.0)) {
        trace.paint(quads, width.max(2.0), palette::TEXT);
    }
}
