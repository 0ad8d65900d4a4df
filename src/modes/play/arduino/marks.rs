//! The moves that the player has, a hint, and what a move would do.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    board::{
        arduino::{
            choices::draw_steps,
            places::{ArduinoPart, plane},
        },
        art::Art,
        canvas::Canvas,
        layers::{Brush, Layer},
        palette,
        pen::Pen,
        quads::{light, veil},
    },
    case::arduino::{Cell, Move},
    live::arduino::{Player, Position},
    play::preview::Preview,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (mark_moves, mark_robots, draw_preview)
            .chain()
            .run_if(resource_exists::<Canvas>)
            .in_set(ArduinoPart::Choices),
    );
}

/// One of the moves that a waiting player can make.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct MoveChoice {
    pub step: Move,
    pub is_safe: bool,
}

/// The move that leads to the shortest win.
#[derive(Component, PartialEq)]
pub struct Hint(pub Move);

/// The robots that a hint says must explode together.
#[derive(Component, PartialEq)]
pub struct HintedRobots(pub Vec<Cell>);

/// What a move would do, before it is made.
#[derive(Component, PartialEq)]
pub struct MovePreview(pub Arc<Preview>);

/// Marks the moves of a game: a faint light on each, a cross on each deadly one, and the hint.
fn mark_moves(
    pen: Pen,
    mut brush: Brush,
    player: Single<&Position, With<Player>>,
    choices: Query<&MoveChoice>,
    hint: Option<Single<&Hint>>,
    preview: Option<Single<&MovePreview>>,
) {
    let hint = hint.map(|hint| hint.0);
    let preview = preview.as_ref().map(|preview| &preview.0);
    let (floor, side) = (brush.on(Layer::Floor), pen.cell());
    for &MoveChoice { step, is_safe } in choices {
        let cell = player.cell.after(step);
        let (at, shown) = (pen.at(plane(cell)), preview.is_some_and(|it| it.step == step));
        let colour = if !is_safe {
            palette::FAULT
        } else if hint == Some(step) {
            palette::SNAKE
        } else {
            palette::PLAYER
        };
        let chosen = shown || hint == Some(step);
        floor.add(Art::Tile, at, side, light(colour, if chosen { 0.13 } else { 0.04 }));
        if chosen {
            floor.add(Art::Outline, at, side, colour);
        }
        let landing = preview.is_some_and(|it| it.robots.iter().any(|robot| robot.cell == cell));
        if !is_safe && !landing && step != Move::STAY {
            floor.add(Art::Cross, at, side * 0.2, veil(colour, if chosen { 1.0 } else { 0.5 }));
        }
    }
}

/// Lights the cells of the robots that a hint names.
fn mark_robots(pen: Pen, mut brush: Brush, robots: Single<&HintedRobots>) {
    let (floor, side) = (brush.on(Layer::Floor), pen.cell());
    for &cell in &robots.0 {
        let at = pen.at(plane(cell));
        floor.add(Art::Glow, at, side * 2.2, light(palette::BLAST, 0.35));
        floor.circle(at, side * 0.6, (side * 0.06).max(2.0), palette::BLAST);
    }
}

fn draw_preview(pen: Pen, mut brush: Brush, preview: Single<&MovePreview>) {
    let preview = &preview.0;
    let (floor, side) = (brush.on(Layer::Floor), pen.cell());
    draw_steps(floor, &pen, preview.robots.iter().map(|it| (it.from, it.cell)), 1.0);
    for blast in &preview.blasts {
        let at = pen.at(plane(blast.cell));
        floor.add(Art::Glow, at, side * 1.8, light(palette::BLAST, 0.25));
        floor.add(Art::Ring, at, side * 0.88, palette::BLAST);
        if side >= 22.0 && pen.view.rect.contains(at) {
            // The mark goes above everything, since a robot may be standing there now.
            pen.shout(
                at,
                &format!("×{}", blast.robots),
                (side * 0.26).clamp(11.0, 20.0),
                palette::BLAST,
                1.0,
            );
        }
    }
    if preview.caught {
        brush.on(Layer::Effects).add(
            Art::CaughtPlayer,
            pen.at(plane(preview.player)),
            side * 0.75,
            LinearRgba::WHITE * 0.85,
        );
    }
}
