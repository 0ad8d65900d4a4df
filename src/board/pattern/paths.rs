//! Dresses the search's entities: each shape gets its path, and whatever is drawn gets a mesh.

use std::sync::Arc;

use bevy::{math::DVec2, prelude::*};

use crate::{
    board::{
        bounds::Bounds,
        canvas::Canvas,
        ground,
        layers::Layer,
        palette,
        pen::Pen,
        polyline::{Polyline, Stretch, TracedPath},
        quads::Quads,
        screen::Margin,
    },
    case::pattern::{Pass, Role},
    live::{
        Clock,
        pattern::{Cursor, Figure, Overlay, TokenComparison, TokenResult},
    },
    stage::{frame::Frame, scene::Scene},
};

pub fn rim(canvas: &Canvas) -> Margin {
    if ground::is_small(canvas) { ground::THIN_RIM } else { Margin::same(22.0) }
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(dress_cursor)
        .add_observer(dress_overlay)
        .add_systems(Update, dress_figures.in_set(Frame::Dress));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PatternPart {
    Shapes,
    /// The search's overlay, which a replay and the end of Find show.
    Search,
    Marks,
}

#[derive(Component)]
pub struct SnakePath {
    pub path: Polyline,
    /// The shortest segment, which sets how thick the snake can be drawn.
    pub grain: f32,
    pub longest: u32,
}

#[derive(Component)]
pub struct TriggerPath(pub Polyline);

impl SnakePath {
    /// The area that the board covers, with room for the glow and the lanes of matches. A long, flat
    /// shape still gets a board of some height.
    pub fn outline(&self) -> Bounds {
        let bounds = self.path.bounds();
        let side = bounds.size().max_element();
        let room = (bounds.size()
            + (side * 0.04).max(f64::from(self.grain) * 0.8).min(side * 0.4) * 2.0)
            .max(DVec2::splat(side * 0.4));
        Bounds::between(bounds.centre() - room / 2.0, bounds.centre() + room / 2.0)
    }

    pub fn width(&self, pen: &Pen) -> f32 {
        (pen.cell() * self.grain * 0.2).clamp(1.0, 12.0)
    }

    pub fn trace(&self, pen: &Pen, stretches: &[Stretch]) -> Arc<TracedPath> {
        self.path.trace(stretches, &|at| pen.view.project(at), pen.view.rect)
    }
}

pub fn colour_of(pass: Pass) -> Srgba {
    match pass {
        Pass::Forward => palette::TRIGGER,
        Pass::Reversed => palette::REVERSED,
    }
}

/// The last comparison. There is none at the end of a replay, which shows only the matches.
pub fn shown_comparison(cursor: &Cursor, clock: &Clock, scene: &Scene) -> Option<TokenComparison> {
    let over = clock.ended && scene.blend() == 1.0;
    cursor.last.filter(|last| !over || matches!(last.finding, TokenResult::Complete { .. }))
}

fn dress_figures(mut commands: Commands, figures: Query<(Entity, &Figure), Added<Figure>>) {
    for (entity, figure) in figures {
        let path = Polyline::new(figure.points.clone());
        if figure.role == Role::Trigger {
            commands
                .entity(entity)
                .insert((TriggerPath(path), Quads::at_depth(Layer::Card.depth() + 0.1)));
        } else {
            let lengths = figure.points.windows(2).map(|ends| ends[0].distance(ends[1]));
            let (shortest, longest) =
                lengths.fold((u32::MAX, 0), |(a, b), it| (a.min(it), b.max(it)));
            let path = SnakePath { path, grain: shortest as f32, longest };
            commands.entity(entity).insert((path, Quads::at_depth(Layer::Paths.depth() + 0.1)));
        }
    }
}

fn dress_cursor(cursor: On<Add, Cursor>, mut commands: Commands) {
    commands.entity(cursor.entity).insert(Quads::at_depth(Layer::Paths.depth() + 0.2));
}

fn dress_overlay(overlay: On<Add, Overlay>, mut commands: Commands) {
    commands.entity(overlay.entity).insert(Quads::at_depth(Layer::Paths.depth() + 0.3));
}
