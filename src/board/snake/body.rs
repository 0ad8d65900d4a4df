//! The live body: its skin, the leg that was hit, and a number on each leg.

use bevy::prelude::*;

use super::{
    plot::{Body, Plot, SnakePart},
    skin,
};
use crate::{
    board::{
        art::Art,
        canvas::LabelPlaces,
        layers::{Brush, Layer},
        palette,
        polyline::{Stretch, TracedPath},
        quads::Quads,
        screen::ScreenRect,
    },
    live::snake::{Ending, Head, Obstacle},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_body.in_set(SnakePart::Body));
}

fn draw_body(
    mut labels: ResMut<LabelPlaces>,
    plot: Plot,
    mut brush: Brush,
    head: Single<(&Head, &Body)>,
) {
    let (quads, width, (head, body)) = (brush.on(Layer::Paths), plot.width(), *head);
    // A snake that should be dead goes on as a dashed line.
    let alive_until = plot
        .outlived()
        .map(|second| body.along(second))
        .filter(|&it| it < body.tip)
        .unwrap_or(body.tip);
    let trace = plot.trace(&body.path, Stretch { to: alive_until, ..body.path.whole() });
    skin::paint(quads, &plot, &body.path, alive_until);
    labels.protect(
        plot.trace(&body.path, Stretch { to: body.tip, ..body.path.whole() }).sparse_lines(),
        width + 6.0,
    );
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
        if !trace.glow(quads, Art::Stencil, width + 6.0, plot.death_colour().into()) {
            trace.paint(quads, width.max(3.0), plot.death_colour());
        }
        labels.protect(trace.sparse_lines(), 40.0);
    }
    if plot.pen.scene.explains() {
        number_legs(
            &mut labels,
            quads,
            &plot,
            &trace,
            plot.at(body.path.point_at(body.tip)),
            struck,
        );
    }
}

/// Numbers each leg on which a number has room and is clear of the head.
fn number_legs(
    labels: &mut LabelPlaces,
    quads: &mut Quads,
    plot: &Plot,
    trace: &TracedPath,
    head: Vec2,
    struck: Option<usize>,
) {
    let lines = trace.sparse_lines();
    if lines.len() <= 60 {
        for (index, (leg, [from, to])) in trace.segments().enumerate() {
            let side = (plot.width() * 0.6).clamp(17.0, 24.0)
                + 4.0 * (leg + 1).max(10).ilog10() as f32
                - 4.0;
            let is_clear = |&at: &Vec2| {
                let place = Rect::from_center_size(at, Vec2::splat(side - 2.0));
                let mut others = lines.iter().enumerate().filter(|other| other.0 != index);
                at.distance(head) > (plot.head_side() + side) / 2.0
                    && others.all(|(_, &[a, b])| !Rect::from_corners(a, b).meets(place))
                    && labels.claim(&plot.pen, place)
            };
            if let Some(at) =
                [0.5, 0.3, 0.7].map(|share| from.lerp(to, share)).into_iter().find(is_clear)
            {
                let colour = if struck == Some(leg) { plot.death_colour() } else { palette::SNAKE };
                quads.add(Art::Disc, at, side + 3.0, colour);
                quads.add(Art::Disc, at, side, palette::tint(palette::BACKGROUND, colour, 0.08));
                plot.pen.write(at, leg + 1, (plot.width() * 0.4).clamp(11.0, 14.0), palette::TEXT);
            }
        }
    }
}
