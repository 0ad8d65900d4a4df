//! The two shapes while they are being drawn, and the segment that a click would add.

use bevy::{math::DVec2, prelude::*};

use super::cursor::DrawingCursor;
use crate::{
    board::{
        art::Art,
        bounds::{Bounds, plane},
        canvas::{Canvas, LabelPlaces},
        ground::{self, GroundPattern},
        layers::{Brush, Layer},
        palette,
        pen::Pen,
        polyline::Polyline,
        screen::Margin,
        view::{Extent, Hovered},
    },
    case::{geometry::Point, pattern::Role},
    play::sketch::{Shapes, extend, snap},
    stage::{camera::Framing, frame::Frame},
    text,
};

/// The smallest area that is shown, in cells.
const PAPER: DVec2 = DVec2::new(20.0, 14.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (measure.in_set(Frame::Measure), draw_shapes.in_set(Frame::Draw))
            .run_if(resource_exists::<Canvas>),
    );
}

/// A snake and a trigger that are being drawn, and may not be whole yet.
#[derive(Component, PartialEq)]
pub struct Sketch {
    pub shapes: Shapes,
    pub active: Role,
}

/// The paper is framed once and then stays put, so that it never moves under the pointer.
/// It only grows where the cursor would leave it.
fn measure(
    sketch: Single<Ref<Sketch>>,
    cursor: Single<&DrawingCursor>,
    mut framings: MessageReader<Framing>,
    mut extent: ResMut<Extent>,
) {
    let (shapes, is_asked) = (&sketch.shapes, framings.read().count() > 0);
    if is_asked || sketch.is_added() {
        let points = shapes.0.iter().flatten().map(|&point| Bounds::around(plane(point), 2.0));
        let drawn = points.reduce(Bounds::with).unwrap_or_default();
        let whole =
            drawn.with(Bounds::between(drawn.centre() - PAPER / 2.0, drawn.centre() + PAPER / 2.0));
        *extent = Extent { whole, action: whole, margin: Margin::same(8.0), shake: Vec2::ZERO };
    }
    if let Some(cursor) = cursor.0 {
        extent.whole = extent.whole.with(Bounds::around(plane(cursor), 1.0));
    }
}

fn draw_shapes(
    mut labels: ResMut<LabelPlaces>,
    pen: Pen,
    mut brush: Brush,
    hovered: Res<Hovered>,
    sketch: Single<&Sketch>,
    cursor: Single<&DrawingCursor>,
) {
    let (shapes, active, cursor) = (&sketch.shapes, sketch.active, cursor.0);
    // The paper has no edge, so the board reaches past the screen.
    let paper = pen.view.visible().grown(400.0 / pen.view.lens.scale);
    ground::lay(
        &mut labels,
        brush.on(Layer::Ground),
        &pen,
        paper,
        Margin::default(),
        GroundPattern::Dots,
    );
    let (quads, width) = (brush.on(Layer::Figures), (pen.cell() * 0.2).clamp(1.5, 12.0));
    let trace = |points: &[Point]| {
        let path = Polyline::new(points.to_vec().into());
        path.trace(&[path.whole()], &|at| pen.view.project(at), pen.view.rect)
    };
    for (role, colour) in [(Role::Snake, palette::SNAKE), (Role::Trigger, palette::TRIGGER)] {
        let points = shapes.of(role);
        if let (Some(&first), Some(&last)) = (points.first(), points.last()) {
            // The live snake is drawn with its matches, once both shapes are whole.
            if role == Role::Trigger || pen.scene.replay.is_none() {
                trace(points).paint_lit(quads, width, colour);
            }
            labels.tag(&pen, pen.at(plane(first)), -width - 8.0, text::input::role(role), colour);
            quads.add(Art::Disc, pen.at(plane(last)), width + 4.0, colour);
            if role == active {
                quads.circle(pen.at(plane(last)), width * 0.5 + 4.0, 2.5, palette::TEXT);
            }
        }
        if role == active
            && let Some(click) = cursor.or(hovered.point)
        {
            let next = snap(points, click);
            let colour = if extend(points, click).is_some() { colour } else { palette::FAULT };
            trace(&[*points.last().unwrap_or(&next), next]).dash(quads, 3.0, colour);
            quads.circle(pen.at(plane(next)), 6.0, 2.0, colour);
            if let Some(cursor) = cursor {
                quads.add(Art::Cross, pen.at(plane(cursor)), 10.0, palette::TEXT);
            }
            labels.tag(&pen, pen.at(plane(next)), 12.0, text::point(next), colour);
        }
    }
}
