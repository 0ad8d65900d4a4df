//! The drawings as they are kept between visits.

use bevy::prelude::*;

use super::{drawing::DrawnCase, drawings::Drawings};
use crate::{
    case::{Case, Problem, geometry::Point},
    modes::play::activity::{Activities, Activity},
    play::sketch::{self, Shapes},
    shell::{
        mode::Mode,
        requests::UnsavedWorkRequest,
        work::{RestoreWork, WorkRequest, work_part::WorkPart},
    },
    text::t,
};

const BOARD: &str = "drawing.arduino";
const SHAPES: &str = "drawing.pattern";

/// The name of the part that is there while a problem shows the editor, and not its game.
fn editor_part(problem: Problem) -> String {
    format!("editor.{}", problem.name())
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_parts).add_observer(restore).add_observer(answer_unsaved);
}

fn add_parts(
    mut work: On<WorkRequest>,
    drawings: Res<Drawings>,
    activities: Res<State<Activities>>,
) {
    if drawings.board.can_undo()
        && let Some(case) = drawings.board.content.case()
    {
        work.0.push(WorkPart { is_unfinished: true, ..WorkPart::new(BOARD, case.to_string()) });
    }
    // The way back leads to a drawing only if the editor was left open on it.
    for problem in Problem::ALL {
        if activities.of(problem) == Activity::Editor {
            let mut part = WorkPart::new(editor_part(problem), true);
            if drawings.of(problem).can_undo() {
                part.mark_unfinished(Mode::Play, problem, t!("title-drawing"));
            }
            work.0.push(part);
        }
    }
    // The shapes are stored as points, because a shape without a corner is no input yet.
    if drawings.shapes.can_undo()
        && let DrawnCase::Shapes(shapes) = &drawings.shapes.content
    {
        let pairs =
            |points: &Vec<Point>| Vec::from_iter(points.iter().map(|point| (point.x, point.y)));
        work.0.push(WorkPart {
            is_unfinished: true,
            ..WorkPart::new(SHAPES, shapes.0.each_ref().map(pairs))
        });
    }
}

fn restore(work: On<RestoreWork>, mut commands: Commands, mut drawings: ResMut<Drawings>) {
    if let Some(Ok(Case::Arduino(case))) = work.part::<String>(BOARD).map(|text| text.parse()) {
        drawings.board.replace(DrawnCase::Board(case.board));
    }
    if let Some(shapes) = work.part::<[Vec<(i32, i32)>; 2]>(SHAPES)
        && let [Some(snake), Some(trigger)] = shapes.map(draw_again)
    {
        drawings.shapes.replace(DrawnCase::Shapes(Shapes([snake, trigger])));
    }
    for problem in [Problem::Arduino, Problem::Pattern] {
        if work.contains_key(&editor_part(problem)) {
            Activities::set(&mut commands, problem, Activity::Editor);
        }
    }
}

/// Draws a shape again click by click, so that only a valid one comes back.
fn draw_again(points: Vec<(i32, i32)>) -> Option<Vec<Point>> {
    points.into_iter().try_fold(Vec::new(), |path, (x, y)| sketch::extend(&path, Point::new(x, y)))
}

fn answer_unsaved(mut unsaved: On<UnsavedWorkRequest>, drawings: Res<Drawings>) {
    unsaved.in_work_store |= !drawings.board.is_saved || !drawings.shapes.is_saved;
}
