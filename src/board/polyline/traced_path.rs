//! The visible parts of a path, on the screen and ready to paint.

use bevy::{
    color::{LinearRgba, Srgba},
    math::{DVec2, Rect, Vec2, vec2},
};

use super::raster::Raster;
use crate::board::{
    art::Art,
    bounds::Bounds,
    palette,
    quads::{Quads, light},
};

/// The most lines that get smooth edges and round joints.
const MAX_SMOOTH: usize = 300;

/// The largest area, in square points, that a glow may cover. Filling pixels is most of a frame's
/// cost.
const MAX_GLOW_AREA: f32 = 900_000.0;

pub enum TracedPath {
    /// The lines, and for each line the segment that it is a part of.
    Lines(Vec<[Vec2; 2]>, Vec<usize>),
    Raster(Raster),
}

impl TracedPath {
    /// The lines. The list is empty when there are too many to tell apart.
    pub fn sparse_lines(&self) -> &[[Vec2; 2]] {
        match self {
            Self::Lines(lines, _) if lines.len() <= MAX_SMOOTH => lines,
            _ => &[],
        }
    }

    /// The lines of [`Self::sparse_lines`], each with the index of its segment.
    pub fn segments(&self) -> impl Iterator<Item = (usize, [Vec2; 2])> {
        let segments = if let Self::Lines(_, segments) = self { &segments[..] } else { &[] };
        segments.iter().copied().zip(self.sparse_lines().iter().copied())
    }

    pub fn paint(&self, quads: &mut Quads, width: f32, colour: Srgba) {
        self.paint_each(quads, width, |_| colour);
    }

    /// Paints the path as a lit tube, with a glow around it and a bright core.
    pub fn paint_lit(&self, quads: &mut Quads, width: f32, colour: Srgba) {
        self.glow(
            quads,
            Art::Glow,
            width * 3.6 + 12.0,
            light(colour, (0.16 + width * 0.02).min(0.42)),
        );
        self.paint(quads, width, palette::tint(colour, palette::BOARD, 0.12));
        if width >= 4.0 {
            self.paint(quads, width * 0.42, palette::tint(colour, Srgba::WHITE, 0.55));
        }
    }

    /// Paints the path with a colour for each segment.
    pub fn paint_each(&self, quads: &mut Quads, width: f32, colour: impl Fn(usize) -> Srgba) {
        let (lines, segments) = match self {
            Self::Raster(raster) => return raster.paint(quads, colour(0).into()),
            Self::Lines(lines, segments) => (lines, segments),
        };
        let pixels = quads.pixels_per_point;
        for (&[from, to], &segment) in lines.iter().zip(segments) {
            if lines.len() > MAX_SMOOTH && (from.x == to.x || from.y == to.y) {
                // On whole pixels a bare quad is as crisp as a smoothed line, at a third of the cost.
                let half = (width * pixels).round().max(1.0) / pixels / 2.0;
                let [min, max] = [from.min(to) - half, from.max(to) + half]
                    .map(|at| (at * pixels).round() / pixels);
                quads.rect(Rect { min, max }, colour(segment));
            } else {
                quads.line([from, to], width, colour(segment));
            }
        }
    }

    /// Paints a wider band along the path. A dense path gets none, and then the result is false.
    pub fn glow(&self, quads: &mut Quads, art: Art, width: f32, ink: LinearRgba) -> bool {
        let lines = self.sparse_lines();
        let length: f32 = lines.iter().map(|[from, to]| from.distance(*to)).sum();
        let affordable = !lines.is_empty() && length * width <= MAX_GLOW_AREA;
        if affordable {
            quads.band(art, lines, width, ink);
        }
        affordable
    }

    pub fn dash(&self, quads: &mut Quads, width: f32, colour: Srgba) {
        match self.sparse_lines() {
            lines @ [_, ..] if lines.len() <= 40 => {
                for &line in lines.iter() {
                    quads.dashes(line, width, colour);
                }
            }
            _ => self.paint(quads, width, colour),
        }
    }
}

/// The part of a line inside `bounds`, cut in `f64` before it is cast.
pub fn clipped(from: DVec2, to: DVec2, bounds: Bounds) -> Option<[Vec2; 2]> {
    let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
    for axis in 0..2 {
        let run = to[axis] - from[axis];
        let [a, b] = [bounds.min[axis], bounds.max[axis]].map(|edge| (edge - from[axis]) / run);
        if run != 0.0 {
            (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
        } else if from[axis] < bounds.min[axis] || from[axis] > bounds.max[axis] {
            return None;
        }
    }
    // An end that is not cut stays exact, so that the line still meets the next one.
    let ends = [from + (to - from) * enter, to - (to - from) * (1.0 - leave)];
    if enter <= leave { Some(ends.map(|at| vec2(at.x as f32, at.y as f32))) } else { None }
}
