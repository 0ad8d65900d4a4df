//! The bundled cases, each of which teaches one thing.

use crate::{case::Problem, live::Mistake};

#[derive(Debug, PartialEq, Eq)]
pub struct Exhibit {
    pub problem: Problem,
    pub name: &'static str,
    pub input: &'static str,
    pub answer: &'static str,
    /// The mistake that it was made to show.
    pub exposes: Option<Mistake>,
}

macro_rules! exhibits {
    ($($problem:ident in $folder:literal: [$($name:literal $(=> $mistake:ident)?),* $(,)?])*) => {
        &[$($(Exhibit {
            problem: Problem::$problem,
            name: $name,
            input: include_str!(concat!("../assets/cases/", $folder, "/", $name, ".in")),
            answer: include_str!(concat!("../assets/cases/", $folder, "/", $name, ".out")),
            exposes: [$(Some(Mistake::$mistake),)? None][0],
        },)*)*]
    };
}

/// Each problem opens on its first.
static GALLERY: &[Exhibit] = exhibits! {
    Arduino in "arduino": [
        "ambush",
        "two-meet",
        "three-in-a-pile" => ExplodeInPairs,
        "single-file" => ExplodeOnArrival,
        "pincer" => ExplodeBeforeCatch,
        "moves-after-death",
        "stampede",
    ]
    Snake in "snake": [
        "winding",
        "nine-hundred-million",
        "last-leg" => NoFinalLeg,
        "own-tail" => StartNotBody,
        "head-on" => CrossingsOnly,
        "nearest-hit" => FirstHitFound,
        "two-digits" => OneDigitTime,
        "past-32-bits" => Time32Bit,
        "look-alike-cells" => JoinedKey,
    ]
    Pattern in "pattern": [
        "hooks",
        "both-ways" => ForwardOnly,
        "room-to-spare" => ExactEnds,
        "symmetric-z" => SymmetricTwice,
        "twice-in-one-place",
        "left-for-right" => ReverseKeepsTurns,
        "stairs" => NoOverlap,
    ]
};

impl Exhibit {
    pub fn of(problem: Problem) -> impl Iterator<Item = &'static Self> {
        GALLERY.iter().filter(move |exhibit| exhibit.problem == problem)
    }

    pub fn exposing(mistake: Mistake) -> Option<&'static Self> {
        GALLERY.iter().find(|exhibit| exhibit.exposes == Some(mistake))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{case::Case, compare::compare, live::Script, solver, text, validate::validate};

    #[test]
    fn every_exhibit_is_valid_and_has_its_answer_and_its_words() {
        for exhibit in GALLERY {
            let case: Case = exhibit.input.parse().unwrap();
            assert_eq!((case.problem(), validate(&case)), (exhibit.problem, vec![]));
            assert_eq!(solver::solve(&case).unwrap().to_string(), exhibit.answer);
            assert_ne!(text::input::exhibit_name(exhibit), text::input::exhibit_note(exhibit));
        }
    }

    #[test]
    fn every_mistake_has_an_exhibit_that_it_gets_wrong() {
        for mistake in Mistake::all() {
            let case = Exhibit::exposing(mistake).unwrap().input.parse().unwrap();
            let comparison = compare(&case, Script::prepare(&case, mistake.into()).unwrap());
            assert_ne!(comparison.live, comparison.solver, "{mistake:?}");
            assert_ne!(text::replay::mistake_name(mistake), text::replay::mistake_story(mistake));
        }
    }
}
