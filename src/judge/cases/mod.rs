//! The inputs that a program is tried on. All are valid under the judge's limits.

mod edges;
pub mod folder;
pub mod random;
mod words;

use std::collections::HashSet;

use rand::SeedableRng;

use super::facts::{Fact, facts};
use crate::{
    case::{Case, Outcome, Problem},
    gallery::Example,
    generate::{Generator, Random, Size},
    platform::tasks,
    solver,
    validate::validate,
};
pub use edges::edges;

/// Small random cases are drawn from a pool this large.
const POOL: usize = 3_000;

pub fn bundled(problem: Problem) -> impl Iterator<Item = Case> {
    Example::of(problem).filter_map(|example| example.input.parse().ok())
}

/// A pool of small cases, split into the directed ones and the rest.
///
/// A slow runtime gets only a few hundred runs, so each must show something new. First come the
/// cases that bring two facts together for the first time, such as a head-on hit and a direction;
/// then those with a new combination of all their facts.
pub async fn small(problem: Problem) -> (Vec<Case>, Vec<Case>) {
    let mut random = Random::seed_from_u64(0);
    let mut pairs: HashSet<(Fact, Fact)> = HashSet::new();
    let (mut combinations, [mut first, mut second, mut rest]) =
        (HashSet::new(), [const { Vec::new() }; 3]);
    for case in std::iter::repeat_with(|| random::case(problem, &mut random)).take(POOL) {
        tasks::pause().await;
        let (facts, known) = (facts(&case), pairs.len());
        pairs.extend(facts.iter().flat_map(|&a| facts.iter().map(move |&b| (a, b))));
        match (pairs.len() > known, combinations.insert(facts)) {
            (true, _) => first.push(case),
            (_, true) => second.push(case),
            _ => rest.push(case),
        }
    }
    first.append(&mut second);
    (first, rest)
}

/// Small cases that the pool does not have.
pub fn endless(problem: Problem) -> impl Iterator<Item = Case> {
    let mut random = Random::seed_from_u64(2);
    std::iter::repeat_with(move || random::case(problem, &mut random))
}

pub fn medium(problem: Problem) -> impl Iterator<Item = Case> {
    (1..=12).flat_map(move |seed| {
        Generator::of(problem).map(move |shape| shape.generate(Size::Medium, seed))
    })
}

/// Each shape at a middle size, which a slow runtime may not have reached, and at the largest.
pub fn largest(problem: Problem) -> impl Iterator<Item = Case> {
    [Size::Medium, Size::Max]
        .into_iter()
        .flat_map(move |size| Generator::of(problem).map(move |it| it.generate(size, 0)))
        .chain((problem == Problem::Pattern).then(edges::longest_trigger))
}

/// True if a slow method would take long on the case.
pub fn is_heavy(case: &Case) -> bool {
    match case {
        Case::Arduino(case) => case.board.robot_count() > 1_500,
        Case::Snake(snake) => {
            snake.half_side > 1_000
                || matches!(solver::solve(case), Ok(Outcome::Seconds(100_000..)))
        }
        Case::Pattern(case) => {
            let far = case
                .snake
                .iter()
                .chain(case.trigger.iter())
                .any(|at| at.x.abs().max(at.y.abs()) > 10_000);
            far || case.snake.len() + case.trigger.len() > 3_000
        }
    }
}

/// True if the live simulation gets through the case at once.
pub fn is_small(case: &Case) -> bool {
    bulk(case).0 <= 500
}

/// True if the judge could have this case. The judge's own cases always have moves, and all of them
/// stay on the board.
pub fn is_fair(case: &Case) -> bool {
    !matches!(case, Case::Arduino(case) if !case.is_playable()) && validate(case).is_empty()
}

/// Orders cases from simple to large: by their structure, then by their numbers.
pub fn bulk(case: &Case) -> (usize, u64) {
    match case {
        Case::Arduino(case) => {
            let (board, strides) =
                (&case.board, case.moves.iter().filter(|it| it.digit() != 5).count());
            let size = (board.rows * board.cols + board.rows) as usize
                + board.robot_count()
                + case.moves.len();
            (size, strides as u64)
        }
        Case::Snake(case) => (
            case.turns.len(),
            case.turns.iter().map(|turn| turn.seconds).chain([case.half_side]).map(u64::from).sum(),
        ),
        Case::Pattern(case) => {
            let points = case.snake.iter().chain(case.trigger.iter());
            let sum = points.map(|at| u64::from(at.x.unsigned_abs() + at.y.unsigned_abs())).sum();
            (case.snake.len() + case.trigger.len(), sum)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::case::geometry::Heading;

    #[test]
    fn every_case_is_one_that_the_judge_could_hold() {
        for problem in Problem::ALL {
            let (directed, random) = tasks::at_once(small(problem));
            for case in bundled(problem)
                .chain(edges(problem))
                .chain(directed)
                .chain(random)
                .chain([edges::longest_trigger()])
            {
                assert!(is_fair(&case) && case.to_string().parse() == Ok(case.clone()), "{case}");
            }
        }
    }

    #[test]
    fn the_first_directed_snakes_meet_each_rule_in_every_direction() {
        let seen: Vec<_> =
            tasks::at_once(small(Problem::Snake)).0[..100].iter().map(facts).collect();
        for rule in
            [Fact::HeadOn, Fact::RunsOverLeg, Fact::SeveralAhead, Fact::Wall, Fact::TurnsIntoWall]
        {
            for way in Heading::ALL.map(Fact::Moving) {
                assert!(
                    seen.iter().any(|it| it.contains(&rule) && it.contains(&way)),
                    "{rule:?} {way:?}"
                );
            }
        }
    }
}
