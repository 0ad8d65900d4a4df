//! The bundled cases, each of which teaches one thing.

use crate::{case::Problem, live::Mistake};

#[derive(Debug, PartialEq, Eq)]
pub struct Example {
    pub problem: Problem,
    pub name: &'static str,
    pub input: &'static str,
    pub answer: &'static str,
    /// The mistake that the case was made to show.
    pub exposes: Option<Mistake>,
}

macro_rules! examples {
    ($($problem:ident in $folder:literal: [$($name:literal $(=> $mistake:ident)?),* $(,)?])*) => {
        &[$($(Example {
            problem: Problem::$problem,
            name: $name,
            input: include_str!(concat!("../assets/cases/", $folder, "/", $name, ".in")),
            answer: include_str!(concat!("../assets/cases/", $folder, "/", $name, ".out")),
            exposes: [$(Some(Mistake::$mistake),)? None][0],
        },)*)*]
    };
}

static GALLERY: &[Example] = examples! {
    Arduino in "arduino": [
        "ambush",
        "two-meet",
        "three-in-a-pile" => ExplodeInPairs,
        "single-file" => ExplodeOnArrival,
        "pincer" => ExplodeBeforeCatch,
        "moves-after-death",
        "stampede",
        "lesson",
    ]
    Snake in "snake": [
        "winding",
        "nine-hundred-million",
        "last-leg" => NoFinalLeg,
        "own-tail" => StartNotBody,
        "head-on" => CrossingsOnly,
        "nearest-hit" => FirstHitFound,
        "far-end" => HeadOnFarEnd,
        "last-leg-home" => FinalLegSkipsBody,
        "along-the-edge" => EdgeIsWall,
        "one-second-short" => LastSecondLost,
        "two-digits" => OneDigitTime,
        "past-32-bits" => Time32Bit,
        "look-alike-cells" => JoinedKey,
        "lesson",
    ]
    Pattern in "pattern": [
        "hooks",
        "both-ways" => ForwardOnly,
        "room-to-spare" => ExactEnds,
        "symmetric-z" => SymmetricTwice,
        "twice-in-one-place",
        "left-for-right" => ReverseKeepsTurns,
        "stairs" => NoOverlap,
        "nested-border" => TableRestarts,
        "two-fall-backs" => OneFallBack,
        "lesson",
    ]
};

impl Example {
    pub fn of(problem: Problem) -> impl Iterator<Item = &'static Self> {
        GALLERY.iter().filter(move |example| example.problem == problem)
    }

    /// The case that a problem opens on.
    #[cfg(feature = "gui")]
    pub fn first(problem: Problem) -> &'static Self {
        Self::of(problem).next().expect("every problem has bundled cases")
    }

    #[cfg(feature = "gui")]
    pub fn for_lesson(problem: Problem) -> &'static Self {
        Self::of(problem).find(|it| it.name == "lesson").expect("every problem has a lesson")
    }

    #[cfg(any(feature = "gui", test))]
    pub fn exposing(mistake: Mistake) -> Option<&'static Self> {
        GALLERY.iter().find(|example| example.exposes == Some(mistake))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{case::Case, compare::compare, live::Script, solver, text, validate::validate};

    #[test]
    fn every_example_is_valid_and_has_its_answer_and_its_words() {
        for example in GALLERY {
            let case: Case = example.input.parse().unwrap();
            assert_eq!((case.problem(), validate(&case)), (example.problem, vec![]));
            assert_eq!(example.input.replace('\n', "\r\n").parse::<Case>().unwrap(), case);
            assert_eq!(solver::solve(&case).unwrap().to_string(), example.answer);
            assert_ne!(text::input::example_name(example), text::input::example_note(example));
        }
    }

    #[test]
    fn every_mistake_has_an_example_that_it_gets_wrong() {
        for mistake in Mistake::all() {
            let case = Example::exposing(mistake).unwrap().input.parse().unwrap();
            let comparison = compare(&case, Script::prepare(&case, mistake.into()).unwrap());
            assert_ne!(comparison.live, comparison.solver, "{mistake:?}");
            assert_ne!(text::replay::mistake_name(mistake), text::replay::mistake_story(mistake));
        }
    }
}
