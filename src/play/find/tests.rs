use super::{
    misfit::{Misfit, MisfitReason, mirror_placements},
    stencil::Stencil,
    *,
};
use crate::{
    case::Case,
    case::Problem,
    platform::tasks::at_once,
    play::{
        level::LevelId,
        puzzle::{Puzzle, tests::two_years},
    },
    solver::pattern::placements,
    testing::oracle,
    validate::validate,
};

fn case(level: LevelId) -> PatternCase {
    let Case::Pattern(case) = at_once(level.case(Problem::Pattern)) else { panic!("{level:?}") };
    case
}

fn named(name: &str) -> PatternCase {
    let number = (1..=Puzzle::Find.count())
        .find(|&number| Puzzle::Find.level_key(number) == format!("find-{name}"));
    case(LevelId::Campaign(number.unwrap()))
}

/// Every stencil that a player can hold.
fn stencils(case: &PatternCase) -> Vec<Stencil> {
    let ([low, high], mut all) = (reach(case), Vec::new());
    for x in low.x..=high.x {
        for y in low.y..=high.y {
            all.extend(
                (0..4).map(|quarter_turns| Stencil { centre: Point::new(x, y), quarter_turns }),
            );
        }
    }
    all
}

/// Checks that the case is valid, and that the player can reach each of its places. Returns their
/// number.
fn prove(level: LevelId) -> usize {
    let case = case(level);
    let (whole, [low, high]) = (Case::Pattern(case.clone()), reach(&case));
    for placement in placements(&case) {
        let points = points_of(&case, placement);
        assert_eq!(overlap(&points, &case.snake), steps(&points).len(), "{level:?}");
        let Point { x, y } = Stencil::over(&case.trigger, &points).unwrap().centre;
        assert!((low.x..=high.x).contains(&x) && (low.y..=high.y).contains(&y), "{level:?}");
    }
    let count = placements(&case).count();
    assert!(validate(&whole).is_empty() && count >= 2, "{level:?}");
    assert_eq!(oracle::answer(&whole), format!("{count}\n"), "{level:?}");
    count
}

#[test]
fn on_each_level_the_stencil_lies_wholly_on_the_snake_at_the_placements_and_nowhere_else() {
    for level in (1..=Puzzle::Find.count()).map(LevelId::Campaign) {
        let (case, mut fitting) = (case(level), Vec::<Vec<Point>>::new());
        for points in stencils(&case).iter().map(|stencil| stencil.points(&case.trigger)) {
            let fits = overlap(&points, &case.snake) == steps(&points).len();
            if fits && !fitting.iter().any(|known| are_same(known, &points)) {
                fitting.push(points);
            }
        }
        assert_eq!(fitting.len(), prove(level), "{level:?}");
    }
}

#[test]
fn two_years_of_dailies_are_valid_and_their_snakes_grow_through_the_week() {
    let mut corners_by_weekday = [0; 7];
    for (index, level) in two_years().map(LevelId::Daily).enumerate() {
        prove(level);
        corners_by_weekday[index % 7] += case(level).snake.len();
    }
    assert!(corners_by_weekday.is_sorted(), "{corners_by_weekday:?}");
}

/// The reasons of the wrong tries that have most of the stencil on the snake.
fn reasons(case: &PatternCase) -> Vec<MisfitReason> {
    let mut reasons = Vec::new();
    for points in stencils(case).iter().map(|stencil| stencil.points(&case.trigger)) {
        let (covered, all) = (overlap(&points, &case.snake), steps(&points).len());
        if covered < all && 2 * covered > all {
            reasons.push(Misfit::of(case, &points).reason);
        }
    }
    reasons
}

#[test]
fn each_level_has_the_trap_that_it_is_named_after() {
    let places = |name| Vec::from_iter(placements(&named(name)));
    let rotations = |name| {
        let case = named(name);
        let stencil =
            |placement| Stencil::over(&case.trigger, &points_of(&case, placement)).unwrap();
        Vec::from_iter(placements(&case).map(|placement| stencil(placement).quarter_turns))
    };
    assert_eq!(rotations("slide"), [0, 0]);
    assert!(rotations("rotate").iter().any(|&turns| turns != 0));

    let long_ends = named("long-ends");
    for placement in placements(&long_ends) {
        assert!(!long_ends.snake.contains(&points_of(&long_ends, placement)[0]));
    }
    let has_reason =
        |name, is_it: fn(&MisfitReason) -> bool| reasons(&named(name)).iter().any(is_it);
    assert!(has_reason("short-end", |it| matches!(it, MisfitReason::ShortEnd { .. })));
    assert!(has_reason("inner-length", |it| matches!(it, MisfitReason::InnerLength { .. })));
    assert!(has_reason("mirror", |it| *it == MisfitReason::Mirrored));
    assert_eq!(mirror_placements(&named("mirror-hall")).len(), 3);
    assert!(places("other-way").iter().any(|it| it.pass == Pass::Reversed));

    let has_two_apart = |name, segments: u32| {
        let all = places(name);
        all.iter().any(|a| all.iter().any(|b| a != b && a.segment + segments == b.segment))
    };
    assert!(has_two_apart("overlap", 2) && has_two_apart("twice", 0));

    let symmetric = named("symmetric").trigger;
    let half_round = Stencil { centre: Point::ORIGIN, quarter_turns: 2 }.points(&symmetric);
    assert_eq!(Stencil::over(&symmetric, &half_round).unwrap().quarter_turns, 0);

    let tips = named("tips");
    let last = (tips.snake.len() - tips.trigger.len()) as u32;
    assert!([0, last].iter().all(|&end| places("tips").iter().any(|it| it.segment == end)));
}

#[test]
fn a_wrong_try_says_why() {
    let trigger = [(0, 0), (2, 0), (2, 3), (4, 3)];
    let shape =
        |points: &[(i32, i32)]| Vec::from_iter(points.iter().map(|&(x, y)| Point::new(x, y)));
    for (snake, reason) in [
        ([(0, 0), (2, 0), (2, 3), (3, 3)], MisfitReason::ShortEnd { has: 1, needs: 2 }),
        ([(4, 4), (2, 4), (2, 0), (0, 0)], MisfitReason::InnerLength { has: 4, needs: 3 }),
        ([(4, 0), (2, 0), (2, 3), (0, 3)], MisfitReason::Mirrored),
        ([(0, 0), (2, 0), (2, 3), (0, 3)], MisfitReason::OtherShape),
        ([(0, 0), (1, 0), (1, -3), (0, -3)], MisfitReason::OffSnake),
    ] {
        let case = PatternCase::new(shape(&snake), shape(&trigger));
        assert_eq!(Misfit::of(&case, &case.trigger).reason, reason);
    }
}

#[test]
fn stars_go_by_misses_and_wrong_tries() {
    let results = [(3, 0, 0), (3, 0, 2), (3, 0, 3), (2, 1, 0), (1, 1, 0), (0, 2, 0)];
    assert_eq!(
        results.map(|(found, missed, wrong)| stars(found, missed, wrong)),
        [3, 2, 1, 1, 0, 0]
    );
}

#[test]
fn pointing_at_the_middle_of_a_place_puts_the_stencil_on_it() {
    for case in (1..=Puzzle::Find.count()).map(|number| case(LevelId::Campaign(number))) {
        for points in placements(&case).map(|placement| points_of(&case, placement)) {
            let (stencil, [low, high]) =
                (Stencil::over(&case.trigger, &points).unwrap(), corners(&points));
            for slip in [-0.4, 0.4] {
                let [x, y] =
                    [low.x + high.x, low.y + high.y].map(|sum| f64::from(sum) / 2.0 + slip);
                assert_eq!(stencil.centre_for(&case.trigger, x, y), stencil.centre);
            }
        }
    }
}
