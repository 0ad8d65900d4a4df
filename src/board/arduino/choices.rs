//! Where the robots are about to land.

use bevy::prelude::*;

use super::places::{ArduinoPart, plane, travelled};
use crate::{
    board::{
        art::Art,
        ground::SMALLEST_TILE,
        layers::{Brush, Layer},
        palette,
        pen::Pen,
        quads::{Quads, veil},
    },
    case::arduino::Cell,
    live::{
        Clock,
        arduino::{Phase, Position, Robot},
    },
};

/// When more robots than this are on the screen, each one's aim is a plain stroke and not a dashed
/// one.
const MAX_DASHED: usize = 150;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_aims.in_set(ArduinoPart::Choices));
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

pub fn draw_steps(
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
