//! The search: the snake, its matches, and the trigger as a stencil that slides along it.

pub mod marks;
pub mod matches;
pub mod paths;
pub mod ruler;

mod snake;
mod solver_board;
mod stencil;
mod strip;

use bevy::prelude::*;

use super::{
    bounds::{Bounds, plane},
    canvas::{Canvas, LabelPlaces},
    ground::{self, GroundPattern},
    layers::{Brush, Layer},
    motion::ease,
    pen::Pen,
    screen::Margin,
    trigger_card,
    view::Extent,
};
use crate::{
    case::Checkpoint,
    live::pattern::{Cursor, PatternScript, TokenComparison},
    stage::{frame::Frame, ghost::Ghost, marks::SearchShown, scene::Scene},
};
use paths::{PatternPart, SnakePath, TriggerPath};

pub(super) fn plugin(app: &mut App) {
    let explaining = |scene: Res<Scene>| scene.explains();

    app.configure_sets(
        Update,
        (
            PatternPart::Shapes,
            PatternPart::Search.run_if(explaining.or_else(any_with_component::<SearchShown>)),
            PatternPart::Marks.run_if(explaining),
        )
            .chain()
            .run_if(resource_exists::<PatternScript>)
            .in_set(Frame::Draw),
    )
    .add_systems(
        Update,
        (measure.in_set(Frame::Measure), lay_board.in_set(PatternPart::Search)).run_if(explaining),
    )
    .add_plugins((
        paths::plugin,
        snake::plugin,
        matches::plugin,
        stencil::plugin,
        marks::plugin,
        strip::plugin,
        solver_board::plugin,
    ));
}

fn measure(
    snake: Single<&SnakePath>,
    trigger: Single<&TriggerPath>,
    cursor: Single<&Cursor>,
    scene: Res<Scene>,
    canvas: Res<Canvas>,
    ghosts: Query<&Ghost>,
    mut extent: ResMut<Extent>,
) {
    let (points, span) = (&snake.path.points, trigger.0.points.len());
    let corner = |it: Option<TokenComparison>| it.map_or(1, |it| it.of.at as usize / 2 + 1);
    let (before, mut now) = (corner(cursor.before_last), corner(cursor.last));
    let mut centre = plane(points[before]).lerp(plane(points[now]), ease(scene.blend()));
    if let Ok(Ghost { checkpoint: Checkpoint::Match(placement), .. }) = ghosts.single() {
        now = placement.segment as usize + 1;
        centre = plane(points[now]);
    }
    let nearby = &points[now.saturating_sub(span.clamp(4, 24))..(now + 4).min(points.len())];
    let radius = nearby.iter().map(|&at| points[now].distance(at)).max().unwrap_or(1);
    let (whole, rim) = (
        snake.outline(),
        paths::rim(&canvas) + Margin { left: 14.0, right: 0.0, top: 12.0, bottom: 2.0 },
    );
    *extent = Extent {
        whole,
        action: Bounds::around(centre, radius.into()),
        margin: if canvas.regions.solver_board.is_some() {
            paths::rim(&canvas) + Margin::same(4.0)
        } else {
            trigger_card::with_room(rim, whole, canvas.regions.board)
        },
        shake: Vec2::ZERO,
    };
}

fn lay_board(
    mut labels: ResMut<LabelPlaces>,
    pen: Pen,
    mut brush: Brush,
    snake: Single<&SnakePath>,
) {
    ground::lay(
        &mut labels,
        brush.on(Layer::Ground),
        &pen,
        snake.outline(),
        paths::rim(&pen.canvas),
        GroundPattern::Dots,
    );
}
