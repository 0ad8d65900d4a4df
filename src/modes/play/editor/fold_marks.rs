//! A fold while it is being drawn: the leg that a click would add, and a second solution.

use bevy::prelude::*;

use super::cursor::DrawingCursor;
use crate::{
    board::{
        art::Art,
        bounds::plane,
        canvas::{Canvas, LabelPlaces},
        layers::{Brush, Layer},
        palette,
        polyline::Polyline,
        snake::plot::{Plot, SnakePart},
        view::Hovered,
    },
    case::geometry::Point,
    play::sketch::{DrawnFold, snap},
    text::t,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_other_solution, draw_next_leg)
            .chain()
            .run_if(resource_exists::<Canvas>)
            .in_set(SnakePart::Marks),
    );
}

#[derive(Component, PartialEq)]
pub struct FoldSketch {
    pub drawn: DrawnFold,
    /// The corners of another solution. The list is empty if there is none.
    pub other: Vec<Point>,
}

fn draw_other_solution(
    mut labels: ResMut<LabelPlaces>,
    plot: Plot,
    mut brush: Brush,
    sketch: Single<&FoldSketch>,
) {
    let shared = sketch.other.iter().zip(&sketch.drawn.points).take_while(|(a, b)| a == b).count();
    let Some(&end) = sketch.other.last() else { return };
    let path = Polyline::new(sketch.other[shared - 1..].to_vec().into());
    let quads = brush.on(Layer::Effects);
    plot.trace(&path, path.whole()).dash(quads, 5.0, palette::BLAST);
    quads.add(Art::Disc, plot.at(plane(end)), 14.0, palette::BLAST);
    labels.tag(&plot.pen, plot.at(plane(end)), 14.0, t!("proof-other-fold"), palette::BLAST);
}

fn draw_next_leg(
    plot: Plot,
    mut brush: Brush,
    hovered: Res<Hovered>,
    sketch: Single<&FoldSketch>,
    cursor: Single<&DrawingCursor>,
) {
    let (Some(click), Some(&last)) = (cursor.0.or(hovered.point), sketch.drawn.points.last())
    else {
        return;
    };
    let next = snap(&sketch.drawn.points, sketch.drawn.clamp(click));
    let colour =
        if sketch.drawn.extended(click).is_ok() { palette::PLAYER } else { palette::FAULT };
    let (quads, path) = (brush.on(Layer::Effects), Polyline::new(vec![last, next].into()));
    plot.trace(&path, path.whole()).dash(quads, 3.0, colour);
    quads.circle(plot.at(plane(next)), 7.0, 2.0, colour);
    if let Some(cursor) = cursor.0 {
        quads.add(Art::Outline, plot.at(plane(cursor)), plot.pen.cell(), palette::TEXT);
    }
}
