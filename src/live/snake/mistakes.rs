//! Wrong versions of the snake's preparation and systems.

use bevy_ecs::prelude::*;
use std::collections::HashSet;

use super::{
    Cast, Ending, Head, Hit, Leg, Obstacle, SnakeScript,
    rules::{Body, SnakeRules, TheHead, cast_against, plan_leg, report_ending_at},
};
use crate::{
    case::{
        geometry::{Point, Side},
        snake::Turn,
    },
    live::{Clock, Journal, Mistake, Mistakes, Refusal},
};

/// The mistake remembers cells one by one, which is only possible on a board this small.
const MAX_KEYED_HALF_SIDE: u32 = 1_000;

pub fn misread(mut script: SnakeScript) -> Result<SnakeScript, Refusal> {
    for mistake in script.mistakes.iter() {
        match mistake {
            Mistake::OneDigitTime => script.turns = script.turns.iter().map(first_digit).collect(),
            Mistake::StartNotBody => script.tail = Point::new(1, 0),
            Mistake::JoinedKey if script.half_side > MAX_KEYED_HALF_SIDE => {
                return Err(Refusal::BoardTooWideForKeys { limit: MAX_KEYED_HALF_SIDE });
            }
            _ => {}
        }
    }
    Ok(script)
}

pub fn rules_with(mistakes: Mistakes) -> SnakeRules {
    let mut rules = SnakeRules::correct();
    for mistake in mistakes.iter() {
        match mistake {
            Mistake::NoFinalLeg => rules.plan = (plan_leg, stop_at_last_turn).chain(),
            Mistake::CrossingsOnly => rules.cast = cast_against_crossings.into_configs(),
            Mistake::JoinedKey => rules.cast = cast_against_joined_keys.into_configs(),
            Mistake::FirstHitFound => rules.pick = pick_oldest_hit.into_configs(),
            Mistake::HeadOnFarEnd => rules.cast = cast_against_far_ends.into_configs(),
            Mistake::FinalLegSkipsBody => {
                rules.cast = (rules.cast, forget_body_on_final_leg).chain()
            }
            Mistake::EdgeIsWall => rules.plan = (rules.plan, stop_at_edge).chain(),
            Mistake::LastSecondLost => rules.report = report_second_before.into_configs(),
            Mistake::Time32Bit => rules.report = report_wrapped_ending.into_configs(),
            _ => {}
        }
    }
    rules
}

/// Reads only the first digit of a time. After a longer time, the character in the letter's place
/// is never an `L`.
fn first_digit(turn: &Turn) -> Turn {
    match turn.seconds.ilog10() {
        0 => *turn,
        more => Turn { seconds: turn.seconds / 10_u32.pow(more), side: Side::Right },
    }
}

fn stop_at_last_turn(mut head: TheHead, script: Res<SnakeScript>) {
    if head.0.leg as usize == script.turns.len() {
        head.0.ending = Some(Ending::Stopped);
        *head.1 = Cast::default();
    }
}

fn cast_against_crossings(head: TheHead, body: Body) {
    let horizontal = head.0.heading.is_horizontal();
    cast_against(head, body.iter().filter(|leg| leg.heading.is_horizontal() != horizontal));
}

/// A parallel leg counts only if the head would get to its far end.
fn cast_against_far_ends(head: TheHead, body: Body) {
    let (way, limit) =
        (head.0.heading, head.0.heading.along(head.0.cell) + i64::from(head.1.reach));
    let is_crossing = |leg: &Leg| leg.heading.is_horizontal() != way.is_horizontal();
    cast_against(
        head,
        body.iter()
            .filter(|leg| is_crossing(leg) || way.along(leg.from).max(way.along(leg.to)) <= limit),
    );
}

fn forget_body_on_final_leg(mut head: TheHead, script: Res<SnakeScript>) {
    if head.0.leg as usize == script.turns.len() {
        head.1.candidates.retain(|hit| hit.obstacle == Obstacle::Wall);
    }
}

fn stop_at_edge(mut head: TheHead, script: Res<SnakeScript>) {
    let distance = (i64::from(script.half_side) - head.0.heading.along(head.0.cell)) as u32;
    if head.1.reach >= distance {
        (head.1.reach, head.1.candidates) =
            (distance, vec![Hit { distance, obstacle: Obstacle::Wall }]);
    }
}

fn report_second_before(
    head: Single<&Head>,
    mut clock: ResMut<Clock>,
    mut journal: ResMut<Journal>,
) {
    report_ending_at(clock.step as i64 - 1, &head, &mut clock, &mut journal);
}

fn cast_against_joined_keys(
    head: TheHead,
    script: Res<SnakeScript>,
    mut seen: Local<HashSet<u32>>,
) {
    let (head, mut cast) = head.into_inner();
    // A cell's key is the digits of both its numbers, behind a 1 that keeps a leading zero.
    let key = |cell: Point| {
        let shifted = [cell.x, cell.y].map(|value| script.half_side.wrapping_add_signed(value));
        shifted.iter().fold(1, |key, &part| key * 10_u32.pow(part.max(1).ilog10() + 1) + part)
    };
    if head.leg == 0 {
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
