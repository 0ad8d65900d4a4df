use super::*;
use crate::{
    case::{Checkpoint, Outcome, geometry::Point},
    solver,
    validate::validate,
};

fn shape(problem: Problem, name: &str) -> Generator {
    Generator::of(problem).find(|shape| shape.name == name).unwrap()
}

#[test]
fn every_shape_is_valid_and_lasts() {
    for shape in SHAPES {
        for (size, seeds) in [(Size::Small, 60), (Size::Medium, 10), (Size::Max, 1)] {
            for seed in 0..seeds {
                let case = shape.generate(size, seed);
                let name = format!("{} {size:?} {seed}", shape.name);
                assert_eq!(validate(&case), [], "{name}");
                assert!(case.to_string().parse() == Ok(case.clone()), "{name}");
                let least = match &case {
                    Case::Arduino(case) => case.moves.len() + 1,
                    Case::Snake(case) => case.turns.len() + 1,
                    Case::Pattern(_) => 2,
                };
                assert!(solver::checkpoints(&case).count() >= least, "{name}");
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_case_and_another_seed_another() {
    for shape in SHAPES {
        assert_eq!(shape.generate(Size::Medium, 5), shape.generate(Size::Medium, 5));
        assert_ne!(shape.generate(Size::Medium, 5), shape.generate(Size::Medium, 6));
    }
}

#[test]
fn the_largest_crowd_is_dense_and_slow_to_die() {
    let crowd = shape(Problem::Arduino, "crowd").generate(Size::Max, 1);
    let robots: Vec<usize> = solver::checkpoints(&crowd)
        .map(|checkpoint| match checkpoint {
            Checkpoint::Board { board, .. } => board.robot_count(),
            other => panic!("{other:?}"),
        })
        .collect();
    assert!(robots[0] > 9_000 && robots[40] > 2_000, "{robots:?}");
}

#[test]
fn a_head_on_snake_dies_on_its_start() {
    let last = solver::checkpoints(&shape(Problem::Snake, "head-on").generate(Size::Max, 1)).last();
    assert!(matches!(last, Some(Checkpoint::Death { head: Point::ORIGIN, .. })));
}

#[test]
fn the_largest_periodic_case_has_over_100_000_matches() {
    let case = shape(Problem::Pattern, "periodic").generate(Size::Max, 1);
    assert!(matches!(solver::solve(&case), Ok(Outcome::Placements(100_001..))));
}
