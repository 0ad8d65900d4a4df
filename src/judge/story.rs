//! What really happens in a case, and where a wrong output differs from that.

use std::mem::discriminant;

use bevy_ecs::world::World;

use super::{claim::head_at, facts::head_on_leg};
use crate::{
    case::{
        Board, Case, Outcome, SnakeCase,
        arduino::Cell,
        geometry::{Heading, Point},
        pattern::Pass,
    },
    live::{
        Happening, Journal, Mistakes, Moment, Script, Simulation,
        arduino::Catch,
        pattern::Reverse,
        snake::{Ending, Obstacle},
    },
    solver,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    pub truth: Truth,
    pub parting: Parting,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Truth {
    Caught { how: Catch, turn: u32, cell: Cell },
    Survives { turns: u32, robots: usize, exploded: u32 },
    LeavesBoard { cell: Point, second: u64 },
    HitsLeg { leg: u32, head_on: bool, cell: Point, second: u64 },
    Matches { forward: usize, reversed: usize, near_misses: usize, symmetric: bool },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Parting {
    Nothing,
    /// The output does not have the form of an answer.
    NoAnswer,
    CaughtAt(i64),
    /// The output names a move that the case does not have.
    NoSuchMove(i64),
    BoardThoughCaught,
    BoardThoughCaughtLast,
    /// The first cell that differs, with what was printed there and what should be there.
    Cell(Cell, char, char),
    Wrapped(i64),
    LastTurn(i64),
    StillAlive(i64, Point),
    /// The output is the second at which the head would leave the board if it passed through what
    /// it hit.
    LeavesLater(i64),
    GoesOn(i64),
    TooFew(i64),
    TooMany(i64),
}

impl Story {
    /// `others` are the program's other wrong answers, each with its case. A reading that says why the
    /// output is wrong may fit one case by chance, so it is only told if it fits most of the others.
    pub fn of(case: &Case, output: &str, others: &[(&Case, &str)]) -> Option<Self> {
        let mut world = World::new();
        let script = Script::prepare(case, Mistakes::NONE).ok()?;
        let mut simulation = Simulation::start(&mut world, script, Journal::recording());
        simulation.seek(&mut world, u64::MAX);
        let end = simulation.moment(&mut world)?;
        let mut parting = plain_parting(case, output)?;
        if let Some(own) = reading(case, output) {
            let is_alike = |&&(case, output): &&(&Case, &str)| {
                reading(case, output)
                    .is_some_and(|other| discriminant(&other) == discriminant(&own))
            };
            if 2 * others.iter().filter(is_alike).count() > others.len() {
                parting = own;
            }
        }
        Some(Self { truth: truth(&end, world.resource::<Journal>()), parting })
    }
}

fn number(output: &str) -> Option<i64> {
    let line = output.strip_suffix('\n')?;
    line.parse::<i64>().ok().filter(|number| number.to_string() == line)
}

/// How the output differs from the answer, with no guess at the reason.
fn plain_parting(case: &Case, output: &str) -> Option<Parting> {
    Some(match (solver::solve(case).ok()?, case, number(output)) {
        _ if output.is_empty() => Parting::Nothing,
        (outcome, Case::Arduino(case), _) => {
            of_game(&outcome, &case.board, case.moves.len(), output)
        }
        (Outcome::Seconds(right), Case::Snake(case), Some(given @ 0..)) => {
            match head_at(case, given as u64) {
                Some(cell) if given < right => Parting::StillAlive(given, cell),
                _ => Parting::GoesOn(given),
            }
        }
        (Outcome::Placements(right), _, Some(given @ 0..)) if (given as u64) < right => {
            Parting::TooFew(given)
        }
        (Outcome::Placements(_), _, Some(given @ 0..)) => Parting::TooMany(given),
        _ => Parting::NoAnswer,
    })
}

/// A reason that would give this output.
fn reading(case: &Case, output: &str) -> Option<Parting> {
    match (solver::solve(case).ok()?, case) {
        (Outcome::Caught(turn), Case::Arduino(game))
            if turn as usize == game.moves.len()
                && plain_parting(case, output)? == Parting::BoardThoughCaught =>
        {
            Some(Parting::BoardThoughCaughtLast)
        }
        (Outcome::Seconds(right), Case::Snake(snake)) => {
            reading_of_second(snake, right, number(output)?)
        }
        _ => None,
    }
}

fn truth(end: &Moment, journal: &Journal) -> Truth {
    let happenings = || journal.events.iter().map(|event| event.happening);
    match end {
        Moment::Arduino(end) => match end.caught {
            Some(how) => Truth::Caught { how, turn: end.turn, cell: end.player },
            None => {
                let exploded = happenings()
                    .map(|it| if let Happening::Exploded { robots, .. } = it { robots } else { 0 });
                Truth::Survives { turns: end.turn, robots: end.robots, exploded: exploded.sum() }
            }
        },
        Moment::Snake(end) => match end.ending {
            Some(Ending::Hit(Obstacle::Leg(leg))) => Truth::HitsLeg {
                leg: head_on_leg(end).unwrap_or(leg) + 1,
                head_on: head_on_leg(end).is_some(),
                cell: end.head,
                second: end.second,
            },
            _ => Truth::LeavesBoard { cell: end.head, second: end.second },
        },
        Moment::Pattern(end) => {
            let matches = |pass| {
                happenings()
                    .filter(|it| matches!(it, Happening::Matched(at) if at.pass == pass))
                    .count()
            };
            Truth::Matches {
                forward: matches(Pass::Forward),
                reversed: matches(Pass::Reversed),
                near_misses: happenings().filter(|it| matches!(it, Happening::NearMiss(_))).count(),
                symmetric: end.reverse == Reverse::Same,
            }
        }
    }
}

fn of_game(right: &Outcome, start: &Board, moves: usize, output: &str) -> Parting {
    if let Some(turn) = output.strip_prefix("kraj ").and_then(|it| it.trim_end().parse().ok()) {
        let is_other = *right != Outcome::Caught(turn as u32);
        return match turn {
            _ if !(1..=moves as i64).contains(&turn) => Parting::NoSuchMove(turn),
            _ if is_other => Parting::CaughtAt(turn),
            _ => Parting::NoAnswer,
        };
    }
    let is_row = |row: &str| row.chars().count() == start.cols as usize;
    if output.lines().count() != start.rows as usize || !output.lines().all(is_row) {
        return Parting::NoAnswer;
    }
    let Outcome::Board(board) = right else { return Parting::BoardThoughCaught };
    let signs = |text: &str| text.lines().flat_map(str::chars).collect::<Vec<_>>();
    let mut cells = start.cells().zip(signs(output)).zip(signs(&board.to_string()));
    cells
        .find(|((_, given), right)| given != right)
        .map_or(Parting::NoAnswer, |((cell, given), right)| Parting::Cell(cell, given, right))
}

fn reading_of_second(case: &SnakeCase, right: i64, given: i64) -> Option<Parting> {
    let turned: i64 = case.turns.iter().map(|turn| i64::from(turn.seconds)).sum();
    if given == i64::from(right as i32) || given == i64::from(right as u32) {
        Some(Parting::Wrapped(given))
    } else if given < right && given == turned && given > 0 {
        Some(Parting::LastTurn(given))
    } else if given > right && given == leaving_second(case) {
        Some(Parting::LeavesLater(given))
    } else {
        None
    }
}

/// The second at which the head would leave the board if there were no body.
fn leaving_second(case: &SnakeCase) -> i64 {
    let (mut head, mut heading, mut second) = (Point::ORIGIN, Heading::East, 0);
    let room = |head, heading: Heading| i64::from(case.half_side) + 1 - heading.along(head);
    for turn in &case.turns {
        if room(head, heading) <= turn.seconds.into() {
            break;
        }
        (head, second) = (head.ahead(heading, turn.seconds), second + i64::from(turn.seconds));
        heading = heading.turned(turn.side);
    }
    second + room(head, heading)
}
