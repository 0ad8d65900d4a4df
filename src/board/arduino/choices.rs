//! What comes next: the moves that the player has, and where the robots are about to land.

use bevy::prelude::*;

use super::places::{ArduinoPart, plane, travelled};
use crate::{
    board::{
        art::Art,
        ground::SMALLEST_TILE,
        layers::{Brush, Layer},
        palette,
        pen::Pen,
        quads::{Quads, light, veil},
    },
    case::arduino::{Cell, Move},
    live::{
        Clock,
        arduino::{Phase, Player, Position, Robot},
    },
    stage::marks::{Hint, HintedRobots, MoveChoice, MovePreview},
};

/// When more robots than this are on the screen, each one's aim is a plain stroke and not a dashed
/// one.
const MAX_DASHED: usize = 150;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (mark_moves, mark_robots, draw_preview, draw_aims).chain().in_set(ArduinoPart::Choices),
    );
}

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

/// Draws where each robot is about to land. A replay shows this once the player has moved.
fn draw_aims(pen: Pen, mut brush: Brush, clock: Res<Clock>, robots: Query<(&Robot, &Position)>) {
    let strength = match Phase::at(clock.step) {
        _ if !pen.scene.explains() => return,
        Phase::Move if !clock.ended => travelled(&pen.scene),
        Phase::Chase => 1.0 - travelled(&pen.scene),
        _ => return,
    };
    let steps = robots.iter().map(|(robot, position)| (position.from, robot.aim));
    draw_steps(brush.on(Layer::Floor), &pen, steps, strength as f32);
}

fn draw_steps(
    quads: &mut Quads,
    pen: &Pen,
    steps: impl Iterator<Item = (Cell, Cell)>,
    strength: f32,
) {
    if pen.cell() < SMALLEST_TILE || strength == 0.0 {
        return;
    }
    let (side, near) = (pen.cell(), pen.view.rect.inflate(pen.cell()));
    let steps = steps.map(|(from, to)| [from, to].map(|cell| pen.at(plane(cell))));
    let seen: Vec<_> = steps.filter(|step| near.contains(step[1])).collect();
    let ink = veil(palette::tint(palette::ROBOT, palette::BLAST, 0.3), 0.85 * strength);
    for &[from, to] in &seen {
        if seen.len() > MAX_DASHED {
            quads.add(Art::Disc, from.lerp(to, 0.5), side * 0.2, ink);
        } else {
            let end = to + (from - to) * 0.24;
            quads.dashes([end, from.lerp(to, 0.25)], (side * 0.04).clamp(1.4, 3.0), ink);
            quads.add(Art::Outline, to, side * 0.5, ink);
        }
    }
}
