//! The two ways that the next leg can go.

use bevy::prelude::*;

use crate::{
    board::{
        art::Art,
        bounds::plane,
        canvas::Canvas,
        layers::{Brush, Layer},
        palette,
        quads::{light, veil},
        snake::plot::{Plot, SnakePart},
    },
    case::geometry::{Heading, Point, Side},
};

/// An arrow for each heading.
const ARROWS: [char; 4] = ['→', '↑', '←', '↓'];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw_choices.run_if(resource_exists::<Canvas>).in_set(SnakePart::Marks),
    );
}

/// One of the two ways that the next leg of a folded snake can go.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct TurnChoice {
    pub side: Side,
    pub from: Point,
    pub heading: Heading,
    /// How many cells the head gets along the leg alive.
    pub cells: u32,
    pub is_fatal: bool,
    /// True if the pointer or a hint is on this choice.
    pub is_lit: bool,
}

/// Draws a dot on each cell of the leg. It ends in an arrow, or in a cross where it crashes.
fn draw_choices(plot: Plot, mut brush: Brush, choices: Query<&TurnChoice>) {
    let side = plot.pen.cell().min(80.0);
    for choice in choices {
        let at = |cells| plot.at(plane(choice.from.ahead(choice.heading, cells)));
        let colour = if choice.is_fatal { palette::FAULT } else { palette::PLAYER };
        let floor = brush.on(Layer::Floor);
        for cells in 1..=choice.cells {
            let strength = if choice.is_lit { 0.3 } else { 0.08 };
            floor.add(Art::Tile, at(cells), plot.pen.cell(), light(colour, strength));
            floor.add(Art::Disc, at(cells), side * 0.2, veil(colour, 0.85));
        }
        let (effects, end) = (brush.on(Layer::Effects), at(choice.cells));
        if choice.is_fatal {
            // The cross stands on the edge of what is hit, so that it is never far off the board.
            let edge = end.lerp(at(choice.cells + 1), 0.55);
            effects.add(Art::Disc, edge, side * 0.4, palette::BACKGROUND);
            effects.add(Art::Cross, edge, side * 0.24, colour);
        } else {
            effects.add(Art::Disc, end, side * 0.54, colour);
            if !choice.is_lit {
                effects.add(Art::Disc, end, side * 0.54 - 4.0, palette::BOARD);
            }
            let ink = if choice.is_lit { palette::BACKGROUND } else { colour };
            plot.pen.write(end, ARROWS[choice.heading as usize], (side * 0.34).max(10.0), ink);
        }
    }
}
