//! The crawl, as a chain of systems. One run covers at most one leg, however long.

use bevy_ecs::prelude::*;

use super::{Cast, Ending, Growing, Head, Hit, Leg, Obstacle, SnakeScript};
use crate::{
    case::{
        Checkpoint,
        geometry::{Point, Side},
        snake::Turn,
    },
    live::{
        Clock, Happening, Journal,
        chain::{Chain, NamedFunction, NamedSystem, function, system},
    },
};

/// The steps of the preparation that a mistake can replace.
pub struct Preparation {
    pub read: NamedFunction<fn(&Turn) -> Turn>,
    pub tail: NamedFunction<fn() -> Point>,
}

impl Preparation {
    pub const CORRECT: Self = Self { read: function!(read_turn), tail: function!(start_body) };
}

/// The systems that a mistake can replace.
pub struct SnakeRules {
    pub plan: NamedSystem,
    pub wall: NamedSystem,
    pub choose: NamedSystem,
    pub cast: NamedSystem,
    pub pick: NamedSystem,
    pub report: NamedSystem,
}

impl SnakeRules {
    pub fn correct() -> Self {
        Self {
            plan: system(plan_leg),
            wall: system(cast_against_wall),
            choose: system(choose_legs),
            cast: system(cast_against_legs),
            pick: system(pick_nearest_hit),
            report: system(report_ending),
        }
    }

    pub fn add_to(self, chain: &mut Chain) {
        let starts_leg = |head: Single<&Head>| head.travelled == 0;
        let has_ended = |head: Single<&Head>| head.ending.is_some();
        chain.always(system(crawl));
        chain.when(is_at_corner, [system(turn_at_corner)]);
        chain.when(starts_leg, [self.plan, self.wall, self.choose, self.cast, self.pick]);
        chain.when(has_ended, [self.report]);
    }
}

/// A turn's time is taken whole, however many digits it has.
fn read_turn(turn: &Turn) -> Turn {
    Turn { seconds: turn.seconds, side: turn.side }
}

/// The start cell is the first cell of the body.
fn start_body() -> Point {
    Point::ORIGIN
}

fn crawl(
    head: Single<(&mut Head, &mut Cast)>,
    mut leg: Single<&mut Leg, With<Growing>>,
    mut clock: ResMut<Clock>,
) {
    let (mut head, cast) = head.into_inner();
    let free = cast.hit.map_or(cast.reach, |hit| hit.distance) - head.travelled;
    let cells = (clock.target - clock.step).min(free.into()) as u32;
    clock.step += u64::from(cells);
    head.travelled += cells;
    head.cell = head.cell.ahead(head.heading, cells);
    if cells == free {
        head.ending = cast.hit.map(|hit| Ending::Hit(hit.obstacle));
    }
    leg.to = head.cell;
}

fn is_at_corner(head: Single<&Head>, script: Res<SnakeScript>) -> bool {
    let Some(turn) = script.turns.get(head.turns as usize) else { return false };
    head.ending.is_none() && head.travelled == turn.seconds
}

fn turn_at_corner(
    mut commands: Commands,
    mut head: Single<&mut Head>,
    growing: Single<Entity, With<Growing>>,
    script: Res<SnakeScript>,
    clock: Res<Clock>,
    mut journal: ResMut<Journal>,
) {
    let turn = script.turns[head.turns as usize];
    (head.heading, head.turns, head.travelled) =
        (head.heading.turned(turn.side), head.turns + 1, 0);
    commands.entity(*growing).remove::<Growing>();
    let leg = Leg { number: head.turns + 1, from: head.cell, to: head.cell, heading: head.heading };
    commands.spawn((Name::new(format!("Leg {}", leg.number)), leg, Growing));
    journal.note(clock.step, Happening::Turned(turn.side));
    journal.reach(clock.step, Checkpoint::Turn { second: clock.step as i64, head: head.cell });
}

/// A leg lasts until the next turn. The final leg has no end of its own.
fn plan_leg(head: Single<(&mut Head, &mut Cast)>, script: Res<SnakeScript>) {
    let (head, mut cast) = head.into_inner();
    let reach = match script.turns.get(head.turns as usize) {
        Some(turn) => turn.seconds,
        None => u32::MAX,
    };
    *cast = Cast { reach, ..Cast::default() };
}

/// The head dies in the first cell outside the board.
fn cast_against_wall(head: Single<(&mut Head, &mut Cast)>, script: Res<SnakeScript>) {
    stop_at_line(head, i64::from(script.half_side) + 1);
}

/// Ends the leg where it gets `line` cells from the board's middle.
pub fn stop_at_line(head: Single<(&mut Head, &mut Cast)>, line: i64) {
    let (head, mut cast) = head.into_inner();
    let distance = (line - head.heading.along(head.cell)) as u32;
    if cast.reach >= distance {
        cast.reach = distance;
        cast.candidates.push(Hit { distance, obstacle: Obstacle::Wall });
    }
}

/// Every older leg can be in the way.
fn choose_legs(head: Single<(&mut Head, &mut Cast)>) {
    let (head, mut cast) = head.into_inner();
    cast.older_legs = head.turns;
}

fn cast_against_legs(head: Single<(&mut Head, &mut Cast)>, body: Query<&Leg, Without<Growing>>) {
    cast_against(head, body.iter());
}

pub fn cast_against<'a>(head: Single<(&mut Head, &mut Cast)>, legs: impl Iterator<Item = &'a Leg>) {
    let (mut head, mut cast) = head.into_inner();
    let (forward, sideways) = (head.heading, head.heading.turned(Side::Left));
    let (start, lane) = (forward.along(head.cell), sideways.along(head.cell));
    let mut checked = 0;
    let older_legs = cast.older_legs;
    for leg in legs.filter(|leg| leg.number <= older_legs) {
        checked += 1;
        let (a, b) = (sideways.along(leg.from), sideways.along(leg.to));
        if a.min(b) <= lane && lane <= a.max(b) {
            let (a, b) = (forward.along(leg.from) - start, forward.along(leg.to) - start);
            let nearest = a.min(b).max(1);
            if nearest <= a.max(b).min(cast.reach.into()) {
                let obstacle = Obstacle::Leg(leg.number - 1);
                cast.candidates.push(Hit { distance: nearest as u32, obstacle });
            }
        }
    }
    head.legs_checked += checked;
    cast.candidates.sort_unstable_by_key(|hit| hit.obstacle);
}

fn pick_nearest_hit(mut cast: Single<&mut Cast>) {
    cast.hit = cast.candidates.iter().copied().min_by_key(|hit| hit.distance);
}

fn report_ending(head: Single<&Head>, mut clock: ResMut<Clock>, mut journal: ResMut<Journal>) {
    report_ending_at(clock.step as i64, &head, &mut clock, &mut journal);
}

pub fn report_ending_at(second: i64, head: &Head, clock: &mut Clock, journal: &mut Journal) {
    if let Some(ending) = head.ending {
        journal.note(clock.step, Happening::Ended(ending));
        journal.reach(clock.step, Checkpoint::Death { second, head: head.cell });
        clock.ended = true;
    }
}
