//! A drawing as a document of the store. A board is stored as an input. Shapes are stored as their
//! points, because a shape without a corner is no input yet.

use serde_json::json;

use super::drawing::{Drawing, DrawnCase};
use crate::{
    case::{Case, Problem, geometry::Point},
    play::sketch::{self, DrawnFold, Shapes},
    shell::store::{Document, Kind, Store},
};

/// Stores a drawing, with [`Store::put`] or [`Store::edit`].
pub fn keep(
    problem: Problem,
    drawn: &DrawnCase,
    store: &mut Store,
    keep: fn(&mut Store, Document),
) {
    if *drawn == Drawing::first(problem).content {
        return store.close(Kind::Drawing, problem);
    }
    let pairs = |points: &Vec<Point>| Vec::from_iter(points.iter().map(|it| (it.x, it.y)));
    let text = match drawn {
        DrawnCase::Board(_) => drawn.case().map(|case| case.to_string()).unwrap_or_default(),
        DrawnCase::Fold(fold) => json!((fold.half_side, pairs(&fold.points))).to_string(),
        DrawnCase::Shapes(shapes) => json!(shapes.0.each_ref().map(pairs)).to_string(),
    };
    keep(store, Document::new(Kind::Drawing, problem, "", &text, ()));
}

pub fn read(problem: Problem, document: &Document) -> Option<DrawnCase> {
    if problem == Problem::Arduino {
        let Ok(Case::Arduino(case)) = document.text.parse() else { return None };
        return Some(DrawnCase::Board(case.board));
    }
    if problem == Problem::Snake {
        let (half_side, points) =
            serde_json::from_str::<(u32, Vec<(i32, i32)>)>(&document.text).ok()?;
        let clicks = points.into_iter().map(|(x, y)| Point::new(x, y));
        return Some(DrawnCase::Fold(DrawnFold::of_clicks(half_side, clicks)?));
    }
    let [snake, trigger] = serde_json::from_str::<[Vec<(i32, i32)>; 2]>(&document.text).ok()?;
    Some(DrawnCase::Shapes(Shapes([draw_again(snake)?, draw_again(trigger)?])))
}

/// Draws a shape again click by click, so that only a valid one comes back.
fn draw_again(points: Vec<(i32, i32)>) -> Option<Vec<Point>> {
    points.into_iter().try_fold(Vec::new(), |path, (x, y)| sketch::extend(&path, Point::new(x, y)))
}
