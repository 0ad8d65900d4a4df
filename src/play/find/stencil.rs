//! The trigger in the player's hand.

use super::{are_same, corners, middle, overlap, steps};
use crate::case::{PatternCase, geometry::Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stencil {
    /// Where the [`middle`] of the trigger is. The stencil rotates about this point.
    pub centre: Point,
    /// The rotation, in quarter turns clockwise.
    pub quarter_turns: u8,
}

impl Stencil {
    /// The stencil at the start of a game. It lies within the snake's box, as far clear of the snake as
    /// it can, so that both are seen well and no place is given away.
    pub fn aside(case: &PatternCase) -> Self {
        let [low, high] = corners(&case.snake);
        let snake = Vec::from_iter(steps(&case.snake).into_iter().flatten());
        // A flat snake has no room between its own segments, but it has room above and below.
        let spare = i32::from(high.y - low.y < 6);
        let crowding = |stencil: &Self| {
            let points = stencil.points(&case.trigger);
            let is_outside = |at: &&Point| {
                at.x < low.x || at.x > high.x || at.y < low.y - spare || at.y > high.y + spare
            };
            let touching = steps(&points).iter().flatten().filter(|at| snake.contains(at)).count();
            touching + 100 * points.iter().filter(is_outside).count()
        };
        let centres =
            (low.y..=high.y).rev().flat_map(|y| (low.x..=high.x).map(move |x| Point::new(x, y)));
        let unturned = |centre| Self { centre, quarter_turns: 0 };
        centres.map(unturned).min_by_key(crowding).unwrap_or(unturned(low))
    }

    /// The stencil that covers exactly these points, if there is one.
    pub fn over(trigger: &[Point], points: &[Point]) -> Option<Self> {
        for quarter_turns in 0..4 {
            let start = Self { centre: Point::ORIGIN, quarter_turns }.points(trigger)[0];
            for end in [points[0], points[points.len() - 1]] {
                let centre = Point::new(end.x - start.x, end.y - start.y);
                let stencil = Self { centre, quarter_turns };
                if are_same(&stencil.points(trigger), points) {
                    return Some(stencil);
                }
            }
        }
        None
    }

    pub fn points(self, trigger: &[Point]) -> Vec<Point> {
        let pivot = middle(trigger);
        let place = |point: &Point| {
            let (mut x, mut y) = (point.x - pivot.x, point.y - pivot.y);
            for _ in 0..self.quarter_turns {
                (x, y) = (y, -x);
            }
            Point::new(self.centre.x + x, self.centre.y + y)
        };
        trigger.iter().map(place).collect()
    }

    /// The whole point to move the centre to, so that the middle of the stencil's box comes nearest to
    /// a place between the points.
    pub fn centre_for(self, trigger: &[Point], x: f64, y: f64) -> Point {
        let [low, high] = corners(&Self { centre: Point::ORIGIN, ..self }.points(trigger));
        let nearest =
            |place: f64, low: i32, high: i32| (place - f64::from(low + high) / 2.0).round() as i32;
        Point::new(nearest(x, low.x, high.x), nearest(y, low.y, high.y))
    }

    pub fn rotated(self) -> Self {
        Self { quarter_turns: (self.quarter_turns + 1) % 4, ..self }
    }

    /// A finger is not exact. This moves the stencil by at most one cell, to where it covers most of
    /// the snake. Of places that are equally good, the nearest wins.
    pub fn snapped(self, case: &PatternCase) -> Self {
        let shifts = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        let covered = |stencil: Self| overlap(&stencil.points(&case.trigger), &case.snake);
        let mut best = self;
        for (right, up) in shifts {
            let moved =
                Self { centre: Point::new(self.centre.x + right, self.centre.y + up), ..self };
            if covered(moved) > covered(best) {
                best = moved;
            }
        }
        best
    }
}
