use std::any::TypeId;

use proptest::prelude::*;

use super::*;
use crate::{
    generate::{Generator, Size},
    testing::{self, oracle},
};

fn started(case: &Case, mistakes: Mistakes) -> (World, Simulation) {
    let mut world = World::new();
    let script = Script::prepare(case, mistakes).unwrap();
    let simulation = Simulation::start(&mut world, script, Journal::default());
    (world, simulation)
}

fn answer(case: &Case, mistakes: Mistakes) -> String {
    Script::prepare(case, mistakes).unwrap().outcome().unwrap().to_string()
}

/// Everything that the view can read.
fn snapshot(world: &mut World, simulation: &Simulation) -> String {
    let mut positions: Vec<_> = world.query::<&arduino::Position>().iter(world).copied().collect();
    positions.sort();
    let mut legs: Vec<_> = world.query::<&snake::Leg>().iter(world).copied().collect();
    legs.sort_by_key(|leg| leg.number);
    let moment = simulation.moment(world).unwrap();
    let mut shown = Vec::from_iter(
        world.query::<&pattern::Match>().iter(world).map(|it| (it.number, it.placement)),
    );
    shown.sort();
    let overlay = world.query::<&pattern::Overlay>().iter(world).next().copied();
    let matches = world.query::<&pattern::Matches>().iter(world).next();
    let latest = world.resource::<Journal>().latest().filter(|last| last.outcome().is_some());
    let board = if matches!(moment, Moment::Arduino(_)) { latest } else { None };
    format!("{moment:?} {positions:?} {legs:?} {overlay:?} {matches:?} {shown:?} {board:?}")
}

/// Each wrong answer was worked out from the wrong rule, without the simulation.
#[test]
fn each_mistake_gives_its_own_wrong_answer() {
    use Mistake::*;
    let examples = [
        // The far robot steps onto the near one before that has moved.
        (ExplodeOnArrival, "1 5 RR..I 5", ".RR.I", "....I"),
        (ExplodeInPairs, "3 4 R... R..I R... 5", ".... ...I ....", ".... .R.I ...."),
        (ExplodeBeforeCatch, "3 1 R I R 5", "kraj 1", ". I ."),
        // The right answer is 12 + 21. It is 1 + 21 when only the first digit counts.
        (OneDigitTime, "20 1 12 L", "33", "22"),
        (NoFinalLeg, "5 2 2 L 3 R", "9", "5"),
        // The head is back on the start at 8, and four more cells take it off the board.
        (StartNotBody, "3 3 2 R 2 R 2 R", "8", "12"),
        // Along the x axis, the head meets the start at 10, and the corner (3, 0) at 13.
        (CrossingsOnly, "4 4 3 L 1 L 4 L 1 L", "10", "13"),
        // Going down x = 1, the head meets leg 3 at (1, 2) at 9, and leg 1 at (1, 0) at 11.
        (FirstHitFound, "4 5 2 L 2 L 2 R 1 R 1 R", "9", "11"),
        // Going back along the x axis from (-1, 0), the head meets the start at 12. The wrong rule
        // turns on leg 1 and goes down to the wall.
        (HeadOnFarEnd, "4 5 4 L 1 L 5 L 1 L 3 R", "12", "19"),
        (FinalLegSkipsBody, "3 3 2 R 2 R 2 R", "8", "12"),
        (EdgeIsWall, "3 1 3 L", "7", "3"),
        (LastSecondLost, "3 1 3 L", "7", "6"),
        (Time32Bit, "1000000000 2 999999999 R 500000000 R", "3499999999", "-794967297"),
        // In shifted coordinates, (11, 0) is passed at 11 and (1, 10) is reached at 31.
        (JoinedKey, "6 4 5 R 6 R 10 R 12 L", "35", "31"),
        (ForwardOnly, "3 3  0 0 2 0 2 -5  0 0 4 0 4 1", "1", "0"),
        (ExactEnds, "3 3  0 0 3 0 3 3  0 0 2 0 2 1", "1", "0"),
        (SymmetricTwice, "4 4  0 0 3 0 3 2 6 2  0 0 1 0 1 2 2 2", "1", "2"),
        (ReverseKeepsTurns, "3 3  0 0 5 0 5 5  0 0 2 0 2 1", "1", "2"),
        (NoOverlap, "5 4  0 0 2 0 2 3 -1 3 -1 1  0 0 1 0 1 3 0 3", "2", "1"),
    ];

    for (mistake, input, right, wrong) in examples {
        let case = input.parse().unwrap();
        let line = |mistakes| answer(&case, mistakes).trim().replace('\n', " ");
        assert_eq!([line(Mistakes::NONE), line(mistake.into())], [right, wrong], "{mistake:?}");
    }
}

#[test]
fn a_spared_player_stops_before_leaving_the_board() {
    let case = "1 3 RIR 5 6 6 4".parse().unwrap();
    assert_eq!(answer(&case, Mistake::ExplodeBeforeCatch.into()), "..I\n");
}

#[test]
fn mistakes_combine_unless_they_rewrite_the_same_rule() {
    let both = Mistakes::from(Mistake::OneDigitTime).and(Mistake::NoFinalLeg).unwrap();
    assert_eq!(answer(&"50 2 31 L 4 L".parse().unwrap(), both), "7\n");
    let keyed = Mistakes::from(Mistake::JoinedKey);
    assert_eq!(keyed.and(Mistake::CrossingsOnly), Err(Mistake::JoinedKey));
    assert_eq!(keyed.toggled(Mistake::CrossingsOnly), Mistake::CrossingsOnly.into());
}

#[test]
fn cases_past_the_caps_are_refused() {
    let refusal = |input: &str, mistakes| Script::prepare(&input.parse().unwrap(), mistakes).err();
    let many_turns = format!("9 10001 {}", "1 L ".repeat(10_001));
    assert!(matches!(refusal(&many_turns, Mistakes::NONE), Some(Refusal::TooManyTurns { .. })));
    let wide = refusal("1001 0", Mistake::JoinedKey.into());
    assert!(matches!(wide, Some(Refusal::BoardTooWideForKeys { .. })));
    let stray = Mistake::of(Problem::Pattern).next().unwrap();
    assert_eq!(refusal("1 0", stray.into()), Some(Refusal::WrongProblem(stray)));
}

proptest! {
    #![proptest_config(testing::seeded(600))]

    #[test]
    fn the_simulation_agrees_with_the_naive_rules(case in testing::any_case()) {
        prop_assert_eq!(answer(&case, Mistakes::NONE), oracle::answer(&case));
    }

    #[test]
    fn seeking_to_a_step_equals_playing_to_it(
        case in testing::any_case(),
        switches in prop::collection::vec(any::<prop::sample::Index>(), 0..3),
        (detour, step) in (0..200_u64, 0..60_u64),
    ) {
        let offered: Vec<_> = Mistake::of(case.problem()).collect();
        let mistakes = switches.iter().fold(Mistakes::NONE, |on, it| on.toggled(*it.get(&offered)));
        let (mut played, mut player) = started(&case, mistakes);
        for step in 1..=step {
player.seek(&mut played, step);
}
        let (mut sought, mut seeker) = started(&case, mistakes);
        seeker.seek(&mut sought, detour);
        seeker.seek(&mut sought, step);
        prop_assert_eq!(snapshot(&mut sought, &seeker), snapshot(&mut played, &player));
    }
}

#[cfg(feature = "gui")]
#[test]
fn a_match_tells_its_shift() {
    // The snake is 2 L 2 R 2 L 3 R 5, and the trigger 1 L 2 R 1.
    let case = "6 4  0 0 2 0 2 2 4 2 4 5 9 5  0 0 1 0 1 2 2 2".parse().unwrap();
    let (mut world, script) = (World::new(), Script::prepare(&case, Mistakes::NONE).unwrap());
    let mut simulation = Simulation::start(&mut world, script, Journal::recording());
    simulation.seek(&mut world, 3);
    let caption = crate::text::caption(&simulation.moment(&mut world).unwrap());
    assert!(caption.ends_with("It then shifts by 3, keeping 0 matched."), "{caption}");
}

/// The names of the rules that were at work in a step, each with the number of entities that it changed.
fn at_work(input: &str, mistakes: Mistakes, step: u64) -> Vec<(&'static str, usize)> {
    let (mut world, script) =
        (World::new(), Script::prepare(&input.parse().unwrap(), mistakes).unwrap());
    let mut simulation = Simulation::start_traced(&mut world, script);
    simulation.seek(&mut world, step);
    let trace = world.resource::<StepTrace>();
    trace
        .rules
        .iter()
        .filter_map(|&rule| Some((rule.name, trace.changes_of(rule)?.len())))
        .collect()
}

#[test]
fn a_trace_holds_the_rules_of_its_own_step_and_what_they_changed() {
    let chase = |step| at_work("3 4 R... ...I R... 5", Mistakes::NONE, step);
    assert_eq!(
        chase(2),
        [("begin_phase", 0), ("chase_player", 2), ("catch_player", 0), ("report_phase", 0)]
    );
    assert_eq!(
        chase(3),
        [("begin_phase", 2), ("tally_cost", 0), ("explode_crowded_cells", 1), ("report_phase", 0)]
    );

    let crawl = |step| at_work("9 1 5 L", Mistake::OneDigitTime.into(), step);
    assert_eq!(crawl(4), [("crawl", 2)]);
    assert_eq!(crawl(5)[..3], [("crawl", 2), ("turn_at_corner", 2), ("plan_leg", 1)]);
    assert_eq!(crawl(0)[0], ("read_first_digit", 0));

    let search =
        |step| at_work("6 4  0 0 2 0 2 2 4 2 4 5 9 5  0 0 1 0 1 2 2 2", Mistakes::NONE, step);
    assert_eq!(search(2), [("compare_tokens", 1), ("record_batch", 1), ("lay_overlay", 0)]);
    assert_eq!(
        search(3),
        [
            ("compare_tokens", 1),
            ("resume_after_match", 0),
            ("check_ends", 1),
            ("record_batch", 1),
            ("lay_overlay", 0),
            ("spawn_matches", 1)
        ]
    );
}

#[test]
fn the_listed_systems_are_those_of_the_schedule_in_its_order() {
    // Without its `debug` feature, Bevy keeps no names and knows a system only by its type.
    for problem in Problem::ALL {
        let case = Generator::of(problem).next().unwrap().generate(Size::Small, 1);
        for mistakes in Mistake::of(problem).map(Mistakes::from).chain([Mistakes::NONE]) {
            let (_, simulation) = started(&case, mistakes);
            let scheduled =
                simulation.schedule.systems().unwrap().map(|(_, system)| system.system_type());
            let scheduled: Vec<_> =
                scheduled.filter(|&id| id != TypeId::of::<ApplyDeferred>()).collect();
            let listed: Vec<_> = rules(problem, mistakes)
                .iter()
                .filter_map(|rule| match rule.kind {
                    RuleKind::System(id) => Some(id),
                    _ => None,
                })
                .collect();
            assert_eq!(scheduled, listed);
        }
    }
}

#[test]
fn each_mistake_replaces_exactly_one_rule() {
    for mistake in Mistake::all() {
        let [right, wrong] =
            [Mistakes::NONE, mistake.into()].map(|on| rules(mistake.problem(), on));
        assert_eq!(right.len(), wrong.len());
        assert_eq!(right.iter().zip(&wrong).filter(|(a, b)| a != b).count(), 1, "{mistake:?}");
    }
}
