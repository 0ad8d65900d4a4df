use super::*;
use crate::{
    case::Case,
    case::Problem,
    platform::tasks::at_once,
    play::{
        level::LevelId,
        puzzle::{Puzzle, tests::two_years},
    },
    testing::oracle,
};

fn fold(level: LevelId) -> Fold {
    let Case::Snake(case) = at_once(level.case(Problem::Snake)) else { panic!("{level:?}") };
    Fold::of(&case)
}

/// Every solution that starts with these turns, by the literal rules and not by the puzzle's search.
fn solutions(fold: &Fold, sides: &[Side]) -> Vec<Vec<Side>> {
    let death: u64 = oracle::answer(&Case::Snake(fold.case(sides))).trim().parse().unwrap();
    if death <= fold.second_after(sides.len()) {
        return Vec::new();
    }
    if sides.len() == fold.solution.len() {
        return vec![sides.to_vec()];
    }
    Side::BOTH.iter().flat_map(|&side| solutions(fold, &[sides, &[side]].concat())).collect()
}

/// Proves that each has only its own solution, and returns their difficulties.
fn difficulties(levels: impl Iterator<Item = LevelId>) -> Vec<usize> {
    let prove = |level| {
        let fold = fold(level);
        let found = solutions(&fold, &fold.solution[..1]);
        assert_eq!(found, std::slice::from_ref(&fold.solution), "{level:?}");
        fold.dead_ends().unwrap()
    };
    levels.map(prove).collect()
}

#[test]
fn each_level_has_one_solution_and_the_first_fifteen_get_harder() {
    let dead_ends = difficulties((1..=Puzzle::Fold.count()).map(LevelId::Campaign));
    assert!(dead_ends[..15].is_sorted(), "{dead_ends:?}");
}

#[test]
fn two_years_of_dailies_have_one_solution_and_get_harder_through_each_week() {
    for week in difficulties(two_years().map(LevelId::Daily)).chunks(7) {
        assert!(week.is_sorted_by(|a, b| a < b), "{week:?}");
    }
}

#[test]
fn advice_names_the_leg_that_a_wrong_turn_leaves_no_room_for() {
    use Side::*;
    // The legs are 1 1 1 1 4 3 2, and the leg of 4 is as long as the board is wide.
    let fold = fold(LevelId::Campaign(4));
    let advice = |leg, action| Some(FoldAdvice { leg, action });
    assert_eq!(fold.advise(&[Right]), advice(4, FoldAction::Turn(Left)));
    assert_eq!(fold.advise(&[Right, Right]), advice(4, FoldAction::TakeBack(1)));
    assert_eq!(fold.advise(&[Right, Right, Left, Left]), advice(4, FoldAction::TakeBack(3)));
    assert_eq!(fold.advise(&fold.solution), None);
}
