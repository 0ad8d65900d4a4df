//! The solver's snake, beside the live one.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{
    plot::{Plot, SnakePart},
    skin, walled_board,
};
use crate::{
    board::{
        art::Art,
        atlas::PlacedArt,
        bounds::plane,
        canvas::LabelPlaces,
        layers::{Brush, Layer},
        palette,
        polyline::Polyline,
    },
    case::{Checkpoint, geometry::Point},
    stage::marks::SolverBoard,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw.run_if(any_with_component::<SolverBoard>).in_set(SnakePart::Marks),
    );
}

fn draw(mut labels: ResMut<LabelPlaces>, plot: Plot, mut brush: Brush) {
    let quads = brush.on(Layer::SolverBoard);
    walled_board::lay(&mut labels, quads, &plot);
    let (Some(replay), Some(difference)) = (&plot.pen.scene.replay, plot.pen.difference()) else {
        return;
    };

    let mut corners = vec![Point::ORIGIN];
    let mut art = Art::Head;
    for checkpoint in &replay.timeline.turns {
        match *checkpoint {
            Checkpoint::Turn { head, .. } => corners.push(head),
            Checkpoint::Death { head, .. } => {
                corners.push(head);
                art = Art::DeadHead;
            }
            _ => {}
        }
        if Some(checkpoint) == difference.solver.as_ref() {
            break;
        }
    }
    let [.., neck, head] = corners[..] else { return };
    let path = Polyline::new(corners.into());
    skin::paint(quads, &plot, &path, path.whole().to);

    let (at, side) = (plot.at(plane(head)), plot.head_side());
    let turn = -FRAC_PI_2 * neck.heading_to(head) as u8 as f32;
    quads.stamp(PlacedArt { turn, ..PlacedArt::new(art, at, side, LinearRgba::WHITE) });
    quads.circle(at, side * 0.62, 2.5, palette::BLAST);
}
