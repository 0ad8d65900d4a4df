//! How a snake's body looks: overlapping segments, which darken with age toward the tail.

use bevy::{math::DVec2, prelude::*};

use super::plot::Plot;
use crate::board::{
    art::Art,
    bounds::plane,
    palette::{self, hue},
    polyline::{Along, Polyline, Stretch, TracedPath, shade},
    quads::{Quads, direction, light},
};

const OLDEST: Srgba = hue(0x1d7f86);
const OUTLINE: Srgba = hue(0x05191c);

/// A thinner body, in points, is a plain line.
const THINNEST_WITH_SEGMENTS: f32 = 7.0;

/// A body with more visible segments than this is a plain line too.
const MAX_SEGMENTS: f32 = 900.0;

/// Paints a path from its start up to `tip`.
pub fn paint(quads: &mut Quads, plot: &Plot, path: &Polyline, tip: Along) {
    let (trace, width) = (plot.trace(path, Stretch { to: tip, ..path.whole() }), plot.width());
    if trace.sparse_lines().is_empty() {
        paint_dense(quads, plot, &trace);
    } else {
        // Age goes by legs, because a leg of one cell may follow one of a hundred million.
        let leg_length = f64::from(path.points[tip.segment].distance(path.points[tip.segment + 1]));
        let legs =
            (tip.segment as f32 + (tip.cells / leg_length.max(1.0)).min(1.0) as f32).max(1.0);
        let colour_at = |leg: f32| palette::tint(OLDEST, palette::SNAKE, (leg / legs).min(1.0));

        trace.glow(quads, Art::Glow, width * 2.2 + 10.0, light(palette::SNAKE, 0.12));
        if width >= THINNEST_WITH_SEGMENTS {
            trace.paint(quads, width + 3.0, OUTLINE);
        }
        let length: f32 = trace.sparse_lines().iter().map(|[from, to]| from.distance(*to)).sum();
        if width >= THINNEST_WITH_SEGMENTS && length / pitch(plot) <= MAX_SEGMENTS {
            for (leg, line) in trace.segments() {
                let ends = [leg, leg + 1].map(|end| plot.project(plane(path.points[end])));
                paint_segments(quads, plot, line, ends, |share| colour_at(leg as f32 + share));
            }
        } else {
            trace.paint_each(quads, width, |leg| colour_at(leg as f32 + 0.5));
        }
    }

    let start = plot.at(DVec2::ZERO);
    quads.add(Art::Disc, start, width * 0.8 + 5.0, palette::BRASS);
    quads.add(Art::Disc, start, width * 0.4 + 2.5, palette::BACKGROUND);
}

/// The distance between two segments, in points. On a board with cells, a cell has two.
fn pitch(plot: &Plot) -> f32 {
    let (wanted, cell) = (plot.width() * 0.6, plot.pen.cell());
    if cell > wanted { cell / (cell / wanted).round() } else { wanted }
}

/// Paints the visible `line` of a leg. The segments are counted from the leg's own `ends`, which may
/// be far off the screen, so that they stay in place when the view moves.
fn paint_segments(
    quads: &mut Quads,
    plot: &Plot,
    line: [Vec2; 2],
    ends: [DVec2; 2],
    colour_at: impl Fn(f32) -> Srgba,
) {
    let (width, pitch) = (plot.width(), f64::from(pitch(plot)));
    let hidden = ends[0].distance(line[0].as_dvec2());
    let visible = f64::from(line[0].distance(line[1]));
    let whole = ends[0].distance(ends[1]).max(1.0);

    let mut distance = ((hidden - 0.01) / pitch).ceil() * pitch;
    while distance <= hidden + visible + 0.01 {
        let at = line[0] + direction(line) * (distance - hidden) as f32;
        let colour = colour_at((distance / whole) as f32);
        quads.add(Art::Disc, at, width, palette::tint(colour, OUTLINE, 0.42));
        quads.add(Art::Disc, at, width * 0.84, colour);
        quads.add(Art::Glow, at - Vec2::splat(width * 0.12), width * 0.8, light(colour, 0.3));
        distance += pitch;
    }
}

/// Paints a body whose legs are too many to be drawn one by one.
fn paint_dense(quads: &mut Quads, plot: &Plot, trace: &TracedPath) {
    let TracedPath::Lines(lines, _) = trace else {
        return trace.paint(quads, plot.width(), palette::SNAKE);
    };
    let legs = plot.pen.scene.replay.as_ref().map_or(1, |replay| replay.timeline.events.len());
    // Where legs touch each other, only bands of colour tell them apart.
    let is_packed = lines.iter().map(|[a, b]| a.distance(*b)).sum::<f32>() > 60_000.0;
    let green = if is_packed { 0.0 } else { 0.55 };
    trace.paint_each(quads, plot.width(), |leg| {
        palette::tint(shade(leg as f32 / legs as f32), palette::SNAKE, green)
    });
}
