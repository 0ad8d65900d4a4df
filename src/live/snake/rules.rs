//! The crawl, as a chain of systems. One run covers at most one leg, however long.

use bevy_ecs::prelude::*;

use super::{Cast, Ending, Growing, Head, Hit, Leg, Obstacle, SnakeScript};
use crate::{
    case::{Checkpoint, geometry::Side},
    live::{Clock, Happening, Journal, Rule},
};

pub type TheHead<'w, 's> = Single<'w, 's, (&'static mut Head, &'static mut Cast)>;
pub type Body<'w, 's> = Query<'w, 's, &'static Leg, Without<Growing>>;

/// The systems that a mistake can replace.
pub struct SnakeRules {
    pub plan: Rule,
    pub cast: Rule,
    pub pick: Rule,
    pub report: Rule,
}

impl SnakeRules {
    pub fn correct() -> Self {
        Self {
            plan: plan_leg.into_configs(),
            cast: cast_against_legs.into_configs(),
            pick: pick_nearest_hit.into_configs(),
            report: report_ending.into_configs(),
        }
    }

    pub fn into_crawl(self) -> Rule {
        let starts_leg = |head: Single<&Head>| head.travelled == 0;
        (
            crawl,
            turn_at_corner,
            (self.plan, self.cast, self.pick).chain().run_if(starts_leg),
            self.report,
        )
            .chain()
    }
}

fn crawl(head: TheHead, mut leg: Single<&mut Leg, With<Growing>>, mut clock: ResMut<Clock>) {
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

fn turn_at_corner(
    mut commands: Commands,
    mut head: Single<&mut Head>,
    growing: Single<Entity, With<Growing>>,
    script: Res<SnakeScript>,
    clock: Res<Clock>,
    mut journal: ResMut<Journal>,
) {
    let Some(turn) = script.turns.get(head.leg as usize) else { return };
    if head.ending.is_some() || head.travelled < turn.seconds {
        return;
    }
    (head.heading, head.leg, head.travelled) = (head.heading.turned(turn.side), head.leg + 1, 0);
    commands.entity(*growing).remove::<Growing>();
    let leg = Leg { number: head.leg, from: head.cell, to: head.cell, heading: head.heading };
    commands.spawn((leg, Growing));
    journal.note(clock.step, Happening::Turned(turn.side));
    journal.reach(clock.step, Checkpoint::Turn { second: clock.step as i64, head: head.cell });
}

/// The leg lasts until the next turn, or else until the wall.
pub fn plan_leg(head: TheHead, script: Res<SnakeScript>) {
    let (head, mut cast) = head.into_inner();
    let outside = (i64::from(script.half_side) + 1 - head.heading.along(head.cell)) as u32;
    let reach = script.turns.get(head.leg as usize).map_or(outside, |t| t.seconds.min(outside));
    let wall = if reach == outside {
        Some(Hit { distance: outside, obstacle: Obstacle::Wall })
    } else {
        None
    };
    *cast = Cast { reach, candidates: wall.into_iter().collect(), hit: None };
}

fn cast_against_legs(head: TheHead, body: Body) {
    cast_against(head, body.iter());
}

pub fn cast_against<'a>(head: TheHead, legs: impl Iterator<Item = &'a Leg>) {
    let (mut head, mut cast) = head.into_inner();
    let (forward, sideways) = (head.heading, head.heading.turned(Side::Left));
    let (start, lane) = (forward.along(head.cell), sideways.along(head.cell));
    let mut checked = 0;
    for leg in legs {
        checked += 1;
        let (a, b) = (sideways.along(leg.from), sideways.along(leg.to));
        if a.min(b) <= lane && lane <= a.max(b) {
            let (a, b) = (forward.along(leg.from) - start, forward.along(leg.to) - start);
            let nearest = a.min(b).max(1);
            if nearest <= a.max(b).min(cast.reach.into()) {
                let obstacle = Obstacle::Leg(leg.number);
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
