use proptest::prelude::*;

use super::*;
use crate::{
    case::{
        PatternCase, SnakeCase,
        geometry::{Point, Side},
        snake::Turn,
    },
    testing::{self, oracle},
};

fn answer(input: &str) -> String {
    solve(&input.parse().unwrap()).unwrap().to_string()
}

#[test]
fn a_huge_snake_needs_no_cells() {
    let input = "100000000 5 100000000 L 100000000 L 200000000 L 199999999 L 199999999 L";
    assert_eq!(answer(input), "899999997\n");
    assert_eq!(answer("1000000000 2 1000000000 L 1000000000 L"), "4000000001\n");
}

#[test]
fn the_widest_shapes_do_not_overflow() {
    let corner = "-1000000000 -1000000000 1000000000 -1000000000 1000000000 1000000000";
    assert_eq!(answer(&format!("3 3 {corner} {corner}")), "1\n");
}

#[test]
fn only_a_living_player_can_walk_off_the_board() {
    assert_eq!(solve(&"1 3 I.. 54".parse().unwrap()), Err(OffBoard { turn: 2 }));
    assert_eq!(answer("1 3 IR. 54"), "kraj 1\n");
}

proptest! {
    #![proptest_config(testing::seeded(1500))]

    #[test]
    fn solvers_agree_with_the_naive_rules(case in testing::any_case()) {
        let expected = oracle::answer(&case);
        prop_assert_eq!(solve(&case).unwrap().to_string(), &*expected);
        let last = checkpoints(&case).last().and_then(|last| last.outcome());
        prop_assert_eq!(last.unwrap().to_string(), expected);
    }

    #[test]
    fn the_sweep_finds_the_cell_that_walking_finds(path in testing::any_path()) {
        let found = contact::first_contact(&path).map(|contact| (contact.segment, contact.cell));
        prop_assert_eq!(found, oracle::first_contact(&path));
    }

    #[test]
    fn moving_rotating_or_reversing_a_shape_keeps_the_count(case in testing::pattern_case()) {
        let spun = case.snake.iter().map(|p| Point::new(7 - p.y, p.x - 900)).collect();
        let reversed = case.trigger.iter().rev().copied().collect();
        let moved = Case::Pattern(PatternCase::new(spun, reversed));
        prop_assert_eq!(solve(&moved), solve(&Case::Pattern(case)));
    }

    #[test]
    fn mirroring_the_turns_keeps_the_second_of_death(case in testing::snake_case()) {
        let mirror = |turn: &Turn| Turn { side: if turn.side == Side::Left { Side::Right } else { Side::Left }, ..*turn };
        let mirrored = SnakeCase { turns: case.turns.iter().map(mirror).collect(), ..case };
        prop_assert_eq!(solve(&Case::Snake(mirrored)), solve(&Case::Snake(case)));
    }
}
