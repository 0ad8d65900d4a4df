//! What really happens in a case, and where a wrong output differs from that.

use bevy_ecs::world::World;

use super::claim::head_at;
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
    pub fn of(case: &Case, output: &str) -> Option<Self> {
        let mut world = World::new();
        let script = Script::prepare(case, Mistakes::NONE).ok()?;
        let mut simulation = Simulation::start(&mut world, script, Journal::recording());
        simulation.seek(&mut world, u64::MAX);
        let end = simulation.moment(&mut world)?;
        let journal = world.resource::<Journal>();
        let number = output
            .strip_suffix('\n')
            .and_then(|it| it.parse::<i64>().ok().filter(|number| number.to_string() == it));
        let parting = match (journal.latest()?.outcome()?, case, number) {
            _ if output.is_empty() => Parting::Nothing,
            (outcome, Case::Arduino(case), _) => {
                of_game(&outcome, &case.board, case.moves.len(), output)
            }
            (Outcome::Seconds(right), Case::Snake(case), Some(given)) => {
                of_crawl(case, right, given)
            }
            (Outcome::Placements(right), _, Some(given @ 0..)) if (given as u64) < right => {
                Parting::TooFew(given)
            }
            (Outcome::Placements(_), _, Some(given @ 0..)) => Parting::TooMany(given),
            _ => Parting::NoAnswer,
        };
        Some(Self { truth: truth(&end, journal), parting })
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
                leg: leg + 1,
                head_on: leg % 2 == end.leg % 2,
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

fn of_crawl(case: &SnakeCase, right: i64, given: i64) -> Parting {
    let turned: i64 = case.turns.iter().map(|turn| i64::from(turn.seconds)).sum();
    match u64::try_from(given).ok().and_then(|second| head_at(case, second)) {
        _ if given == i64::from(right as i32) || given == i64::from(right as u32) => {
            Parting::Wrapped(given)
        }
        _ if given < 0 => Parting::NoAnswer,
        _ if given < right && given == turned && given > 0 => Parting::LastTurn(given),
        Some(cell) if given < right => Parting::StillAlive(given, cell),
        _ if given == leaving_second(case) => Parting::LeavesLater(given),
        _ => Parting::GoesOn(given),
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
