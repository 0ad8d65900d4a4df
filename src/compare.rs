//! Runs the live simulation beside the solver, checkpoint by checkpoint.

use bevy_ecs::world::World;
use serde::Serialize;

#[cfg(feature = "gui")]
use crate::case::pattern::Placement;
use crate::{
    case::{Case, Checkpoint, Outcome},
    live::{Clock, Event, Happening, Journal, Script, Simulation},
    solver,
};

#[derive(Clone, Debug)]
pub struct Comparison {
    /// The live answer. It is `None` only if the run ended without an answer, which is a bug and
    /// never agrees.
    pub live: Option<Outcome>,
    pub solver: Option<Outcome>,
    pub difference: Option<Difference>,
}

/// The first two checkpoints that are not equal. `None` stands for a run that had ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Difference {
    /// The live step at which the difference shows.
    pub step: u64,
    pub live: Option<Checkpoint>,
    pub solver: Option<Checkpoint>,
}

/// What a replay needs to know before it starts.
#[cfg(feature = "gui")]
pub struct Timeline {
    pub comparison: Comparison,
    /// The last step.
    pub length: u64,
    pub events: Vec<Event>,
    /// Where the live run ends.
    pub last: Option<Checkpoint>,
    /// The solver's state at each turn and at the end, to show beside the live one.
    pub turns: Vec<Checkpoint>,
    /// The solver's matches on a pattern, in the order of the search.
    pub matches: Vec<Placement>,
}

#[cfg(not(target_family = "wasm"))]
pub fn compare(case: &Case, script: Script) -> Comparison {
    walk(script, solver::checkpoints(case), |_| {}).0
}

#[cfg(feature = "gui")]
pub fn survey(case: &Case, script: Script) -> Timeline {
    let (mut events, mut turns, mut matches) = (Vec::new(), Vec::new(), Vec::new());
    let expected = solver::checkpoints(case).inspect(|checkpoint| match checkpoint {
        Checkpoint::Match(placement) => matches.push(*placement),
        _ => turns.push(checkpoint.clone()),
    });
    let (comparison, length, last) = walk(script, expected, |batch| events.extend(batch));
    events.shrink_to_fit();
    Timeline { comparison, length, events, last, turns, matches }
}

/// Runs the comparison. Also returns the last step and the last live checkpoint.
fn walk(
    script: Script,
    mut expected: impl Iterator<Item = Checkpoint>,
    mut on_events: impl FnMut(&[Event]),
) -> (Comparison, u64, Option<Checkpoint>) {
    let mut world = World::new();
    let mut simulation = Simulation::start(&mut world, script, Journal::recording());
    let (mut difference, mut last_expected) = (None, None);
    let mut upcoming = expected.next();
    // This becomes the step at which the search measured the solver's next match and rejected it.
    let mut turned_down = None;
    loop {
        let journal = world.resource_mut::<Journal>().into_inner();
        for (step, live) in journal.checkpoints.drain(..) {
            let solver = std::mem::replace(&mut upcoming, expected.next());
            if difference.is_none() && solver.as_ref() != Some(&live) {
                let earlier = turned_down.or_else(|| shown_at(solver.as_ref(), &journal.events));
                let step = earlier.map_or(step, |earlier| step.min(earlier));
                difference = Some(Difference { step, live: Some(live), solver: solver.clone() });
            }
            last_expected = solver.or(last_expected);
            turned_down = None;
        }
        turned_down = turned_down.or_else(|| shown_at(upcoming.as_ref(), &journal.events));
        on_events(&journal.events);
        journal.events.clear();
        if !simulation.advance_toward(&mut world, u64::MAX) {
            break;
        }
    }
    let step = world.resource::<Clock>().step;
    let left_over = || Some(Difference { step, live: None, solver: Some(upcoming.clone()?) });
    let comparison = Comparison {
        difference: difference.or_else(left_over),
        live: world.resource::<Journal>().latest().and_then(Checkpoint::outcome),
        solver: expected.last().or(upcoming).or(last_expected).and_then(|last| last.outcome()),
    };
    (comparison, step, world.resource::<Journal>().latest().cloned())
}

/// The step at which the live run should have reached the solver's checkpoint, where that is known.
fn shown_at(expected: Option<&Checkpoint>, events: &[Event]) -> Option<u64> {
    match *expected? {
        Checkpoint::Turn { second, .. } | Checkpoint::Death { second, .. } => Some(second as u64),
        Checkpoint::Match(placement) => {
            let miss = Happening::NearMiss(placement);
            events.iter().find(|event| event.happening == miss).map(|event| event.step)
        }
        _ => None,
    }
}

impl Difference {
    /// True if the live search has found a match that the solver does not have.
    #[cfg(feature = "gui")]
    pub fn is_extra_match(&self) -> bool {
        match (&self.live, &self.solver) {
            (Some(Checkpoint::Match(found)), Some(Checkpoint::Match(expected))) => found < expected,
            (live, _) => matches!(live, Some(Checkpoint::Match(_))),
        }
    }
}

impl Comparison {
    pub fn agrees(&self) -> bool {
        self.difference.is_none() && self.live.is_some()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        case::geometry::Point,
        live::{Mistake, Mistakes},
        testing,
    };

    fn compared(input: &str, mistakes: Mistakes) -> Comparison {
        let case = input.parse().unwrap();
        compare(&case, Script::prepare(&case, mistakes).unwrap())
    }

    #[test]
    fn a_difference_is_reported_where_it_starts() {
        let comparison = compared("3 3 2 R 2 R 2 R", Mistake::StartNotBody.into());
        let difference = Difference {
            step: 8,
            live: Some(Checkpoint::Death { second: 12, head: Point::new(0, 4) }),
            solver: Some(Checkpoint::Death { second: 8, head: Point::ORIGIN }),
        };
        assert_eq!(comparison.difference, Some(difference));
        assert_eq!(comparison.live, Some(Outcome::Seconds(12)));
        assert_eq!(comparison.solver, Some(Outcome::Seconds(8)));
    }

    #[test]
    fn a_refused_match_differs_at_the_step_that_measured_it() {
        let comparison = compared("5 3 0 0 3 0 3 3 6 3 6 6 0 0 2 0 2 1", Mistake::ExactEnds.into());
        assert_eq!(comparison.difference.unwrap().step, 1);
    }

    #[test]
    fn equal_answers_by_different_ways_do_not_agree() {
        let [case, mirrored] = ["4 1 2 L", "4 1 2 R"].map(|input| input.parse::<Case>().unwrap());
        let comparison = compare(&case, Script::prepare(&mirrored, Mistakes::NONE).unwrap());
        assert_eq!(comparison.live, comparison.solver);
        assert!(!comparison.agrees());
    }

    #[test]
    fn a_live_run_that_ends_early_does_not_agree() {
        let [case, cut] = ["1 2 I. 55", "1 2 I. 5"].map(|input| input.parse::<Case>().unwrap());
        let comparison = compare(&case, Script::prepare(&cut, Mistakes::NONE).unwrap());
        assert!(matches!(comparison.difference, Some(Difference { live: None, .. })));
    }

    proptest! {
        #![proptest_config(testing::seeded(600))]

        #[test]
        fn the_correct_rules_agree_at_every_checkpoint(case in testing::any_case()) {
            let comparison = compare(&case, Script::prepare(&case, Mistakes::NONE).unwrap());
            prop_assert!(comparison.agrees(), "{:?}", comparison);
            prop_assert_eq!(comparison.solver, solver::solve(&case).ok());
        }
    }
}
