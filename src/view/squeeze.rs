//! Compressed axes: the gaps between a snake's corners shrink to their logarithms, so that a gap
//! of one cell stays visible beside a leg of a hundred million.

use std::sync::{Arc, Weak};

use bevy::{math::DVec2, prelude::*};

use super::axes::Tick;
use crate::{
    case::geometry::{Heading, Point},
    live::{Happening, snake::Script},
    workbench::{Replay, shot::Shot},
};

#[derive(Resource, Default)]
pub struct Squeeze {
    pub active: bool,
    /// For x and y: each coordinate that matters, and where it is drawn.
    knots: [Vec<[f64; 2]>; 2],
    /// Some gap would be lost on even axes.
    needed: bool,
    made_for: Weak<Replay>,
}

pub fn compress(mut squeeze: ResMut<Squeeze>, shot: Res<Shot>, script: Res<Script>) {
    let Some(replay) = &shot.replay else { return };
    if !squeeze.made_for.ptr_eq(&Arc::downgrade(replay)) {
        *squeeze = Squeeze::of(&corners(replay), script.half_side as i32);
        squeeze.made_for = Arc::downgrade(replay);
    }
    squeeze.active = shot.explains() && shot.compressed.unwrap_or(squeeze.needed);
}

fn corners(replay: &Replay) -> Vec<Point> {
    let (mut corners, mut heading, mut second) = (vec![Point::ORIGIN], Heading::East, 0);
    for event in &replay.timeline.events {
        corners.push(corners[corners.len() - 1].ahead(heading, (event.step - second) as u32));
        second = event.step;
        if let Happening::Turned(side) = event.happening {
            heading = heading.turned(side);
        }
    }
    corners
}

impl Squeeze {
    fn of(corners: &[Point], half_side: i32) -> Self {
        let mut needed = false;
        let knots = [|at: &Point| at.x, |at: &Point| at.y].map(|coordinate| {
            let on_board = corners.iter().map(coordinate).map(|it| it.clamp(-half_side, half_side));
            let mut values: Vec<i32> = on_board.chain([-half_side, half_side]).collect();
            values.sort_unstable();
            values.dedup();
            let mut knots = vec![[f64::from(values[0]), 0.0]];
            for pair in values.windows(2) {
                let gap = f64::from(pair[0].abs_diff(pair[1]));
                needed |= gap * 100.0 * (values.len() as f64) < f64::from(half_side);
                knots.push([pair[1].into(), knots[knots.len() - 1][1] + 1.0 + gap.log10() * 0.6]);
            }
            knots
        });
        Self { knots, needed, ..default() }
    }

    pub fn apply(&self, at: DVec2) -> DVec2 {
        self.convert(at, 0, 1)
    }

    pub fn undo(&self, at: DVec2) -> DVec2 {
        self.convert(at, 1, 0)
    }

    /// The walls and the start first, so that their labels win.
    pub fn ticks(&self) -> [Vec<Tick>; 2] {
        self.knots.each_ref().map(|knots| {
            let chief = [knots.first(), knots.last(), knots.iter().find(|knot| knot[0] == 0.0)];
            let all = chief.into_iter().flatten().chain(knots);
            all.map(|&[value, at]| Tick { at, value: value as i64 }).collect()
        })
    }

    /// Linear between knots, and cell for cell beyond the walls.
    fn convert(&self, at: DVec2, from: usize, to: usize) -> DVec2 {
        if !self.active {
            return at;
        }
        DVec2::from_array([0, 1].map(|axis| {
            let (knots, value) = (&self.knots[axis], at[axis]);
            let after = knots.partition_point(|knot| knot[from] < value);
            let (low, high) = (knots[after.saturating_sub(1)], knots[after.min(knots.len() - 1)]);
            let slope =
                if low == high { 1.0 } else { (high[to] - low[to]) / (high[from] - low[from]) };
            low[to] + (value - low[from]) * slope
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_cell_stays_visible_beside_a_hundred_million() {
        let corners = [Point::ORIGIN, Point::new(99_999_999, 0)];
        let squeeze = Squeeze { active: true, ..Squeeze::of(&corners, 100_000_000) };
        let [start, near, wall] =
            [0.0, 99_999_999.0, 1e8].map(|x| squeeze.apply(DVec2::new(x, 0.0)));
        assert!(squeeze.needed && (wall - near).x * 8.0 > (near - start).x);
        assert_eq!(squeeze.undo(near).round(), DVec2::new(99_999_999.0, 0.0));
    }
}
