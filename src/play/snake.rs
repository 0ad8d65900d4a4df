//! The snake game. The snake moves by the rules of the snake problem, and scores by those of the
//! pattern problem.

use std::collections::VecDeque;

use crate::case::{
    PatternCase, SnakeCase,
    geometry::{Heading, Point},
    pattern::Shape,
    snake::Turn,
};

const HALF_SIDE: u32 = 9;

/// At most this many turns can be typed ahead. More would come from a held key, and not from a
/// plan.
const MAX_QUEUED_TURNS: usize = 4;

pub struct SteeredSnake {
    /// The turns made so far.
    pub case: SnakeCase,
    /// The shape that the snake's body must form.
    pub trigger: Shape,
    pub second: u64,
    /// The start and each corner.
    corners: Vec<Point>,
    heading: Heading,
    since_turn: u32,
    queue: VecDeque<Heading>,
}

impl SteeredSnake {
    pub fn new(trigger: Shape) -> Self {
        Self {
            case: SnakeCase { half_side: HALF_SIDE, turns: Vec::new() },
            trigger,
            second: 0,
            corners: vec![Point::ORIGIN],
            heading: Heading::East,
            since_turn: 0,
            queue: VecDeque::new(),
        }
    }

    /// Queues a turn, unless it would go straight on or back.
    pub fn steer(&mut self, heading: Heading) {
        let planned = self.queue.back().unwrap_or(&self.heading);
        let is_right_angle = planned.side_toward(heading).is_some();
        if is_right_angle && self.queue.len() < MAX_QUEUED_TURNS {
            self.queue.push_back(heading);
        }
    }

    /// Moves one cell, which the caller must have found free, and then makes the next queued turn.
    /// So no turn comes at second 0, which an input could not express.
    pub fn crawl(&mut self) {
        self.second += 1;
        self.since_turn += 1;
        if let Some(side) = self.queue.pop_front().and_then(|to| self.heading.side_toward(to)) {
            self.corners.push(self.head());
            self.case.turns.push(Turn { seconds: std::mem::take(&mut self.since_turn), side });
            self.heading = self.heading.turned(side);
        }
    }

    /// The body and the trigger as an input to 24522, once the body has a corner.
    pub fn pattern(&self) -> Option<PatternCase> {
        let mut body = self.corners.clone();
        if self.since_turn > 0 {
            body.push(self.head());
        }
        if body.len() >= 3 {
            Some(PatternCase { snake: body.into(), trigger: self.trigger.clone() })
        } else {
            None
        }
    }

    fn head(&self) -> Point {
        self.corners[self.corners.len() - 1].ahead(self.heading, self.since_turn)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quick_turns_are_made_one_a_second_and_never_at_second_0() {
        let mut snake = SteeredSnake::new(vec![Point::ORIGIN; 3].into());
        for heading in [Heading::West, Heading::North, Heading::North, Heading::West] {
            snake.steer(heading);
        }
        for _ in 0..3 {
            snake.crawl();
        }
        assert_eq!(snake.case.to_string(), "9\n2\n1 L\n1 L\n");
        assert_eq!(snake.pattern().unwrap().snake.last(), Some(&Point::new(0, 1)));
    }
}
