//! The snake: crawling cell by cell, and then a whole leg at a time.

use std::collections::HashSet;

use super::{
    bounds,
    recorder::Recorder,
    step::{Chapter, FAST, MethodState, Miss, Probe, ProbeHit, Remark, SLOW, Value, named, remark},
};
use crate::{
    case::{
        Outcome, Problem, SnakeCase,
        geometry::{Heading, Point, Side},
        limits::Quantity,
    },
    live::snake::Obstacle,
};

/// The crawl gives up after this many cells.
const PATIENCE: u64 = 10_000;

/// How many of the crawl's first cells get a step each.
const CELLS_SHOWN: u64 = 4;

pub(super) fn teach(recorder: &mut Recorder, case: &SnakeCase) -> [Option<Outcome>; 2] {
    recorder.begin(Chapter::Crawl, "crawl");
    let (first, mut cells) = (recorder.steps.len(), vec![Point::ORIGIN]);
    let crawled = crawl(recorder, case, &mut cells);
    let half_side = Quantity::HalfSide.limits().judge;
    let most = bounds::at_largest(Problem::Snake)[SLOW];
    recorder.say(9, remark!("crawl-too-slow", "half" = half_side, "cells" = most));
    recorder.course = MethodState::Cells(cells.into());
    for step in recorder.steps[first..].iter_mut() {
        step.state = recorder.course.clone();
    }
    [crawled, Some(cast_legs(recorder, case))].map(|it| it.map(|it| Outcome::Seconds(it as i64)))
}

/// Each leg's length and the turn after it. The final leg has neither.
fn plan(case: &SnakeCase) -> impl Iterator<Item = Option<(u32, Side)>> {
    case.turns.iter().map(|turn| Some((turn.seconds, turn.side))).chain([None])
}

fn length(leg: Option<(u32, Side)>) -> Value {
    leg.map_or(Value::Endless, |leg| leg.0.into())
}

fn one_step(way: Heading) -> Point {
    Point::ORIGIN.ahead(way, 1)
}

fn crawl(recorder: &mut Recorder, case: &SnakeCase, cells: &mut Vec<Point>) -> Option<u64> {
    let (mut head, mut way, mut time) = (Point::ORIGIN, Heading::East, 0_u64);
    let mut seen = HashSet::from([head]);
    recorder.set(named![
        "x, y" = head,
        "dx, dy" = one_step(way),
        "time" = time,
        "len(seen)" = seen.len()
    ]);
    recorder.say(2, remark!("crawl-start"));
    for leg in plan(case) {
        recorder.set(named!["t" = length(leg), "dx, dy" = one_step(way)]);
        for _ in 0..leg.map_or(u32::MAX, |leg| leg.0) {
            (head, time) = (head.ahead(way, 1), time + 1);
            cells.push(head);
            recorder.count(SLOW);
            recorder.reach(SLOW, time);
            recorder.live = time;
            recorder.set(named!["x, y" = head, "time" = time]);
            if head.x.unsigned_abs().max(head.y.unsigned_abs()) > case.half_side {
                recorder.say(7, remark!("crawl-wall", "cell" = head, "time" = time));
                return Some(time);
            } else if !seen.insert(head) {
                recorder.say(8, remark!("crawl-body", "cell" = head, "time" = time));
                return Some(time);
            }
            recorder.set(named!["len(seen)" = seen.len()]);
            if time == PATIENCE {
                recorder.say(5, remark!("crawl-gives-up", "cells" = time));
                return None;
            } else if time <= CELLS_SHOWN {
                recorder.say(9, remark!("crawl-cell", "cell" = head));
            }
        }
        let (cells, side) = leg?;
        way = way.turned(side);
        recorder.set(named!["dx, dy" = one_step(way)]);
        recorder.say(10, remark!("crawl-turn", "cells" = cells, "stored" = seen.len()));
    }
    None
}

fn cast_legs(recorder: &mut Recorder, case: &SnakeCase) -> u64 {
    let (mut head, mut way, mut time) = (Point::ORIGIN, Heading::East, 0_u64);
    let mut legs: Vec<[Point; 2]> = Vec::new();
    recorder.begin(Chapter::Legs, "last_second");
    (recorder.live, recorder.state) = (0, MethodState::Nothing);
    recorder.say(2, remark!("legs-start"));
    for leg in plan(case) {
        if leg.is_none() {
            recorder.begin(Chapter::FinalLeg, "last_second");
        }
        let wall = (i64::from(case.half_side) + 1 - way.along(head)) as u32;
        let t = leg.map_or(u32::MAX, |leg| leg.0);
        let (hits, tested, miss) = Default::default();
        let mut probe = Probe { from: head, heading: way, length: t.min(wall), hits, tested, miss };
        recorder.state = MethodState::Probe(probe.clone());
        recorder.unset(&["best", "old", "near", "far"]);
        recorder.set(named![
            "x, y" = head,
            "dx, dy" = one_step(way),
            "time" = time,
            "t" = length(leg)
        ]);
        let number = legs.len() + 1;
        match leg {
            Some(_) => recorder.say(3, remark!("legs-leg", "leg" = number, "t" = t, "way" = way)),
            None => recorder.say(3, remark!("legs-final", "leg" = number)),
        }
        ask(recorder, &probe, &legs, wall, t, legs.len() == case.turns.len().div_ceil(2));

        let mut best = ProbeHit { obstacle: Obstacle::Wall, distance: wall, is_head_on: false };
        probe.hits.push(best);
        recorder.count(FAST);
        recorder.state = MethodState::Probe(probe.clone());
        recorder.set(named!["best" = wall]);
        recorder.say(4, remark!("legs-wall", "distance" = wall));
        for (index, &old) in legs.iter().enumerate() {
            let found = test(&probe, old, index);
            recorder.count(FAST);
            probe.hits.extend(found);
            (probe.tested, probe.miss) = (Some(old), found.err());
            let is_nearer = found.is_ok_and(|hit| hit.distance < best.distance);
            if is_nearer && let Ok(hit) = found {
                best = hit;
            }
            let [near, far] = along(head, way, old);
            recorder.state = MethodState::Probe(probe.clone());
            recorder.set(named!["best" = best.distance, "old" = index + 1]);
            recorder.set(named!["near" = near, "far" = far]);
            let is_on_left = along(head, way.turned(Side::Left), old)[0] > 0;
            let (line, key) = match found {
                Err(Miss::Beside) => (if is_on_left { 4 } else { 5 }, "legs-beside"),
                Err(Miss::Behind) => (10, "legs-behind"),
                Ok(hit) if hit.is_head_on => (11, "legs-head-on"),
                Ok(_) if is_nearer => (11, "legs-crossing"),
                Ok(_) => (11, "legs-crossing-further"),
            };
            if found == Err(Miss::Beside) {
                recorder.unset(&["near", "far"]);
            }
            let mut remark = remark!(key, "old" = index + 1);
            remark.1.extend(found.map(|hit| ("distance", hit.distance.into())));
            recorder.code = "steps_to_leg";
            recorder.say(line, remark);
        }
        recorder.code = "last_second";

        (probe.tested, probe.miss) = (None, None);
        recorder.state = MethodState::Probe(probe);
        recorder.unset(&["old", "near", "far"]);
        let reached_turn = if best.distance > t { leg } else { None };
        let Some((t, side)) = reached_turn else {
            let end = time + u64::from(best.distance);
            let (what, distance) = (best.obstacle, best.distance);
            recorder.say(8, remark!("legs-nearest", "what" = what, "distance" = distance));
            recorder.reach(FAST, end);
            (recorder.live, recorder.state) = (end, MethodState::Nothing);
            recorder.say(8, remark!("legs-end", "time" = time, "best" = distance, "end" = end));
            return end;
        };
        legs.push([head, head.ahead(way, t)]);
        (head, way, time) = (head.ahead(way, t), way.turned(side), time + u64::from(t));
        recorder.reach(FAST, time);
        (recorder.live, recorder.state) = (time, MethodState::Nothing);
        recorder.set(named!["x, y" = head, "dx, dy" = one_step(way), "time" = time]);
        recorder.say(10, remark!("legs-clear", "best" = best.distance, "t" = t));
    }
    time
}

/// How far a leg's two ends lie from the head in a direction, with the lesser distance first.
fn along(head: Point, way: Heading, leg: [Point; 2]) -> [i64; 2] {
    let [a, b] = leg.map(|end| way.along(end) - way.along(head));
    [a.min(b), a.max(b)]
}

fn test(probe: &Probe, old: [Point; 2], index: usize) -> Result<ProbeHit, Miss> {
    let [right, left] = along(probe.from, probe.heading.turned(Side::Left), old);
    let [near, far] = along(probe.from, probe.heading, old);
    if right > 0 || left < 0 {
        Err(Miss::Beside)
    } else if far < 1 {
        Err(Miss::Behind)
    } else {
        let (obstacle, distance) = (Obstacle::Leg(index as u32), near.max(1) as u32);
        Ok(ProbeHit { obstacle, distance, is_head_on: near < far })
    }
}

/// Asks what a leg will hit. The lesson asks this about the fatal leg, and about one leg that
/// `is_midway`.
fn ask(
    recorder: &mut Recorder,
    probe: &Probe,
    legs: &[[Point; 2]],
    wall: u32,
    t: u32,
    is_midway: bool,
) {
    let mut ahead: Vec<(u32, Obstacle)> = (legs.iter().enumerate())
        .filter_map(|(index, &old)| test(probe, old, index).ok())
        .map(|hit| (hit.distance, hit.obstacle))
        .chain([(wall, Obstacle::Wall)])
        .collect();
    ahead.sort_by_key(|hit| hit.0);
    let (distance, nearest) = ahead[0];
    let hit = if distance <= t { Some(nearest) } else { None };
    let others = (0..legs.len() as u32).map(Obstacle::Leg);
    let mut offered: Vec<Obstacle> = ahead.iter().map(|hit| hit.1).take(4).collect();
    for other in others {
        if offered.len() < 4 && !offered.contains(&other) {
            offered.push(other);
        }
    }
    // A corner lies on two legs, so both would be right answers. Only one of them is offered.
    offered.retain(|&it| !ahead[1..].contains(&(ahead[0].0, it)));
    offered.sort();
    let choice = |hit: Option<Obstacle>| -> Remark {
        hit.map_or(remark!("choice-nothing"), |what| remark!("choice-obstacle", "what" = what))
    };
    if hit.is_some() || is_midway {
        let choices = offered.into_iter().map(Some).chain([None]).map(choice).collect();
        recorder.ask(3, remark!("ask-hit", "leg" = legs.len() + 1), choices, &choice(hit));
    }
}
