//! The body: a glowing trace with a pulse running along it, and a number on each leg.

use bevy::{math::DVec2, prelude::*};

use super::plot::{Body, Plot, SnakePart};
use crate::{
    board::{
        art::Art,
        layers::{Brush, Layer},
        palette,
        polyline::{Stretch, Trace, shade},
        quads::{Quads, direction, light},
        screen::ScreenRect,
    },
    live::snake::{Ending, Head, Obstacle},
};

/// The distance between two pulses, their speed per second, and their length, all in points.
const PULSE_PITCH: f32 = 420.0;
const PULSE_SPEED: f64 = 300.0;
const PULSE_LENGTH: f32 = 46.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_body.in_set(SnakePart::Body));
}

fn draw_body(plot: Plot, mut brush: Brush, head: Single<(&Head, &Body)>) {
    let (quads, width, (head, body)) = (brush.on(Layer::Paths), plot.width(), *head);
    // A snake that should be dead goes on as a dashed line.
    let alive_until = plot
        .outlived()
        .map(|second| body.along(second))
        .filter(|&it| it < body.tip)
        .unwrap_or(body.tip);
    let trace = plot.trace(&body.path, Stretch { to: alive_until, ..body.path.whole() });
    if trace.sparse_lines().is_empty() {
        let legs = plot.pen.scene.replay.as_ref().map_or(1, |replay| replay.timeline.events.len());
        let is_merged = matches!(*trace, Trace::Raster(_));
        // Where legs touch each other, only bands of colour tell them apart.
        let is_packed = matches!(&*trace, Trace::Lines(lines, _) if lines.iter().map(|[a, b]| a.distance(*b)).sum::<f32>() > 60_000.0);
        trace.paint_each(quads, width, |leg| {
            if is_merged {
                palette::SNAKE
            } else {
                palette::tint(
                    shade(leg as f32 / legs as f32),
                    palette::SNAKE,
                    if is_packed { 0.0 } else { 0.55 },
                )
            }
        });
    } else {
        trace.paint_lit(quads, width, palette::SNAKE);
        pulse(quads, trace.sparse_lines(), width, plot.pen.scene.seconds);
    }
    plot.pen.protect(
        plot.trace(&body.path, Stretch { to: body.tip, ..body.path.whole() }).sparse_lines(),
        width + 6.0,
    );
    let start = plot.at(DVec2::ZERO);
    quads.add(Art::Disc, start, width * 1.5 + 3.0, palette::BRASS);
    quads.add(Art::Disc, start, width * 0.7 + 1.5, palette::BACKGROUND);
    if alive_until < body.tip {
        plot.trace(&body.path, Stretch { from: alive_until, to: body.tip }).dash(
            quads,
            (width * 0.3).max(2.5),
            palette::FAULT,
        );
    }
    let mut struck = None;
    if let (Some(_), Some(Ending::Hit(Obstacle::Leg(leg)))) = (body.crash, head.ending) {
        struck = Some(leg as usize);
        let trace = plot.trace(&body.path, Stretch::segments(leg as usize, leg as usize));
        trace.paint_lit(quads, width.max(3.0), plot.death_colour());
        plot.pen.protect(trace.sparse_lines(), 40.0);
    }
    if plot.pen.scene.explains() {
        number_legs(quads, &plot, &trace, plot.at(body.path.point_at(body.tip)), struck);
    }
}

fn pulse(quads: &mut Quads, lines: &[[Vec2; 2]], width: f32, seconds: f64) {
    // This is the distance from the start of the current line to the tail of the next pulse.
    let mut ahead = (seconds * PULSE_SPEED % f64::from(PULSE_PITCH)) as f32 - PULSE_LENGTH;
    if width >= 3.0 {
        for &line in lines.iter() {
            let (length, forward) = (line[0].distance(line[1]), direction(line));
            while ahead < length {
                let piece = [ahead, ahead + PULSE_LENGTH]
                    .map(|it| line[0] + forward * it.clamp(0.0, length));
                quads.band(Art::Glow, &[piece], width * 3.0, light(palette::SNAKE, 0.8));
                quads.line(piece, width * 0.42, Srgba::WHITE);
                if ahead + PULSE_LENGTH > length {
                    break;
                }
                ahead += PULSE_PITCH;
            }
            ahead -= length;
        }
    }
}

/// Numbers each leg on which a number has room and is clear of the head.
fn number_legs(quads: &mut Quads, plot: &Plot, trace: &Trace, head: Vec2, struck: Option<usize>) {
    let lines = trace.sparse_lines();
    if lines.len() <= 60 {
        for (index, (leg, [from, to])) in trace.segments().enumerate() {
            let side = (plot.width() * 0.9).clamp(17.0, 26.0)
                + 4.0 * (leg + 1).max(10).ilog10() as f32
                - 4.0;
            let is_clear = |&at: &Vec2| {
                let place = Rect::from_center_size(at, Vec2::splat(side - 2.0));
                let mut others = lines.iter().enumerate().filter(|other| other.0 != index);
                at.distance(head) > (plot.head_side() + side) / 2.0
                    && others.all(|(_, &[a, b])| !Rect::from_corners(a, b).meets(place))
                    && plot.pen.claim(place)
            };
            if let Some(at) =
                [0.5, 0.3, 0.7].map(|share| from.lerp(to, share)).into_iter().find(is_clear)
            {
                let colour = if struck == Some(leg) { plot.death_colour() } else { palette::SNAKE };
                quads.add(Art::Disc, at, side + 3.0, colour);
                quads.add(Art::Disc, at, side, palette::tint(palette::BACKGROUND, colour, 0.08));
                plot.pen.write(at, leg + 1, (plot.width() * 0.55).clamp(11.0, 15.0), palette::TEXT);
            }
        }
    }
}
