//! What happens in a case, in words that a wrong program's failures may have in common.

use std::sync::Arc;

use bevy_ecs::world::World;

use crate::{
    case::{
        ArduinoCase, Case, PatternCase, SnakeCase,
        arduino::Move,
        geometry::{Heading, Point},
        pattern::{Pass, Placement},
    },
    live::{
        Event, Happening, Journal, Mistakes, Moment, Script, Simulation,
        arduino::{self, Catch},
        pattern::{self, Reverse},
        snake::{self, Obstacle},
    },
    platform::tasks,
};

/// How many of the right answers are looked at, to tell what is special about the wrong ones.
const SAMPLE: usize = 300;

/// A case that the program finished, and what it printed.
#[derive(Clone)]
pub struct Answered {
    pub case: Arc<Case>,
    pub actual: String,
    pub right: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fact {
    Survives,
    Caught,
    WalksIntoRobot,
    FatalStay,
    MovesLeft,
    LastMove,
    Explosion,
    PileOfThree,
    OneRow,
    OneColumn,
    NotSquare,
    FullSize,

    Wall,
    Body,
    HeadOn,
    RunsOverLeg,
    StartCell,
    SeveralAhead,
    Moving(Heading),
    FinalLeg,
    TurnsLeft,
    TurnsIntoWall,
    DiesAtTurn,
    NoTurns,
    LongTime,
    Past32Bits,

    NoMatch,
    ForwardMatch,
    ReversedMatch,
    Overlap,
    AtStart,
    AtEnd,
    NearMiss,
    SpareEnd,
    ExactEnd,
    Symmetric,
    CornerTrigger,
    LongerTrigger,
    LongSegments,
}

use Fact::*;

/// What happens in a case under the correct rules. The facts always come in the same order.
pub fn facts(case: &Case) -> Vec<Fact> {
    let Ok(script) = Script::prepare(case, Mistakes::NONE) else { return Vec::new() };
    let mut world = World::new();
    let mut simulation = Simulation::start(&mut world, script, Journal::recording());
    simulation.seek(&mut world, u64::MAX);
    let end = simulation.moment(&mut world);
    let events = &world.resource::<Journal>().events;
    let all = match (case, &end) {
        (Case::Arduino(case), Some(Moment::Arduino(end))) => of_chase(case, end, events),
        (Case::Snake(case), Some(Moment::Snake(end))) => of_crawl(case, end),
        (Case::Pattern(case), Some(Moment::Pattern(end))) => of_search(case, end, events),
        _ => Vec::new(),
    };
    all.into_iter().filter_map(|(name, holds)| if holds { Some(name) } else { None }).collect()
}

fn of_chase(
    case: &ArduinoCase,
    end: &arduino::ArduinoMoment,
    events: &[Event],
) -> Vec<(Fact, bool)> {
    let piles = events.iter().filter_map(|event| match event.happening {
        Happening::Exploded { largest, .. } => Some(largest),
        _ => None,
    });
    let (pile, caught, board) = (piles.max().unwrap_or(0), end.caught.is_some(), &case.board);
    vec![
        (Survives, !caught),
        (Caught, caught),
        (WalksIntoRobot, end.caught == Some(Catch::WalkedIntoRobot)),
        (FatalStay, caught && end.last_move == Some(Move::STAY)),
        (MovesLeft, end.turn < end.turns),
        (LastMove, caught && end.turn == end.turns),
        (Explosion, pile >= 2),
        (PileOfThree, pile >= 3),
        (OneRow, board.rows == 1),
        (OneColumn, board.cols == 1),
        (NotSquare, board.rows != board.cols),
        (FullSize, board.rows.max(board.cols) == 100),
    ]
}

/// The leg that the head meets head-on as it dies. At a corner, it hits another leg's side as well.
pub(super) fn head_on_leg(end: &snake::SnakeMoment) -> Option<u32> {
    let distance = end.cast.hit?.distance;
    end.cast.candidates.iter().find_map(|hit| match hit.obstacle {
        Obstacle::Leg(leg) if hit.distance == distance && leg % 2 == end.leg % 2 => Some(leg),
        _ => None,
    })
}

fn of_crawl(case: &SnakeCase, end: &snake::SnakeMoment) -> Vec<(Fact, bool)> {
    let distance = end.cast.hit.map_or(0, |hit| hit.distance);
    let legs = end.cast.candidates.iter().filter_map(|hit| match hit.obstacle {
        Obstacle::Leg(leg) => Some((leg, hit.distance)),
        _ => None,
    });
    let head_on = head_on_leg(end);
    let (wall, turn) = (legs.clone().next().is_none(), case.turns.get(end.leg as usize));
    vec![
        (Wall, wall),
        (Body, !wall),
        (HeadOn, head_on.is_some()),
        (
            RunsOverLeg,
            head_on.is_some_and(|leg| end.cast.reach - distance > case.turns[leg as usize].seconds),
        ),
        (StartCell, end.head == Point::ORIGIN),
        (SeveralAhead, legs.clone().any(|(_, at)| at > distance)),
        (Moving(end.heading), true),
        (FinalLeg, turn.is_none()),
        (TurnsLeft, turn.is_some()),
        (TurnsIntoWall, wall && distance == 1 && end.leg > 0),
        (DiesAtTurn, turn.is_some_and(|turn| turn.seconds == distance)),
        (NoTurns, case.turns.is_empty()),
        (LongTime, case.turns.iter().take(end.leg as usize + 1).any(|turn| turn.seconds >= 10)),
        (Past32Bits, end.second > i32::MAX as u64),
    ]
}

fn of_search(
    case: &PatternCase,
    end: &pattern::PatternMoment,
    events: &[Event],
) -> Vec<(Fact, bool)> {
    let matches: Vec<Placement> = events.iter().filter_map(Event::matched).collect();
    let (snake, last) = (&case.snake, case.trigger.len() - 2);
    let length = |shape: &[Point], segment: usize| shape[segment].distance(shape[segment + 1]);
    let spare = |at: &Placement| {
        let needs = if at.pass == Pass::Forward { [0, last] } else { [last, 0] };
        [0, 1].map(|end| {
            length(snake, at.segment as usize + end * last) > length(&case.trigger, needs[end])
        })
    };
    let overlap = |pair: &[Placement]| {
        pair[0].pass == pair[1].pass && ((pair[1].segment - pair[0].segment) as usize) < last
    };
    vec![
        (NoMatch, matches.is_empty()),
        (ForwardMatch, matches.iter().any(|at| at.pass == Pass::Forward)),
        (ReversedMatch, matches.iter().any(|at| at.pass == Pass::Reversed)),
        (Overlap, matches.windows(2).any(overlap)),
        (AtStart, matches.iter().any(|at| at.segment == 0)),
        (AtEnd, matches.iter().any(|at| at.segment as usize + last + 2 == snake.len())),
        (NearMiss, events.iter().any(|event| matches!(event.happening, Happening::NearMiss(_)))),
        (SpareEnd, matches.iter().any(|at| spare(at).contains(&true))),
        (ExactEnd, matches.iter().any(|at| spare(at).contains(&false))),
        (Symmetric, end.reverse == Reverse::Same),
        (CornerTrigger, last == 1),
        (LongerTrigger, case.trigger.len() > snake.len()),
        (LongSegments, snake.windows(2).any(|ends| ends[0].distance(ends[1]) > 46_340)),
    ]
}

/// Up to three facts that hold for every wrongly answered case. Each must rule out a good part of
/// the rightly answered cases that the earlier facts let through.
pub async fn shared_by_failures(answers: &[Answered]) -> Vec<Fact> {
    let mut wrong = answers.iter().filter(|it| !it.right).map(|it| facts(&it.case));
    let Some(mut shared) = wrong.next() else { return Vec::new() };
    while !shared.is_empty()
        && let Some(next) = wrong.next()
    {
        shared.retain(|name| next.contains(name));
        tasks::pause().await;
    }
    let mut right = Vec::new();
    for answered in answers.iter().filter(|it| it.right).take(SAMPLE) {
        right.push(facts(&answered.case));
        tasks::pause().await;
    }
    let mut telling = Vec::new();
    while telling.len() < 3 {
        let count = |name: &Fact| right.iter().filter(|facts| facts.contains(name)).count();
        let Some(best) =
            shared.iter().copied().min_by_key(count).filter(|it| 10 * count(it) < 8 * right.len())
        else {
            break;
        };
        right.retain(|facts| facts.contains(&best));
        telling.push(best);
    }
    telling
}
