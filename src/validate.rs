//! Checks a case against the judge's limits and guarantees.

use crate::{
    case::{Case, geometry::Point, limits::Quantity, pattern::Role},
    solver::contact::first_contact,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Violation {
    pub breach: Breach,
    /// The move, turn or point that is at fault, counted from 0 through the whole input.
    pub item: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    PastLimit { quantity: Quantity, value: u32 },
    MeetsItself { role: Role, cell: Point },
}

/// The first violation of each rule. The list is empty if the judge could have this case.
pub fn validate(case: &Case) -> Vec<Violation> {
    let past = |quantity: Quantity, value: usize, item| {
        let breach = Breach::PastLimit { quantity, value: value as u32 };
        if value > quantity.limits().judge as usize {
            Some(Violation { breach, item })
        } else {
            None
        }
    };
    let violations = match case {
        Case::Arduino(case) => vec![
            past(Quantity::Rows, case.board.rows as usize, None),
            past(Quantity::Columns, case.board.cols as usize, None),
            past(Quantity::Moves, case.moves.len(), Some(Quantity::Moves.limits().judge as usize)),
        ],
        Case::Snake(case) => vec![
            past(Quantity::HalfSide, case.half_side as usize, None),
            past(Quantity::Turns, case.turns.len(), None),
            (case.turns.iter().enumerate()).find_map(|(item, turn)| {
                past(Quantity::Seconds, turn.seconds as usize, Some(item))
            }),
        ],
        Case::Pattern(case) => {
            let meets_itself = |role, points_before: usize| {
                first_contact(case.shape(role)).map(|contact| Violation {
                    breach: Breach::MeetsItself { role, cell: contact.cell },
                    item: Some(points_before + contact.segment + 1),
                })
            };
            vec![
                past(Quantity::SnakePoints, case.snake.len(), None),
                past(Quantity::TriggerPoints, case.trigger.len(), None),
                meets_itself(Role::Snake, 0),
                meets_itself(Role::Trigger, case.snake.len()),
            ]
        }
    };
    violations.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn violations(input: &str) -> Vec<Violation> {
        validate(&input.parse().unwrap())
    }

    #[test]
    fn the_limits_themselves_are_allowed() {
        assert_eq!(violations("100000000 1 200000000 L"), []);
        assert_eq!(violations(&format!("1 2 IR {}", "4".repeat(100))), []);
    }

    #[test]
    fn a_long_leg_is_found_with_its_turn() {
        let breach = Breach::PastLimit { quantity: Quantity::Seconds, value: 200_000_001 };
        assert_eq!(violations("5 2 1 L 200000001 R"), [Violation { breach, item: Some(1) }]);
    }

    #[test]
    fn a_trigger_that_closes_on_its_start_meets_itself() {
        let breach = Breach::MeetsItself { role: Role::Trigger, cell: Point::ORIGIN };
        let found = violations("3 5  0 0 1 0 1 1  0 0 2 0 2 2 0 2 0 0");
        assert_eq!(found, [Violation { breach, item: Some(7) }]);
    }
}
