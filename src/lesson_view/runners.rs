//! The colours of the slow and the fast method, and where each has got to in their race.

use bevy::{color::Srgba, math::Vec2};

use crate::{
    board::{
        art::Art,
        canvas::LabelPlaces,
        palette,
        pen::Pen,
        quads::{Quads, light},
    },
    lesson::step::SLOW,
    text::t,
};

/// The slow method's colour, and the fast one's.
pub const COLOURS: [Srgba; 2] = [palette::BLAST, palette::SNAKE];

/// Where a method has got to in the race.
pub fn mark_runner(
    labels: &mut LabelPlaces,
    quads: &mut Quads,
    pen: &Pen,
    at: Vec2,
    method: usize,
) {
    let (colour, radius) = (COLOURS[method], [13.0, 18.0][method]);
    quads.add(Art::Glow, at, radius * 5.0, light(colour, 0.5));
    quads.circle(at, radius, 3.0, colour);
    let (words, side) =
        if method == SLOW { (t!("runner-slow"), -1.0) } else { (t!("runner-fast"), 1.0) };
    labels.tag(pen, at, side * (radius + 6.0), words, colour);
}
