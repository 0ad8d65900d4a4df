//! Problem 24522: a snake, and a trigger to find on it.

use std::fmt;

use serde::Serialize;

use super::geometry::Point;
pub use super::shape::Shape;

/// Which of a case's two shapes is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Snake,
    Trigger,
}

/// From which end the trigger is walked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Pass {
    Forward,
    Reversed,
}

/// Where the trigger lies on the snake. Placements sort in the order that a search finds them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Placement {
    pub pass: Pass,
    /// The snake's segment, counted from 0, under the first segment walked.
    pub segment: u32,
}

/// An input to problem 24522. Each shape has at least three points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PatternCase {
    pub(crate) snake: Shape,
    pub(crate) trigger: Shape,
}

impl PatternCase {
    pub(crate) fn new(snake: Vec<Point>, trigger: Vec<Point>) -> Self {
        Self { snake: snake.into(), trigger: trigger.into() }
    }

    pub(crate) fn shape(&self, role: Role) -> &Shape {
        match role {
            Role::Snake => &self.snake,
            Role::Trigger => &self.trigger,
        }
    }
}

impl fmt::Display for PatternCase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.snake.len(), self.trigger.len())?;
        let mut points = self.snake.iter().chain(self.trigger.iter());
        points.try_for_each(|point| writeln!(f, "{} {}", point.x, point.y))
    }
}
