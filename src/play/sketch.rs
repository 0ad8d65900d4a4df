//! Edits to a case that is drawn by hand. Each edit keeps the case valid.

use super::fold::{self, Fold};
use crate::{
    case::{
        Board, PatternCase,
        arduino::Cell,
        geometry::{Heading, Point, Side},
        limits::{COORDINATE, Quantity},
        pattern::Role,
    },
    solver::contact::first_contact,
};

/// Adds or removes a robot; the player's cell stays as it is.
pub fn toggle_robot(board: &Board, cell: Cell) -> Board {
    let mut board = board.clone();
    board.set_robot(cell, cell != board.player && !board.has_robot(cell));
    board
}

pub fn place_player(board: &Board, cell: Cell) -> Board {
    let mut board = Board { player: cell, ..board.clone() };
    board.set_robot(cell, false);
    board
}

/// Resizes a board within the judge's limits. Robots past the new edge are removed, and the player
/// is moved inside it.
pub fn resize(board: &Board, rows: i32, cols: i32) -> Board {
    let [rows, cols] = [rows, cols].map(|side| side.clamp(1, Quantity::Rows.limits().judge as i32));
    let player = Cell::new(board.player.row.min(rows - 1), board.player.col.min(cols - 1));
    let empty = Board::new(rows, cols, player);
    let kept: Vec<Cell> = board.robots().filter(|&at| empty.contains(at) && at != player).collect();
    empty.with_robots(kept)
}

/// A snake and a trigger, either of which may still lack its first corner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shapes(pub [Vec<Point>; 2]);

impl Shapes {
    pub fn of(&self, role: Role) -> &[Point] {
        &self.0[role as usize]
    }

    pub fn with(&self, role: Role, points: Vec<Point>) -> Self {
        let mut shapes = self.clone();
        shapes.0[role as usize] = points;
        shapes
    }

    pub fn case(&self) -> Option<PatternCase> {
        let [snake, trigger] = self.0.clone();
        if snake.len().min(trigger.len()) >= 3 {
            Some(PatternCase::new(snake, trigger))
        } else {
            None
        }
    }
}

/// The snake of a fold that is being drawn. It starts in the middle of its board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DrawnFold {
    pub half_side: u32,
    pub points: Vec<Point>,
}

/// Why a click has drawn nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefusedClick {
    MeetsItself,
    FirstLegGoesRight,
    TooManyLegs,
}

impl DrawnFold {
    pub fn blank(half_side: u32) -> Self {
        Self { half_side: half_side.clamp(1, fold::LARGEST_HALF_SIDE), points: vec![Point::ORIGIN] }
    }

    /// Returns `None` if one of the clicks is refused.
    pub fn of_clicks(half_side: u32, clicks: impl IntoIterator<Item = Point>) -> Option<Self> {
        clicks
            .into_iter()
            .try_fold(Self::blank(half_side), |drawn, click| drawn.extended(click).ok())
    }

    /// The cell of the board that is nearest to a place.
    pub fn clamp(&self, at: Point) -> Point {
        let half = self.half_side as i32;
        Point::new(at.x.clamp(-half, half), at.y.clamp(-half, half))
    }

    pub fn extended(&self, click: Point) -> Result<Self, RefusedClick> {
        let points = extend(&self.points, self.clamp(click)).ok_or(RefusedClick::MeetsItself)?;
        if points.len() > 1 && points[0].heading_to(points[1]) != Heading::East {
            return Err(RefusedClick::FirstLegGoesRight);
        }
        if points.len() - 1 > *fold::LEGS.end() {
            return Err(RefusedClick::TooManyLegs);
        }
        Ok(Self { points, ..*self })
    }

    /// The snake on a board of another size, as far as it stays on that board.
    pub fn resized(&self, half_side: u32) -> Self {
        let blank = Self::blank(half_side);
        Self {
            points: self.points.iter().copied().take_while(|&at| blank.clamp(at) == at).collect(),
            ..blank
        }
    }

    pub fn fold(&self) -> Fold {
        Fold {
            half_side: self.half_side,
            legs: self.points.array_windows().map(|&[from, to]| from.distance(to)).collect(),
            solution: self.points.array_windows().filter_map(Side::at_corner).collect(),
        }
    }
}

/// The point that a click adds: in the last point's row or column, whichever is nearer.
pub fn snap(path: &[Point], click: Point) -> Point {
    let [x, y] = [click.x, click.y].map(|value| value.clamp(-COORDINATE, COORDINATE));
    match path.last() {
        Some(last) if last.x.abs_diff(x) >= last.y.abs_diff(y) => Point::new(x, last.y),
        Some(last) => Point::new(last.x, y),
        None => Point::new(x, y),
    }
}

/// The path after a click, unless it would meet itself. A click in line with the last segment
/// lengthens or shortens that segment.
pub fn extend(path: &[Point], click: Point) -> Option<Vec<Point>> {
    let point = snap(path, click);
    let mut path = path.to_vec();
    if matches!(path[..], [.., before, _] if before.x == point.x || before.y == point.y) {
        path.pop();
    }
    if path.last() != Some(&point) {
        path.push(point);
    }
    if first_contact(&path).is_none() { Some(path) } else { None }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::*;
    use crate::{case::Case, testing, validate::validate};

    #[test]
    fn shrinking_a_board_keeps_one_player_and_no_robot_under_it() {
        let board =
            Board::new(3, 3, Cell::new(2, 2)).with_robots([Cell::new(1, 1), Cell::new(0, 0)]);
        assert_eq!(resize(&board, 2, 2).to_string(), "R.\n.I\n");
        assert_eq!(resize(&board, 2, 2).robot_count(), 1);
    }

    proptest! {
        #![proptest_config(testing::seeded(300))]

        #[test]
        fn any_clicks_draw_a_fold_that_its_own_turns_solve(clicks in vec((-5..6, -5..6), 0..60)) {
        let click = |drawn: DrawnFold, (x, y)| drawn.extended(Point::new(x, y)).unwrap_or(drawn);
        let drawn = clicks.into_iter().fold(DrawnFold::blank(4), click);
        let fold = drawn.fold();
        if fold::LEGS.contains(&fold.legs.len()) {
        prop_assert_eq!(fold.points(&fold.solution), drawn.points);
        prop_assert_eq!(fold.advise(&fold.solution), None);
        prop_assert_eq!(fold.other_solution().is_some(), fold.count_solutions() > 1);
        prop_assert!(Fold::solve(&fold.level_case(&fold.solution[..1])).is_some());
        }
        }

        #[test] fn any_clicks_draw_a_valid_shape(clicks in vec((-4..5, -4..5), 0..40)) {
            let click = |path: Vec<Point>, (x, y)| extend(&path, Point::new(x, y)).unwrap_or(path);
            let path = clicks.into_iter().fold(Vec::new(), click);
            if let Some(case) = Shapes([path.clone(), path]).case().map(Case::Pattern) {
                prop_assert_eq!(validate(&case), []);
                prop_assert_eq!(case.to_string().parse(), Ok(case));
            }
        }
    }
}
