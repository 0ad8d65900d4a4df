//! What a search can tell of a level that a player has drawn.

use super::{
    find::{self, misfit::count_decoys},
    fold::Fold,
    search::{Prospect, search},
};
use crate::{
    case::{Case, arduino::Move, geometry::Side},
    solver::pattern::placements,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    NoRobots,
    /// The shortest win that was found. It `is_shortest` if no line of moves was left out.
    Win {
        moves: Vec<Move>,
        is_shortest: bool,
    },
    NoWin,
    /// No win was found, but there were too many lines to try them all.
    GaveUp,
    TooFewLegs,
    OneFold {
        dead_ends: usize,
    },
    /// `other` has the turns of a solution that is not the drawn one.
    SeveralFolds {
        count: usize,
        other: Vec<Side>,
    },
    Places {
        places: usize,
        decoys: usize,
        is_playable: bool,
    },
}

impl Proof {
    /// A snake's turns must be a solution of its fold.
    pub async fn of(case: &Case, cancelled: &dyn Fn() -> bool) -> Self {
        match case {
            Case::Arduino(case) if case.board.robot_count() == 0 => Self::NoRobots,
            Case::Arduino(case) => match search(&case.board, cancelled).await {
                (Prospect::Win(moves), is_shortest) => Self::Win { moves, is_shortest },
                (Prospect::Lost, _) => Self::NoWin,
                (Prospect::Unknown, _) => Self::GaveUp,
            },
            Case::Snake(case) if Fold::solve(case).is_none() => Self::TooFewLegs,
            Case::Snake(case) => {
                let fold = Fold::of(case);
                match fold.other_solution() {
                    Some(other) => Self::SeveralFolds { count: fold.count_solutions(), other },
                    None => Self::OneFold { dead_ends: fold.dead_ends().unwrap_or_default() },
                }
            }
            Case::Pattern(case) => Self::Places {
                places: placements(case).count(),
                decoys: count_decoys(case),
                is_playable: find::is_playable(case),
            },
        }
    }

    /// True if the level is as the bundled ones are.
    pub fn is_good(&self) -> bool {
        matches!(
            self,
            Self::Win { is_shortest: true, .. }
                | Self::OneFold { .. }
                | Self::Places { places: 1.., is_playable: true, .. }
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        case::Problem,
        generate::{Generator, Size},
        platform::tasks::at_once,
        play::level::LevelId,
    };

    fn proof(case: &Case) -> Proof {
        at_once(Proof::of(case, &|| false))
    }

    #[test]
    fn every_bundled_level_is_a_good_one_and_a_par_is_its_levels() {
        for problem in Problem::ALL {
            for level in LevelId::campaign(problem) {
                let case = at_once(level.case(problem));
                match (proof(&case), &case) {
                    (Proof::Win { moves, .. }, Case::Arduino(game)) => {
                        assert_eq!(moves.len(), game.moves.len(), "{level:?}")
                    }
                    (proof, _) => assert!(proof.is_good(), "{problem:?} {level:?}: {proof:?}"),
                }
            }
        }
    }

    #[test]
    fn what_was_not_searched_whole_is_not_proven() {
        let open = format!(
            "60 60 R{}R {} {}I{}",
            ".".repeat(58),
            format!("{} ", ".".repeat(60)).repeat(58),
            ".".repeat(30),
            ".".repeat(29)
        );
        let large = Generator::of(Problem::Arduino).next().unwrap().generate(Size::Max, 1);
        assert!(matches!(proof(&open.parse().unwrap()), Proof::Win { is_shortest: false, .. }));
        assert_eq!(at_once(Proof::of(&large, &|| true)), Proof::GaveUp);
        assert_eq!(proof(&"1 3 R.I".parse().unwrap()), Proof::NoWin);
    }

    #[test]
    fn a_second_fold_and_each_kind_of_decoy_are_found() {
        let other = vec![Side::Left, Side::Right];
        assert_eq!(
            proof(&"3 3 1 L 1 L 1 L".parse().unwrap()),
            Proof::SeveralFolds { count: 2, other }
        );
        // The trigger is 2 L 1 R 2. The snakes are the trigger, its mirror image, a short end, and a longer middle.
        for (snake, places, decoys) in [
            ("0 0 2 0 2 1 4 1", 1, 0),
            ("0 0 2 0 2 -1 4 -1", 0, 1),
            ("1 0 2 0 2 1 4 1", 0, 1),
            ("0 0 2 0 2 3 4 3", 0, 1),
            ("1 0 2 0 2 3 4 3", 0, 0),
        ] {
            let case = format!("4 4 {snake} 0 0 2 0 2 1 4 1").parse().unwrap();
            assert_eq!(
                proof(&case),
                Proof::Places { places, decoys, is_playable: true },
                "{snake}"
            );
        }
    }
}
