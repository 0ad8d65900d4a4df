//! The trigger as a lit stencil, which slides and turns along the snake as the search runs.

use std::f64::consts::FRAC_PI_2;

use bevy::{math::DVec2, prelude::*};

use super::paths::{PatternPart, SnakePath, TriggerPath, colour_of, shown_comparison};
use crate::{
    board::{
        art::Art,
        bounds::plane,
        burst::Burst,
        canvas::LabelPlaces,
        highlights,
        motion::{arch, ease, share},
        palette,
        pen::Pen,
        polyline::Stretch,
        quads::{Quads, light, veil},
        view::Hovered,
    },
    case::pattern::Pass,
    live::{
        Clock,
        pattern::{Cursor, Overlay, TokenResult},
    },
    stage::scene::Scene,
    text::t,
};

/// A longer trigger turns in one jump, because only upright lines can be merged.
const MAX_TURNING_POINTS: usize = 300;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_stencil.in_set(PatternPart::Search));
}

/// Where the trigger is, between its two poses: a function from its own plane to the snake's.
fn placing(
    overlay: &Overlay,
    scene: &Scene,
    points: usize,
) -> Option<impl Fn(DVec2) -> DVec2 + use<>> {
    let ([before, now], t) = (overlay.poses?, ease(scene.blend()));
    let turn = f64::from((now.quarter_turns + 5 - before.quarter_turns) % 4) - 1.0;
    let left = if points > MAX_TURNING_POINTS { 0.0 } else { 1.0 - t };
    let rotation = DVec2::from_angle((f64::from(now.quarter_turns) - turn * left) * FRAC_PI_2);
    let rotation = if left == 0.0 { rotation.round() } else { rotation };
    let pivot = plane(before.pivot).lerp(plane(now.pivot), t);
    let anchor = plane(before.anchor).lerp(plane(now.anchor), t);
    Some(move |at| anchor + rotation.rotate(at - pivot))
}

fn draw_stencil(
    mut labels: ResMut<LabelPlaces>,
    pen: Pen,
    snake: Single<&SnakePath>,
    trigger: Single<&TriggerPath>,
    overlay: Single<(Entity, &Overlay, &mut Quads)>,
    mut hovered: ResMut<Hovered>,
    cursor: Single<&Cursor>,
    clock: Res<Clock>,
) {
    let ((entity, overlay, mut quads), path) = (overlay.into_inner(), &trigger.0);
    let last = shown_comparison(&cursor, &clock, &pen.scene);
    let Some((place, last)) = placing(overlay, &pen.scene, path.points.len()).zip(last) else {
        return;
    };
    let trace = |stretch| path.trace(&[stretch], &|at| pen.view.project(place(at)), pen.view.rect);
    let (whole, colour, t) =
        (trace(path.whole()), colour_of(last.of.pass), pen.scene.blend() as f32);
    // The stencil lifts off the snake while it moves.
    let lift = if overlay.poses.is_some_and(|[before, now]| before != now) { arch(t) } else { 0.0 };
    let (width, bright) = (
        (snake.width(&pen) * 2.6).max(6.0) * (1.0 + 0.25 * lift),
        palette::tint(colour, Srgba::WHITE, 0.35),
    );
    whole.glow(&mut quads, Art::Glow, width * 3.0, light(colour, 0.13));
    if !whole.glow(&mut quads, Art::Stencil, width, veil(bright, 1.0)) {
        whole.paint(&mut quads, 2.0, bright);
    }

    labels.protect(whole.sparse_lines(), width + 4.0);
    if pen.highlighted().any(|lit| lit == entity) {
        highlights::outline(&mut quads, &whole, width);
    }
    if let Some(pointer) = pen.pointer()
        && path.segment_near(pointer, width / 2.0, &|at| pen.view.project(place(at))).is_some()
    {
        hovered.entity = Some(entity);
    }

    let mut ends = [(0, 0), (path.points.len() - 2, path.points.len() - 1)];
    if last.of.pass == Pass::Reversed {
        ends.reverse();
    }
    let tip = |end: usize| pen.at(place(plane(path.points[ends[end].1])));
    quads.add(Art::Disc, tip(0), width * 0.45, bright);
    let TokenResult::Complete { ends: measured, .. } = last.finding else { return };
    for (end, measure) in measured.into_iter().enumerate().filter(|it| !it.1.fits) {
        trace(Stretch::segments(ends[end].0, ends[end].0)).glow(
            &mut quads,
            Art::Stencil,
            width + 1.0,
            palette::FAULT.into(),
        );
        labels.tag(
            &pen,
            tip(end),
            width * 0.5 + 8.0,
            t!("misfit", has = measure.has, needs = measure.needs),
            palette::FAULT,
        );
    }
    if measured.iter().all(|end| end.fits) {
        let age = share(t, 0.4, 1.0);
        if !pen.canvas.calm {
            whole.glow(&mut quads, Art::Glow, width * 3.0, light(bright, 0.9 * arch(age)));
        }
        let seed = path.points[0];
        Burst { at: tip(1), seed, radius: width.max(14.0) * 1.8, age, colour: bright, sparks: 10 }
            .twinkle(&mut quads);
    }
}
