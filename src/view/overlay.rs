//! The trigger's ghost, which turns and slides along the snake as the search runs.

use std::f64::consts::FRAC_PI_2;

use bevy::{math::DVec2, prelude::*};
use bevy_egui::egui::Color32;

use super::{
    bounds::plane,
    ease,
    pattern::{SnakePath, TriggerPath, colour_of, shown_comparison},
    pen::Pen,
    polyline::Stretch,
    theme,
};
use crate::{
    case::pattern::Pass,
    live::{
        Clock,
        pattern::{Cursor, Finding, Overlay},
    },
    text::t,
    workbench::shot::Shot,
};

/// A longer trigger turns in one jump, because only upright lines can be merged.
const MAX_TURNING_POINTS: usize = 400;

/// Where the trigger is, between its two poses: a function from its own plane to the snake's.
fn placing(
    overlay: &Overlay,
    shot: &Shot,
    points: usize,
) -> Option<impl Fn(DVec2) -> DVec2 + use<>> {
    let ([before, now], t) = (overlay.poses?, ease(shot.blend()));
    let turn = f64::from((now.quarter_turns + 5 - before.quarter_turns) % 4) - 1.0;
    let left = if points > MAX_TURNING_POINTS { 0.0 } else { 1.0 - t };
    let rotation = DVec2::from_angle((f64::from(now.quarter_turns) - turn * left) * FRAC_PI_2);
    let rotation = if left == 0.0 { rotation.round() } else { rotation };
    let pivot = plane(before.pivot).lerp(plane(now.pivot), t);
    let anchor = plane(before.anchor).lerp(plane(now.anchor), t);
    Some(move |at| anchor + rotation.rotate(at - pivot))
}

pub fn draw_overlay(
    pen: Pen,
    snake: Single<&SnakePath>,
    trigger: Single<&TriggerPath>,
    overlay: Single<&Overlay>,
    cursor: Single<&Cursor>,
    shot: Res<Shot>,
    clock: Res<Clock>,
) {
    let (painter, path) = (pen.painter(), &trigger.0);
    let last = shown_comparison(&cursor, &clock, &shot);
    let Some((place, last)) = placing(&overlay, &shot, path.points.len()).zip(last) else { return };
    let trace =
        |stretch| path.trace(&[stretch], &|at| pen.camera.project(place(at)), pen.camera.rect);
    let (width, ink) = (
        (snake.width(&pen) * 0.3).max(2.0),
        theme::tint(colour_of(last.of.pass), Color32::WHITE, 0.55),
    );
    let whole = trace(path.whole());
    whole.glow(
        &painter,
        width + 3.0,
        theme::tint(theme::BACKGROUND, colour_of(last.of.pass), 0.25),
    );
    whole.paint(&painter, width, ink);

    let mut ends = [(0, 0), (path.points.len() - 2, path.points.len() - 1)];
    if last.of.pass == Pass::Reversed {
        ends.reverse();
    }
    let tip = |end: usize| pen.at(place(plane(path.points[ends[end].1])));
    painter.circle_filled(tip(0), width * 0.5 + 3.0, ink);
    if let Finding::Complete { ends: measured, .. } = last.finding {
        for (end, measure) in measured.into_iter().enumerate().filter(|it| !it.1.fits) {
            trace(Stretch::segments(ends[end].0, ends[end].0)).paint(
                &painter,
                width + 1.0,
                theme::FAULT,
            );
            pen.tag(
                tip(end),
                12.0,
                t!("misfit", has = measure.has, needs = measure.needs),
                theme::FAULT,
            );
        }
    }
}
