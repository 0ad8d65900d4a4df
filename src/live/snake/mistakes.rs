//! Wrong versions of the snake's preparation and systems.

use bevy_ecs::prelude::*;
use std::collections::HashSet;

use super::{
    Cast, Ending, Growing, Head, Hit, Leg, Obstacle, SnakeScript,
    rules::{Preparation, SnakeRules, cast_against, report_ending_at, stop_at_line},
};
use crate::{
    case::{
        SnakeCase,
        geometry::{Point, Side},
        snake::Turn,
    },
    live::{
        Clock, Journal, Mistake, Mistakes, Refusal,
        chain::{function, system},
    },
};

/// The mistake remembers cells one by one, which is only possible on a board this small.
const MAX_KEYED_HALF_SIDE: u32 = 1_000;

pub fn check_size(case: &SnakeCase, mistakes: Mistakes) -> Result<(), Refusal> {
    if mistakes.contains(Mistake::JoinedKey) && case.half_side > MAX_KEYED_HALF_SIDE {
        return Err(Refusal::BoardTooWideForKeys { limit: MAX_KEYED_HALF_SIDE });
    }
    Ok(())
}

pub fn preparation_with(mistakes: Mistakes) -> Preparation {
    let mut preparation = Preparation::CORRECT;
    for mistake in mistakes.iter() {
        match mistake {
            Mistake::OneDigitTime => preparation.read = function!(read_first_digit),
            Mistake::StartNotBody => preparation.tail = function!(start_body_late),
            _ => {}
        }
    }
    preparation
}

pub fn rules_with(mistakes: Mistakes) -> SnakeRules {
    let mut rules = SnakeRules::correct();
    for mistake in mistakes.iter() {
        match mistake {
            Mistake::NoFinalLeg => rules.plan = system(stop_at_last_turn),
            Mistake::CrossingsOnly => rules.cast = system(cast_against_crossings),
            Mistake::JoinedKey => rules.cast = system(cast_against_joined_keys),
            Mistake::FirstHitFound => rules.pick = system(pick_oldest_hit),
            Mistake::HeadOnFarEnd => rules.cast = system(cast_against_far_ends),
            Mistake::FinalLegSkipsBody => rules.choose = system(choose_none_at_end),
            Mistake::EdgeIsWall => rules.wall = system(cast_against_edge),
            Mistake::LastSecondLost => rules.report = system(report_second_before),
            Mistake::Time32Bit => rules.report = system(report_wrapped_ending),
            _ => {}
        }
    }
    rules
}

/// Reads only the first digit of a time. After a longer time, the character in the letter's place
/// is never an `L`.
fn read_first_digit(turn: &Turn) -> Turn {
    match turn.seconds.ilog10() {
        0 => *turn,
        more => Turn { seconds: turn.seconds / 10_u32.pow(more), side: Side::Right },
    }
}

/// The body begins with the cell that the head enters first.
fn start_body_late() -> Point {
    Point::new(1, 0)
}

/// A leg lasts until the next turn. After the last turn, the count stops.
fn stop_at_last_turn(head: Single<(&mut Head, &mut Cast)>, script: Res<SnakeScript>) {
    let (mut head, mut cast) = head.into_inner();
    *cast = Cast::default();
    match script.turns.get(head.turns as usize) {
        Some(turn) => cast.reach = turn.seconds,
        None => head.ending = Some(Ending::Stopped),
    }
}

fn cast_against_crossings(
    head: Single<(&mut Head, &mut Cast)>,
    body: Query<&Leg, Without<Growing>>,
) {
    let horizontal = head.0.heading.is_horizontal();
    cast_against(head, body.iter().filter(|leg| leg.heading.is_horizontal() != horizontal));
}

/// A parallel leg counts only if the head would get to its far end.
fn cast_against_far_ends(
    head: Single<(&mut Head, &mut Cast)>,
    body: Query<&Leg, Without<Growing>>,
) {
    let (way, limit) =
        (head.0.heading, head.0.heading.along(head.0.cell) + i64::from(head.1.reach));
    let is_crossing = |leg: &Leg| leg.heading.is_horizontal() != way.is_horizontal();
    cast_against(
        head,
        body.iter()
            .filter(|leg| is_crossing(leg) || way.along(leg.from).max(way.along(leg.to)) <= limit),
    );
}

/// After the last turn, no leg is checked.
fn choose_none_at_end(head: Single<(&mut Head, &mut Cast)>, script: Res<SnakeScript>) {
    let (head, mut cast) = head.into_inner();
    let is_final = head.turns as usize == script.turns.len();
    cast.older_legs = if is_final { 0 } else { head.turns };
}

/// The head dies in the last cell inside the board.
fn cast_against_edge(head: Single<(&mut Head, &mut Cast)>, script: Res<SnakeScript>) {
    stop_at_line(head, i64::from(script.half_side));
}

fn report_second_before(
    head: Single<&Head>,
    mut clock: ResMut<Clock>,
    mut journal: ResMut<Journal>,
) {
    report_ending_at(clock.step as i64 - 1, &head, &mut clock, &mut journal);
}

fn cast_against_joined_keys(
    head: Single<(&mut Head, &mut Cast)>,
    script: Res<SnakeScript>,
    mut seen: Local<HashSet<u32>>,
) {
    let (head, mut cast) = head.into_inner();
    // A cell's key is the digits of both its numbers, behind a 1 that keeps a leading zero.
    let key = |cell: Point| {
        let shifted = [cell.x, cell.y].map(|value| script.half_side.wrapping_add_signed(value));
        shifted.iter().fold(1, |key, &part| key * 10_u32.pow(part.max(1).ilog10() + 1) + part)
    };
    if head.turns == 0 {
        seen.clear();
        if script.tail == head.cell {
            seen.insert(key(head.cell));
        }
    }
    let on_board = cast.reach - cast.candidates.len() as u32;
    let hit = (1..=on_board).find(|&cells| !seen.insert(key(head.cell.ahead(head.heading, cells))));
    cast.candidates.extend(hit.map(|distance| Hit { distance, obstacle: Obstacle::Remembered }));
}

fn pick_oldest_hit(mut cast: Single<&mut Cast>) {
    cast.hit = cast.candidates.iter().copied().min_by_key(|hit| hit.obstacle);
}

fn report_wrapped_ending(
    head: Single<&Head>,
    mut clock: ResMut<Clock>,
    mut journal: ResMut<Journal>,
) {
    report_ending_at((clock.step as i32).into(), &head, &mut clock, &mut journal);
}
