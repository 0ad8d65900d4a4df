//! The two shapes while they are being drawn, and the segment that a click would add.

use bevy::{math::DVec2, prelude::*};
use bevy_egui::egui::{Margin, Stroke};

use super::{
    Hovered, Layer, axes,
    bounds::{Bounds, plane},
    camera::Extent,
    pen::Pen,
    polyline::Polyline,
    theme,
};
use crate::{
    case::{geometry::Point, pattern::Role},
    play::sketch::{extend, snap},
    text,
    workbench::shot::{Extra, Shot},
};

pub fn systems(schedule: &mut Schedule) {
    let drawing = |shot: Res<Shot>| matches!(shot.extra, Extra::Shapes { .. });
    schedule.add_systems(
        (
            measure.in_set(Layer::Measure),
            (|pen: Pen| axes::dots(&pen)).in_set(Layer::Ground),
            draw_shapes.in_set(Layer::Marks),
        )
            .distributive_run_if(drawing),
    );
}

/// The paper is framed once and then stays put, so that it never moves under the pointer.
/// It only grows where the cursor would leave it.
fn measure(shot: Res<Shot>, mut extent: ResMut<Extent>, mut framed: Local<Option<u64>>) {
    let Extra::Shapes { shapes, .. } = &shot.extra else { return };
    if framed.replace(shot.framing) != Some(shot.framing) {
        let points = shapes.0.iter().flatten().map(|&point| Bounds::around(plane(point), 2.0));
        let drawn = points.reduce(Bounds::with).unwrap_or_default();
        let whole = drawn.with(Bounds::between(drawn.min, drawn.min + DVec2::new(20.0, 14.0)));
        *extent = Extent { whole, action: whole, margin: Margin::same(8) };
    }
    if let Some(cursor) = shot.cursor {
        extent.whole = extent.whole.with(Bounds::around(plane(cursor), 1.0));
    }
}

fn draw_shapes(pen: Pen, shot: Res<Shot>, hovered: Res<Hovered>) {
    let Extra::Shapes { shapes, active } = &shot.extra else { return };
    let (painter, width) = (pen.painter(), (pen.cell() * 0.3).clamp(1.5, 13.0));
    let trace = |points: &[Point]| {
        let path = Polyline::new(points.to_vec().into());
        path.trace(&[path.whole()], &|at| pen.camera.project(at), pen.camera.rect)
    };
    for (role, colour) in [(Role::Snake, theme::SNAKE), (Role::Trigger, theme::TRIGGER)] {
        let points = shapes.of(role);
        if let (Some(&first), Some(&last)) = (points.first(), points.last()) {
            // The live snake is drawn with its matches, once both shapes are whole.
            if role == Role::Trigger || shot.replay.is_none() {
                trace(points).paint(&painter, width, colour);
            }
            pen.tag(pen.at(plane(first)), -width - 4.0, text::input::role(role), colour);
            let ring = Stroke::new(if role == *active { 2.5 } else { 0.0 }, theme::TEXT);
            painter.circle(pen.at(plane(last)), width * 0.5 + 2.0, colour, ring);
        }
        if let Some(cursor) = shot.cursor.filter(|_| role == *active) {
            pen.cross(pen.at(plane(cursor)), 4.0, theme::TEXT);
        }
        if let Some(click) = shot.cursor.or(hovered.point).filter(|_| role == *active) {
            let next = snap(points, click);
            let colour = if extend(points, click).is_some() { colour } else { theme::FAULT };
            trace(&[*points.last().unwrap_or(&next), next]).dash(&painter, 3.0, colour);
            painter.circle_stroke(pen.at(plane(next)), 6.0, Stroke::new(2.0, colour));
            pen.tag(pen.at(plane(next)), 12.0, text::point(next), colour);
        }
    }
}
