//! The solver's matches on the same snake, beside the live ones.

use bevy::prelude::*;

use super::{
    matches::{draw_lanes, has_room_for_lanes},
    paths::{PatternPart, SnakePath, colour_of, rim},
};
use crate::{
    board::{
        canvas::LabelPlaces,
        ground::{self, GroundPattern},
        layers::{Brush, Layer},
        palette,
        pen::Pen,
        polyline::Stretch,
    },
    case::Checkpoint,
    live::pattern::MOST_SHOWN,
    live::pattern::{Cursor, PatternScript},
    stage::{marks::SolverBoard, standing::solver_matches},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw.run_if(any_with_component::<SolverBoard>).in_set(PatternPart::Marks),
    );
}

fn draw(
    mut labels: ResMut<LabelPlaces>,
    pen: Pen,
    mut brush: Brush,
    snake: Single<&SnakePath>,
    cursor: Single<&Cursor>,
    script: Res<PatternScript>,
) {
    let (quads, width, case) = (brush.on(Layer::SolverBoard), snake.width(&pen), &script.0.case);
    ground::lay(&mut labels, quads, &pen, snake.outline(), rim(&pen.canvas), GroundPattern::Dots);
    snake.trace(&pen, &[snake.path.whole()]).paint_lit(quads, width, palette::SNAKE);
    let (Some(replay), Some(difference)) = (&pen.scene.replay, pen.difference()) else { return };

    let mut matches = solver_matches(replay, cursor.last.map(|last| last.of));
    // The match that the live search lacks may lie further on, where that search never went.
    if let Some(Checkpoint::Match(missed)) = difference.solver
        && !difference.is_extra_match()
    {
        let all = &replay.timeline.matches;
        matches = &all[..all.partition_point(|&it| it <= missed)];
    }
    if has_room_for_lanes(&pen, &snake, case, matches.len() as u64) {
        draw_lanes(quads, &pen, &snake, case, matches, matches.last().copied());
    } else {
        for &placement in matches.iter().rev().take(MOST_SHOWN as usize) {
            let under = Stretch::under(placement, &case.snake, &case.trigger);
            snake.trace(&pen, &[under]).paint(
                quads,
                (width * 1.15).max(2.5),
                colour_of(placement.pass),
            );
        }
    }
}
