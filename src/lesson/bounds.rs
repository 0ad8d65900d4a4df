//! The most operations that the slow and the fast method can take, by the size of a case.

use crate::case::{Problem, limits::Quantity};

/// The operations that the judge does in a second, as a rule of thumb.
pub const PER_SECOND: u64 = 100_000_000;

pub fn at_largest(problem: Problem) -> [u64; 2] {
    let most = |quantity: Quantity| u64::from(quantity.limits().judge);
    match problem {
        Problem::Arduino => {
            arduino(most(Quantity::Rows) * most(Quantity::Columns) - 1, most(Quantity::Moves))
        }
        Problem::Snake => snake(most(Quantity::HalfSide), most(Quantity::Turns)),
        // Starting over costs most with a trigger as long as the snake.
        Problem::Pattern => pattern(most(Quantity::SnakePoints), most(Quantity::TriggerPoints)),
    }
}

pub(super) fn arduino(robots: u64, turns: u64) -> [u64; 2] {
    [robots * robots.saturating_sub(1) / 2 * turns, robots * turns]
}

/// No leg is longer than the board, and each is tested against the wall and every older one.
pub(super) fn snake(half_side: u64, turns: u64) -> [u64; 2] {
    let legs = turns + 1;
    [legs * (2 * half_side + 1), legs * (legs + 1) / 2]
}

/// The bounds for both passes together. KMP makes at most two comparisons for each token of the
/// snake and of the trigger.
pub(super) fn pattern(snake_points: u64, trigger_points: u64) -> [u64; 2] {
    let [snake, trigger] = [snake_points, trigger_points].map(|points| 2 * points - 5);
    let longest = snake.min(trigger);
    [2 * (snake * longest - longest * (longest - 1) / 2), 2 * 2 * (snake + trigger)]
}
