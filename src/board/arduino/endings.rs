//! How a catch looks on the board.

use bevy::prelude::*;

use super::places::{ArduinoPart, IMPACT, plane};
use crate::{
    board::{
        burst::Burst,
        layers::{Brush, Layer},
        motion::share,
        palette,
        pen::Pen,
        quads::{light, veil},
    },
    live::{
        Clock,
        arduino::{Player, Position},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_ending.in_set(ArduinoPart::Ending));
}

fn draw_ending(
    pen: Pen,
    mut brush: Brush,
    player: Single<(&Player, &Position)>,
    clock: Res<Clock>,
) {
    let ((player, position), effects) = (*player, brush.on(Layer::Effects));
    let (at, seed, age) =
        (pen.at(plane(position.cell)), position.cell.point(), pen.scene.age(clock.step));
    let radius = pen.cell().max(16.0);
    if player.caught.is_some() && age > IMPACT {
        let age = if age < 1.0 { share(age, IMPACT, 1.0) } else { age };
        let burst =
            Burst { at, seed, radius: radius * 1.3, age, colour: palette::FAULT, sparks: 26 };
        burst.ring(effects);
        burst.scatter(effects);
        effects.circle(at, radius * 0.62, 2.5, veil(palette::FAULT, age.min(1.0)));
        let end = if pen.scene.explains() { 1.0 } else { 2.2 };
        if age < end && !pen.canvas.calm {
            effects.rect(pen.view.rect, light(palette::FAULT, 0.16 * (1.0 - age / end).powi(2)));
        }
    }
}
