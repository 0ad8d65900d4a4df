//! Finds a case one small change away from a failing one, which the program gets right.

use super::{JudgeError, JudgeStep, Verdict, cases, session::Session, trial::Trial};
use crate::case::{
    ArduinoCase, Case, PatternCase, SnakeCase,
    arduino::Move,
    geometry::{Heading, Point, Side},
    pattern::Role,
    snake::Turn,
};

const MAX_RUNS: usize = 60;

/// In a case with more items than this, the user would not see a single change.
const MAX_BULK: usize = 200;

pub async fn find(session: &Session<'_>, failure: &Trial) -> Result<Option<Trial>, JudgeError> {
    let changed: Vec<Case> = match &*failure.case {
        case if cases::bulk(case).0 > MAX_BULK => return Ok(None),
        Case::Arduino(case) => of_game(case).map(Case::Arduino).collect(),
        Case::Snake(case) => of_snake(case).map(Case::Snake).collect(),
        Case::Pattern(case) => of_shapes(case).map(Case::Pattern).collect(),
    };
    // The case is written and read back, because only the reader refuses a zero, or a point that is
    // not a corner.
    let is_case =
        |case: &Case| *case != *failure.case && case.to_string().parse().as_ref() == Ok(case);
    let changed: Vec<Case> = changed
        .into_iter()
        .filter(|case| is_case(case) && cases::is_fair(case))
        .take(MAX_RUNS)
        .collect();
    for batch in changed.chunks(2 * session.workers) {
        session.enter(JudgeStep::Shrinking, 0.9);
        let patience = session.patience() + failure.time * 2;
        let run = async |(index, case): (usize, &Case)| {
            Ok(session.run(case.clone().into(), Some(patience)).await?.map(|trial| (index, trial)))
        };
        let trials =
            session.on_all_cores(batch.iter().enumerate(), run).await?.into_iter().flatten();
        if let Some((_, right)) =
            trials.filter(|(_, it)| it.verdict == Verdict::Accepted).min_by_key(|it| it.0)
        {
            return Ok(Some(right));
        }
    }
    Ok(None)
}

/// A copy of `original` with one thing changed.
fn with<T: Clone>(original: &T, change: impl FnOnce(&mut T)) -> T {
    let mut copy = original.clone();
    change(&mut copy);
    copy
}

/// Changed games. Changes to the last moves come first, because they leave most of the game as it
/// was.
fn of_game(case: &ArduinoCase) -> impl Iterator<Item = ArduinoCase> {
    let turns = (0..case.moves.len()).rev().take(2);
    let moved = turns
        .flat_map(move |turn| Move::all().map(move |step| with(case, |it| it.moves[turn] = step)));
    let empty =
        case.board.cells().filter(|&cell| cell != case.board.player && !case.board.has_robot(cell));
    let toggled = case
        .board
        .robots()
        .chain(empty)
        .map(|cell| with(case, |it| it.board.set_robot(cell, !case.board.has_robot(cell))));
    moved.chain([with(case, |it| _ = it.moves.pop())]).chain(toggled)
}

fn of_snake(case: &SnakeCase) -> impl Iterator<Item = SnakeCase> {
    let turns = || (0..case.turns.len()).rev();
    let retimed = turns().flat_map(move |turn| {
        [1, -1].map(|by| {
            with(case, |it| {
                it.turns[turn].seconds = it.turns[turn].seconds.saturating_add_signed(by)
            })
        })
    });
    let flipped = turns()
        .flat_map(move |turn| Side::BOTH.map(|side| with(case, |it| it.turns[turn].side = side)));
    let resized =
        [1, -1].map(|by| with(case, |it| it.half_side = it.half_side.saturating_add_signed(by)));
    let longer = [1, 2, 3].into_iter().flat_map(|seconds| {
        Side::BOTH.map(|side| with(case, |it| it.turns.push(Turn { seconds, side })))
    });
    retimed.chain(flipped).chain(resized).chain([with(case, |it| _ = it.turns.pop())]).chain(longer)
}

/// Changed shapes, in which an end moves by a cell, a segment moves sideways, or an end is cut off.
fn of_shapes(case: &PatternCase) -> impl Iterator<Item = PatternCase> {
    [Role::Trigger, Role::Snake].into_iter().flat_map(move |role| {
        let (points, last) = (case.shape(role).to_vec(), case.shape(role).len() - 1);
        let parts =
            [0..=0, last..=last].into_iter().chain((0..last).map(|first| first..=first + 1));
        let mut all: Vec<Vec<Point>> = parts
            .flat_map(|part| {
                Heading::ALL.map(|way| {
                    with(&points, |it| {
                        for at in it[part.clone()].iter_mut() {
                            *at = at.ahead(way, 1);
                        }
                    })
                })
            })
            .collect();
        all.extend([points[1..].to_vec(), points[..last].to_vec()]);
        all.into_iter().map(move |points| match role {
            Role::Snake => PatternCase::new(points, case.trigger.to_vec()),
            Role::Trigger => PatternCase::new(case.snake.to_vec(), points),
        })
    })
}
