//! Compressed axes: the gaps between a snake's corners shrink to their logarithms, so that a gap
//! of one cell stays visible beside a leg of a hundred million.

use bevy::math::DVec2;

use crate::{
    case::geometry::{Heading, Point},
    live::{Event, Happening},
};

#[derive(PartialEq)]
pub struct CompressedAxes {
    /// For x and y: each coordinate that matters, and where it is drawn.
    pub knots: [Vec<[f64; 2]>; 2],
    /// True if some gap would be too small to see on even axes.
    pub needed: bool,
}

fn corners(events: &[Event]) -> Vec<Point> {
    let (mut corners, mut heading, mut second) = (vec![Point::ORIGIN], Heading::East, 0);
    for event in events {
        corners.push(corners[corners.len() - 1].ahead(heading, (event.step - second) as u32));
        second = event.step;
        if let Happening::Turned(side) = event.happening {
            heading = heading.turned(side);
        }
    }
    corners
}

impl CompressedAxes {
    pub fn of(events: &[Event], half_side: u32) -> Self {
        let (corners, half_side, mut needed) = (corners(events), half_side as i32, false);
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
        Self { knots, needed }
    }

    pub fn apply(&self, at: DVec2) -> DVec2 {
        self.convert(at, 0, 1)
    }

    pub fn undo(&self, at: DVec2) -> DVec2 {
        self.convert(at, 1, 0)
    }

    /// Converts a place. The conversion is linear between knots, and cell for cell outside the
    /// walls.
    fn convert(&self, at: DVec2, from: usize, to: usize) -> DVec2 {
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
    use crate::case::geometry::Side;

    #[test]
    fn one_cell_stays_visible_beside_a_hundred_million() {
        let turn = Event { step: 99_999_999, happening: Happening::Turned(Side::Left) };
        let axes = CompressedAxes::of(&[turn], 100_000_000);
        let [start, near, wall] = [0.0, 99_999_999.0, 1e8].map(|x| axes.apply(DVec2::new(x, 0.0)));
        assert!(axes.needed && (wall - near).x * 8.0 > (near - start).x);
        assert_eq!(axes.undo(near).round(), DVec2::new(99_999_999.0, 0.0));
    }
}
