//! The solver's board of robots, beside the live one.

use bevy::prelude::*;

use super::{
    marks::differing_cells,
    places::{ArduinoPart, outline, plane},
};
use crate::{
    board::{
        art::Art,
        canvas::LabelPlaces,
        ground::{self, GroundPattern},
        layers::{Brush, Layer},
        palette,
        pen::Pen,
    },
    case::{Case, Checkpoint},
    live::{
        Clock,
        arduino::{ArduinoScript, Player, Position, Robot},
    },
    stage::marks::SolverBoard,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw.run_if(any_with_component::<SolverBoard>).in_set(ArduinoPart::Marks),
    );
}

fn draw(
    mut labels: ResMut<LabelPlaces>,
    pen: Pen,
    mut brush: Brush,
    script: Res<ArduinoScript>,
    robots: Query<&Position, With<Robot>>,
    player: Single<(&Player, &Position)>,
    clock: Res<Clock>,
) {
    let quads = brush.on(Layer::SolverBoard);
    ground::lay(
        &mut labels,
        quads,
        &pen,
        outline(&script),
        ground::rim_for(&pen.canvas),
        GroundPattern::Circuit,
    );
    let (Some(replay), Some(difference)) = (&pen.scene.replay, pen.difference()) else { return };
    let (Case::Arduino(case), Some(state)) = (&replay.case, &difference.solver) else { return };

    // A catch has no board, so the robots are shown faintly where that turn began.
    let (board, player_cell, player_art, strength) = match state {
        Checkpoint::Board { board, .. } => (board, board.player, Art::HappyPlayer, 1.0),
        Checkpoint::Caught { turn } => {
            let before = *turn as usize - 1;
            let Checkpoint::Board { board, .. } = &replay.timeline.turns[before] else { return };
            (board, board.player.after(case.moves[before]), Art::CaughtPlayer, 0.45)
        }
        _ => return,
    };
    let side = pen.cell();
    for cell in board.robots() {
        quads.add(
            Art::StaringRobot,
            pen.at(plane(cell)),
            (side * 0.92).max(3.0),
            LinearRgba::WHITE * strength,
        );
    }
    quads.add(player_art, pen.at(plane(player_cell)), (side * 0.88).max(12.0), LinearRgba::WHITE);
    for (cell, _) in differing_cells(state, &robots, *player, &clock) {
        quads.add(Art::Outline, pen.at(plane(cell)), side.max(9.0) * 1.04, palette::SNAKE);
    }
}
