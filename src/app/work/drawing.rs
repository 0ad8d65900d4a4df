//! The drawn board, and the drawn snake and trigger.

use bevy::prelude::World;

use super::part::Part;
use crate::{
    app::{
        drawing::Drawings, overview::Overview, picture::Picture, states::Mode, work_store::Document,
    },
    case::{ArduinoCase, Case, Problem, geometry::Point},
    play::sketch::{self, Shapes},
};

const BOARD: &str = "drawing.arduino";
const SHAPES: &str = "drawing.pattern";

/// `None` until something is drawn.
pub fn part(app: &Overview, problem: Problem) -> Option<Part> {
    let drawing = app.drawings.of(problem);
    if problem == Problem::Snake || !drawing.can_undo() {
        return None;
    }
    let (part, mode) = match &drawing.picture {
        Picture::Board(board) => {
            let case = Case::Arduino(ArduinoCase { board: board.clone(), moves: Vec::new() });
            (Part::new(BOARD, case.to_string()), Mode::Draw)
        }
        // As points, because a shape without a corner is no input yet.
        Picture::Shapes(shapes) => {
            let pairs = |points: &Vec<Point>| Vec::from_iter(points.iter().map(|it| (it.x, it.y)));
            (Part::new(SHAPES, shapes.0.each_ref().map(pairs)), Mode::Play)
        }
    };
    Some(part.unfinished_if(true, mode, problem))
}

pub fn restore(work: &Document, world: &mut World) {
    let mut drawings = world.resource_mut::<Drawings>();
    if let Some(Ok(Case::Arduino(case))) = work.part::<String>(BOARD).map(|text| text.parse()) {
        drawings.of_mut(Problem::Arduino).replace(Picture::Board(case.board));
    }
    if let Some(shapes) = work.part::<[Vec<(i32, i32)>; 2]>(SHAPES)
        && let [Some(snake), Some(trigger)] = shapes.map(draw_again)
    {
        drawings.of_mut(Problem::Pattern).replace(Picture::Shapes(Shapes([snake, trigger])));
    }
}

/// Click by click, so that only a valid shape comes back.
fn draw_again(points: Vec<(i32, i32)>) -> Option<Vec<Point>> {
    points.into_iter().try_fold(Vec::new(), |path, (x, y)| sketch::extend(&path, Point::new(x, y)))
}
