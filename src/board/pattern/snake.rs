//! The snake that is searched: lines while they can be told apart, and else a shaded picture.

use bevy::prelude::*;

use super::paths::{PatternPart, SnakePath};
use crate::{
    board::{
        art::Art,
        atlas,
        bounds::{Bounds, plane},
        canvas::LabelPlaces,
        layers::Layer,
        palette,
        pen::Pen,
        polyline::shade,
        quads::Quads,
        screen::ScreenRect,
    },
    text::t,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_snake.in_set(PatternPart::Shapes));
}

/// A picture that stands in for a dense snake's lines. It is valid while the snake's corners stay
/// at these places.
#[derive(Component, Clone, Copy, PartialEq)]
struct ShadedSnake {
    corners: Bounds,
    clip: Rect,
}

/// The snake that a picture stands in for. Bevy despawns the picture with it.
#[derive(Component)]
#[relationship(relationship_target = Picture)]
struct PictureOf(Entity);

#[derive(Component)]
#[relationship_target(relationship = PictureOf, linked_spawn)]
struct Picture(Entity);

fn draw_snake(
    mut labels: ResMut<LabelPlaces>,
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    pen: Pen,
    snake: Single<(Entity, &SnakePath, &mut Quads)>,
    shown: Option<Single<(Entity, &ShadedSnake)>>,
) {
    let (entity, snake, mut quads) = snake.into_inner();
    let (path, width, project) = (&snake.path, snake.width(&pen), |at| pen.view.project(at));
    let corners = Bounds::between(project(path.bounds().min), project(path.bounds().max));
    let clip = pen.rect(path.bounds()).inflate(1.0).intersect(pen.view.rect);
    let wanted =
        ShadedSnake { corners, clip: Rect { min: clip.min.floor(), max: clip.max.ceil() } };
    if shown.as_ref().is_none_or(|shown| *shown.1 != wanted) {
        if let Some(shown) = &shown {
            commands.entity(shown.0).despawn();
        }
        match path.lines(&[path.whole()], &project, pen.view.rect) {
            Some(trace)
                if trace.sparse_lines().is_empty() && path.points.len() > 2_000 && width < 3.0 =>
            {
                trace.paint_each(&mut quads, width, |segment| {
                    palette::tint(
                        shade(segment as f32 / path.points.len() as f32),
                        palette::SNAKE,
                        0.5,
                    )
                });
            }
            Some(trace) => {
                trace.paint_lit(&mut quads, width, palette::SNAKE);
                labels.protect(trace.sparse_lines(), width + 4.0);
            }
            None => {
                let shading = path.shading(&project, wanted.clip);
                let (sprite, centre) =
                    (images.add(atlas::image(shading.size, shading.pixels)), wanted.clip.center());
                let place = Transform::from_xyz(centre.x, -centre.y, Layer::Paths.depth());
                commands.spawn((wanted, PictureOf(entity), Sprite::from_image(sprite), place));
            }
        }
    }
    // If the snake was drawn as lines in this frame, its mesh has quads, and no picture is needed.
    let key =
        Rect::from_center_size(wanted.clip.center_bottom() + vec2(0.0, 22.0), vec2(170.0, 14.0));
    if quads.all.is_empty() && wanted.clip.width() > key.width() && labels.claim(&pen, key) {
        pen.write(key.center(), t!("shading-key"), 11.0, palette::SILK);
    }
    let start = pen.at(plane(path.points[0]));
    quads.add(Art::Disc, start, width * 1.3 + 7.0, palette::BRASS);
    quads.add(Art::Disc, start, width * 0.6 + 3.0, palette::BACKGROUND);
}
