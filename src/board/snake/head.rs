//! The head, and its ending. A right death is a golden burst, and a wrong one is crossed out in red.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::plot::{Body, Plot, SnakePart};
use crate::{
    board::{
        art::Art,
        atlas::{Atlas, PlacedArt},
        bounds::plane,
        burst::Burst,
        layers::{Brush, Layer},
        motion::{arch, coast, share},
        palette,
        quads::light,
        screen::turned_left,
    },
    case::geometry::{Point, Side},
    live::{Happening, snake::Head},
    stage::frame::Frame,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (dress.in_set(Frame::Dress), pose_head.in_set(SnakePart::Head)));
}

fn dress(
    mut commands: Commands,
    atlas: Res<Atlas>,
    head: Single<Entity, (With<Head>, Without<Sprite>)>,
) {
    commands.entity(*head).insert(atlas.sprite(Layer::Effects.depth() + 0.1));
}

fn pose_head(
    plot: Plot,
    mut brush: Brush,
    head: Single<(&Head, &Body, &mut Sprite, &mut Transform)>,
) {
    let (head, body, mut sprite, mut transform) = head.into_inner();
    let (at, side, pen) = (plot.at(body.path.point_at(body.tip)), plot.head_side(), &plot.pen);
    let seconds = pen.scene.seconds as f32;
    let lean = if body.crash.is_none() { lean(&plot, body) } else { 0.0 };
    let turn = -FRAC_PI_2 * (body.facing as u8 as f32 + lean);
    let (effects, forward) = (brush.on(Layer::Effects), Vec2::from_angle(turn) * side);
    let mut figure = PlacedArt { turn, ..PlacedArt::new(Art::Head, at, side, LinearRgba::WHITE) };
    match body.crash {
        None => {
            figure.turn += (seconds * 7.0).sin() * 0.09;
            effects.add(Art::Glow, at + forward * 0.5, side * 3.6, light(palette::SNAKE, 0.2));
            let fork = at + forward * (0.55 + 0.16 * arch((seconds * 1.3).fract()));
            for tip in [-0.09, 0.09].map(|way| fork + forward * 0.13 + turned_left(forward) * way) {
                effects.band(
                    Art::Disc,
                    &[[at, fork], [fork, tip]],
                    side * 0.055 + 0.5,
                    palette::FAULT.into(),
                );
            }
        }
        Some(_) if pen.canvas.is_diagram => {
            figure = PlacedArt::new(Art::Disc, at, plot.width() * 1.2 + 6.0, palette::BLAST);
        }
        Some(age) => {
            figure.art = Art::DeadHead;
            figure.size.x *= 1.0 - 0.3 * arch(share(age, 0.0, 0.7));
            let colour = plot.death_colour();
            if plot.is_right() {
                let burst =
                    Burst { at, seed: head.cell, radius: side * 1.2, age, colour, sparks: 40 };
                if !pen.canvas.calm {
                    burst.flash(effects, 0.45);
                }
                burst.ring(effects);
                burst.scatter(effects);
                effects.circle(at, side * 0.62, 2.0, colour);
            } else {
                figure.art = Art::WrongHead;
                figure.size *= 0.7;
                effects.add(Art::Glow, at, side * 3.0, light(colour, 0.3));
                for arm in [Vec2::splat(1.0), Vec2::new(1.0, -1.0)]
                    .map(|it| it * side * 0.55 * coast(age.min(1.0)))
                {
                    effects.line([at - arm, at + arm], (side * 0.07).max(2.5), colour);
                }
            }
        }
    }
    figure.dress(&mut sprite, &mut transform, pen.pixels_per_point());
}

/// How far the head is turned from its leg, in quarter turns to the left. It looks into a corner as
/// it comes near, is turned halfway on the corner, and straightens after it.
fn lean(plot: &Plot, body: &Body) -> f32 {
    let (scene, tip) = (&plot.pen.scene, body.path.point_at(body.tip));
    let toward = |side: Side, corner| {
        let nearness =
            1.0 - share(plot.at(corner).distance(plot.at(tip)), 0.0, plot.head_side() * 0.7);
        if side == Side::Left { nearness / 2.0 } else { -nearness / 2.0 }
    };

    let mut lean = 0.0;
    if let [.., before, corner] = body.path.points[..=body.tip.segment]
        && let Some(side) = before.heading_to(corner).side_toward(body.facing)
    {
        lean -= toward(side, plane(corner));
    }
    if let Some(replay) = &scene.replay
        && let Some(next) = replay.timeline.events.get(replay.events_by(scene.position as u64))
        && let Happening::Turned(side) = next.happening
    {
        let forward = plane(Point::ORIGIN.ahead(body.facing, 1));
        lean += toward(side, tip + forward * (next.step as f64 - scene.position));
    }
    lean
}
