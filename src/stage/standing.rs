//! The live state beside the solver's at the same checkpoint, while a replay runs.

use super::{live_state::LiveState, replay::Replay};
use crate::{
    case::{Case, Checkpoint, geometry::Point, pattern::Placement},
    live::{Moment, pattern::Alignment},
    text::{self, t},
};

#[derive(Debug, PartialEq)]
pub struct Standing {
    /// The checkpoint at which the two are compared.
    pub when: String,
    pub live: String,
    pub solver: String,
    pub are_equal: bool,
}

impl Standing {
    pub fn of(replay: &Replay, live: LiveState) -> Self {
        let turns = &replay.timeline.turns;
        let solver_at = |index: u32| turns.get(index as usize).or(turns.last());
        match live.moment {
            Moment::Arduino(_) => {
                let turn = match live.latest {
                    Some(&(Checkpoint::Board { turn, .. } | Checkpoint::Caught { turn })) => turn,
                    _ => 0,
                };
                Self::between(t!("standing-turn", turn = turn), live.latest, solver_at(turn))
            }
            Moment::Snake(now) => {
                if let Some(death @ &Checkpoint::Death { second, .. }) = turns.last()
                    && second as u64 <= now.second
                {
                    let when = t!("standing-second", second = now.second);
                    return Self {
                        when,
                        live: t!("standing-alive"),
                        solver: words(Some(death)),
                        are_equal: false,
                    };
                }
                let solver = now.leg.checked_sub(1).and_then(solver_at);
                let start = Checkpoint::Turn { second: 0, head: Point::ORIGIN };
                Self::between(
                    t!("standing-corner", turn = now.leg),
                    live.latest.or(Some(&start)),
                    solver.or(Some(&start)),
                )
            }
            Moment::Pattern(now) => {
                let searched = now.comparison.map(|comparison| comparison.of);
                let found = solver_matches(replay, searched).len() as u64;
                Self {
                    when: t!(
                        "standing-search",
                        point = searched.map_or(1, |it| it.at / 2 + 2),
                        pass = text::live::stage(live.moment)
                    ),
                    live: t!("standing-matches", count = now.matches),
                    solver: t!("standing-matches", count = found),
                    are_equal: now.matches == found,
                }
            }
        }
    }

    fn between(when: String, live: Option<&Checkpoint>, solver: Option<&Checkpoint>) -> Self {
        Self { when, live: words(live), solver: words(solver), are_equal: live == solver }
    }
}

/// The solver's matches whose inner tokens the search has passed, once it has made this comparison.
pub fn solver_matches(replay: &Replay, searched: Option<Alignment>) -> &[Placement] {
    let (Case::Pattern(case), Some(searched)) = (&replay.case, searched) else { return &[] };
    let inner_tokens = 2 * case.trigger.len() as u32 - 5;
    let is_passed =
        |it: &Placement| (it.pass, 2 * it.segment + inner_tokens) <= (searched.pass, searched.at);
    let matches = &replay.timeline.matches;
    &matches[..matches.partition_point(is_passed)]
}

fn words(checkpoint: Option<&Checkpoint>) -> String {
    match checkpoint {
        Some(Checkpoint::Board { board, .. }) => {
            t!("standing-robots", robots = board.robot_count())
        }
        Some(Checkpoint::Caught { turn }) => format!("kraj {turn}"),
        Some(&Checkpoint::Turn { second, head }) => {
            t!("standing-head", cell = text::point(head), second = second)
        }
        Some(&Checkpoint::Death { second, .. }) => t!("standing-dead", second = second),
        _ => "–".into(),
    }
}

#[cfg(test)]
mod tests {
    use bevy::prelude::World;
    use proptest::prelude::*;

    use super::*;
    use crate::{
        live::{Journal, Mistake, Mistakes, Simulation},
        testing,
    };

    fn standings(case: &Case, mistakes: Mistakes) -> Vec<Standing> {
        let (replay, mut world) = (Replay::of(case, mistakes).unwrap(), World::new());
        let mut simulation =
            Simulation::start(&mut world, replay.script.clone(), Journal::default());
        // The first step is then reached by going back, as it is after a replay has played.
        simulation.seek(&mut world, u64::MAX);
        let mut all = Vec::new();
        for step in 0..replay.timeline.length.min(60) {
            simulation.seek(&mut world, step);
            let moment = simulation.moment(&mut world).unwrap();
            let live = LiveState {
                moment: &moment,
                clock: world.resource(),
                latest: world.resource::<Journal>().latest(),
            };
            all.push(Standing::of(&replay, live));
        }
        all
    }

    #[test]
    fn a_snake_that_should_be_dead_differs_from_that_second_on() {
        let all = standings(&"3 3 2 R 2 R 2 R".parse().unwrap(), Mistake::StartNotBody.into());
        assert_eq!((&*all[7].live, &*all[7].solver), ("(0, −2) at 6 s", "(0, −2) at 6 s"));
        assert_eq!((&*all[8].solver, all[8].are_equal), ("dead at 8 s", false));
    }

    proptest! {
        #![proptest_config(testing::seeded(200))]

        #[test]
        fn under_the_right_rules_both_cards_always_say_the_same(case in testing::any_case()) {
            for standing in standings(&case, Mistakes::NONE) {
                prop_assert!(standing.are_equal && standing.live == standing.solver, "{:?}", standing);
            }
        }
    }
}
