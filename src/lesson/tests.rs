use bevy_ecs::world::World;
use proptest::prelude::*;

use super::{
    step::{FAST, MethodState, Miss, SLOW},
    *,
};
use crate::{
    case::{Board, Problem, arduino::Cell},
    gallery::Example,
    live::{Clock, Journal, Mistakes, Moment, Script, Simulation},
    solver, testing,
    text::{self, Language},
};

fn default_of(problem: Problem) -> Lesson {
    Lesson::of(&Example::for_lesson(problem).input.parse().unwrap()).unwrap()
}

/// What each method has done on the lesson's own case.
fn work(lesson: &Lesson) -> [u64; 2] {
    let before_race = lesson.steps.iter().take_while(|step| step.chapter != Chapter::Race);
    let end = if lesson.race_case.is_some() { before_race.last() } else { lesson.steps.last() };
    end.unwrap().lanes.map(|lane| lane.work)
}

/// The usual small cases, and also boards that are small enough for a lesson, which few of the
/// usual ones are.
fn small_case() -> impl Strategy<Value = Case> {
    let thinned = testing::arduino_case().prop_map(|mut case| {
        let (rows, cols) = (case.board.rows, case.board.cols.min(12));
        let player = Cell { col: case.board.player.col % cols, ..case.board.player };
        let robots = case.board.robots().filter(|&it| it.col < cols && it != player).step_by(2);
        case.board = Board::new(rows, cols, player).with_robots(robots.take(20));
        case.moves = case.moves_on_board().into();
        Case::Arduino(case)
    });
    prop_oneof![thinned, testing::any_case()].prop_filter("too large", |it| Lesson::of(it).is_ok())
}

proptest! {
    #![proptest_config(testing::seeded(400))]

    #[test]
    fn both_methods_reach_the_solvers_answer_within_their_bounds(case in small_case()) {
        let (lesson, answer) = (Lesson::of(&case).unwrap(), solver::solve(&case).ok());
        let gave_up = lesson.steps.iter().any(|step| step.remark.0 == "crawl-gives-up");
        prop_assert_eq!(&lesson.outcomes, &[if gave_up { None } else { answer.clone() }, answer]);
        let most = match &case {
            Case::Arduino(it) => bounds::arduino(it.board.robot_count() as u64, it.moves.len() as u64),
            Case::Snake(it) => bounds::snake(it.half_side.into(), it.turns.len() as u64),
            Case::Pattern(it) => bounds::pattern(it.snake.len() as u64, it.trigger.len() as u64),
        };
        prop_assert!(work(&lesson)[SLOW] <= most[SLOW] && work(&lesson)[FAST] <= most[FAST]);
    }

    #[test]
    fn a_lesson_ends_where_the_replay_does_and_at_the_same_slow_cost(case in small_case()) {
        let (lesson, mut world) = (Lesson::of(&case).unwrap(), World::new());
        let script = Script::prepare(&case, Mistakes::NONE).unwrap();
        let mut simulation = Simulation::start(&mut world, script, Journal::default());
        simulation.seek(&mut world, u64::MAX);
        let furthest = lesson.steps.iter().map(|step| step.live).max();
        prop_assert_eq!(furthest, Some(world.resource::<Clock>().step));
        match simulation.moment(&mut world).unwrap() {
            Moment::Arduino(it) => prop_assert_eq!(work(&lesson), [it.cost.pairwise, it.cost.counting]),
            Moment::Snake(it) => prop_assert_eq!(work(&lesson)[SLOW], it.second.min(10_000)),
            Moment::Pattern(it) => prop_assert_eq!(work(&lesson)[SLOW], it.starting_over),
        }
    }

    #[test]
    fn every_step_has_its_words_and_its_line_in_both_languages(case in small_case()) {
        let lesson = Lesson::of(&case).unwrap();
        for language in [Language::English, Language::Korean] {
            for step in &lesson.steps {
                let (words, code) = text::with_language(language, || {
                    let choices = step.question.iter().flat_map(|it| &it.choices);
                    let words: Vec<String> = choices.chain([&step.remark]).map(text::lesson::remark).collect();
                    (words, text::lesson::code(step))
                });
                prop_assert!(words.iter().all(|it| !it.is_empty()));
                prop_assert!((1..=15).contains(&code.lines().count()) && step.line < Some(code.lines().count()));
            }
        }
    }

    #[test]
    fn a_lit_prefix_equals_its_suffix(case in small_case()) {
        for step in Lesson::of(&case).unwrap().steps {
            if let MethodState::Strip(strip) = step.state && let Some(border) = strip.border {
                let agreed = &strip.rows[0][strip.agreed];
                prop_assert_eq!(&agreed[agreed.len() - border..], &strip.rows[1][1..1 + border]);
            }
        }
    }
}

#[test]
fn each_default_case_asks_twice_or_more_and_the_fast_way_wins_it() {
    for lesson in Problem::ALL.map(default_of) {
        assert!(lesson.steps.iter().filter(|step| step.question.is_some()).count() >= 2);
        assert!(work(&lesson)[FAST] < work(&lesson)[SLOW], "{:?}", work(&lesson));
    }
}

#[test]
fn the_default_snakes_final_leg_meets_every_kind_and_takes_the_nearest() {
    let lesson = default_of(Problem::Snake);
    let steps = || lesson.steps.iter().filter(|step| step.chapter == Chapter::FinalLeg);
    let probes = || {
        steps()
            .filter_map(|it| if let MethodState::Probe(it) = &it.state { Some(it) } else { None })
    };
    let hits: Vec<_> =
        probes().next_back().unwrap().hits.iter().map(|it| (it.distance, it.is_head_on)).collect();
    assert_eq!(hits, [(23, false), (10, true), (19, false), (7, false)]);
    assert!(
        [Miss::Beside, Miss::Behind].iter().all(|&miss| probes().any(|it| it.miss == Some(miss)))
    );
    let question = steps().find_map(|step| step.question.as_ref()).unwrap();
    assert_eq!(text::lesson::remark(&question.choices[question.right]), "leg 4");
}

#[test]
fn a_trigger_that_spells_the_same_backward_is_searched_once() {
    let passes = |name: &str| {
        let example = Example::of(Problem::Pattern).find(|it| it.name == name).unwrap();
        let lesson = Lesson::of(&example.input.parse().unwrap()).unwrap();
        lesson.steps.iter().filter(|step| step.remark.0 == "table-reversed").count() + 1
    };
    assert_eq!([passes("symmetric-z"), passes("both-ways")], [1, 2]);
}

#[test]
fn a_long_case_is_refused_with_its_size() {
    let case = format!("100 25 {}", "1 L 1 R ".repeat(12) + "1 L").parse().unwrap();
    let refusal = TooLarge { quantity: Some(Quantity::Turns), size: 25, limit: 24 };
    assert_eq!(Lesson::of(&case).err(), Some(refusal));
}

#[test]
fn a_hit_on_a_corner_offers_only_one_of_its_two_legs() {
    let lesson = Lesson::of(&"5 4 2 L 2 R 2 R 2 R".parse().unwrap()).unwrap();
    let question = lesson.steps.iter().rev().find_map(|step| step.question.as_ref()).unwrap();
    let choices: Vec<String> = question.choices.iter().map(text::lesson::remark).collect();
    assert_eq!(choices, ["leg 1", "leg 3", "the wall", "nothing"]);
}

#[test]
fn the_patterns_lesson_is_short_and_slides_by_hand_before_it_builds_the_table() {
    let lesson = default_of(Problem::Pattern);
    assert!(lesson.steps.len() <= 106, "{}", lesson.steps.len());
    let chapters: Vec<Chapter> = lesson.chapters().map(|(chapter, _)| chapter).collect();
    assert_eq!(chapters[1..4], [Chapter::StartOver, Chapter::Slide, Chapter::Table]);

    let mut questions = lesson.steps.iter().filter_map(|step| step.question.as_ref());
    let question = questions.find(|question| !question.slides.is_empty()).unwrap();
    let all_agree = |step: &Step| matches!(&step.state, MethodState::Strip(it) if it.compared.iter().all(|pair| pair.1));
    assert_eq!(question.slides.iter().position(all_agree), Some(question.right));
}

#[test]
fn kmp_wins_its_race_tenfold() {
    let [slow, fast] = default_of(Problem::Pattern).steps.last().unwrap().lanes;
    assert!(slow.work >= 10 * fast.work, "{slow:?} {fast:?}");
}

#[test]
fn a_step_keeps_the_number_that_it_was_released_with() {
    let lesson = default_of(Problem::Pattern);
    let remark = |number| lesson.steps[lesson.place_of(number) as usize].remark.0;
    assert_eq!([0, 14, 213].map(remark), ["spell-start", "ask-turn", "race-largest"]);
    for (place, step) in (0..).zip(&lesson.steps) {
        assert_eq!(lesson.place_of(step.number), place);
    }
}
