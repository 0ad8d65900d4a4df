//! The stencil in the player's hand, the places found and missed, and why a try was wrong.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    board::{
        art::Art,
        bounds::{Bounds, plane},
        canvas::{Canvas, LabelPlaces},
        ground::{self, GroundPattern},
        layers::{Brush, Layer},
        palette,
        pattern::{
            marks::write_lengths,
            matches::{draw_lanes, label_lane},
            paths::{PatternPart, SnakePath, TriggerPath, rim},
        },
        pen::Pen,
        polyline::{Polyline, TracedPath},
        quads::{light, veil},
        screen::Margin,
        trigger_card,
        view::Extent,
    },
    case::{geometry::Point, pattern::Placement},
    live::pattern::PatternScript,
    play::find::{misfit::MisfitReason, points_of},
    stage::{
        frame::Frame,
        marks::{HeldStencil, MatchesHidden},
    },
    text::t,
};

pub(super) fn plugin(app: &mut App) {
    let drawn = (lay_board, draw_hint, draw_stencil, draw_places, write_lengths).chain();
    app.add_systems(
        Update,
        (measure.in_set(Frame::Measure), drawn.in_set(Frame::Draw).after(PatternPart::Shapes))
            .run_if(any_with_component::<FoundPlaces>)
            .run_if(resource_exists::<Canvas>),
    );
}

/// The places that the player has found, and those that the live search has come to.
#[derive(Component, PartialEq)]
#[require(MatchesHidden)]
pub struct FoundPlaces {
    pub found: Vec<Placement>,
    pub swept: Vec<Placement>,
}

/// The stretch of the pattern's snake that a hint points at.
#[derive(Component, PartialEq)]
pub struct HintedPath(pub Vec<Point>);

fn outline(snake: &SnakePath, canvas: &Canvas) -> Bounds {
    snake.path.bounds().grown(if ground::is_small(canvas) { 0.7 } else { 1.5 })
}

/// A small board has no room for the trigger's card. The stencil itself shows the trigger there.
fn measure(snake: Single<&SnakePath>, canvas: Res<Canvas>, mut extent: ResMut<Extent>) {
    let whole = outline(&snake, &canvas);
    let mut margin = rim(&canvas) + Margin::same(3.0);
    if !ground::is_small(&canvas) {
        margin = margin + Margin { left: 11.0, right: 0.0, top: 9.0, bottom: 0.0 };
        margin = trigger_card::with_room(margin, whole, canvas.regions.board);
    }
    *extent = Extent { whole, action: whole, margin, shake: Vec2::ZERO };
}

fn lay_board(
    mut labels: ResMut<LabelPlaces>,
    pen: Pen,
    mut brush: Brush,
    snake: Single<&SnakePath>,
    trigger: Single<&TriggerPath>,
    places: Single<&FoundPlaces>,
) {
    let area = outline(&snake, &pen.canvas);
    ground::lay(
        &mut labels,
        brush.on(Layer::Ground),
        &pen,
        area,
        rim(&pen.canvas),
        GroundPattern::Dots,
    );
    if !ground::is_small(&pen.canvas) {
        trigger_card::draw(
            &mut labels,
            brush.on(Layer::Card),
            &pen,
            &trigger.0,
            &t!("find-summary", found = places.found.len()),
        );
    }
}

fn trace(pen: &Pen, points: &[Point]) -> Arc<TracedPath> {
    let path = Polyline::new(points.to_vec().into());
    path.trace(&[path.whole()], &|at| pen.view.project(at), pen.view.rect)
}

fn stencil_width(pen: &Pen) -> f32 {
    (pen.cell() * 0.5).clamp(12.0, 30.0)
}

/// The middle of a shape's middle segment, on the screen.
fn middle_of(pen: &Pen, points: &[Point]) -> Vec2 {
    let segment = (points.len() - 1) / 2;
    pen.at(plane(points[segment]).midpoint(plane(points[segment + 1])))
}

fn draw_hint(pen: Pen, mut brush: Brush, hint: Single<&HintedPath>) {
    let (path, width) = (trace(&pen, &hint.0), stencil_width(&pen));
    path.glow(brush.on(Layer::Floor), Art::Glow, width * 3.5, light(palette::BLAST, 0.25));
    path.glow(brush.on(Layer::Floor), Art::Stencil, width * 1.5, palette::BLAST.into());
}

fn draw_stencil(
    mut labels: ResMut<LabelPlaces>,
    pen: Pen,
    mut brush: Brush,
    stencil: Single<&HeldStencil>,
) {
    let (path, width) = (trace(&pen, &stencil.points), stencil_width(&pen));
    let quads = brush.on(Layer::Figures);
    path.glow(quads, Art::Glow, width * 2.6, light(palette::TRIGGER, 0.16));
    path.glow(
        quads,
        Art::Stencil,
        width,
        veil(palette::tint(palette::TRIGGER, Srgba::WHITE, 0.35), 1.0),
    );
    labels.protect(path.sparse_lines(), width);

    let Some(misfit) = &stencil.misfit else { return };
    for step in &misfit.off_snake {
        trace(&pen, step).paint(quads, width * 0.4, palette::FAULT);
    }
    let words = match misfit.reason {
        MisfitReason::Mirrored => t!("find-tag-mirrored"),
        MisfitReason::InnerLength { has, needs } | MisfitReason::ShortEnd { has, needs } => {
            t!("misfit", has = has, needs = needs)
        }
        MisfitReason::OtherShape | MisfitReason::OffSnake => return,
    };
    trace(&pen, &misfit.on_snake).paint(quads, width * 0.4, palette::BLAST);
    labels.tag(&pen, middle_of(&pen, &misfit.on_snake), width, words, palette::BLAST);
}

/// A found place gets a lane with a tick. A number would be taken for a length.
fn draw_places(
    mut labels: ResMut<LabelPlaces>,
    pen: Pen,
    mut brush: Brush,
    snake: Single<&SnakePath>,
    places: Single<&FoundPlaces>,
    script: Res<PatternScript>,
) {
    let (case, width) = (&script.0.case, stencil_width(&pen));
    let lanes = draw_lanes(brush.on(Layer::Paths), &pen, &snake, case, &places.found, None);
    for (index, lines) in lanes.iter().enumerate() {
        label_lane(&mut labels, brush.on(Layer::Effects), &pen, lines, index, "✓");
    }
    for &missed in places.swept.iter().filter(|it| !places.found.contains(it)) {
        let points = points_of(case, missed);
        trace(&pen, &points).glow(
            brush.on(Layer::Figures),
            Art::Stencil,
            width,
            palette::FAULT.into(),
        );
        labels.tag(&pen, middle_of(&pen, &points), width, t!("find-tag-missed"), palette::FAULT);
    }
}
