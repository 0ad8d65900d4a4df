//! Draws stretches of a path of any length, at a cost that follows what is visible.
//!
//! A tree of bounding boxes skips what is off the screen and stands in for what is smaller than a
//! pixel. If too many segments remain even then, they are merged on a grid of bits, or shaded into a picture.

mod raster;
mod recent_traces;
mod shading;
mod traced_path;

use std::sync::Arc;

use bevy::math::{DVec2, Rect, Vec2};

use super::bounds::{Bounds, plane};
use crate::case::{
    geometry::Point,
    pattern::{Pass, Placement, Shape},
};
use raster::Raster;
use recent_traces::{RecentTraces, TraceKey};
use shading::Shading;

pub use shading::shade;
pub use traced_path::TracedPath;

/// The number of segments in the smallest box.
const LEAF: usize = 8;

/// The most segments that are drawn as smooth lines.
const MAX_LINES: usize = 1_200;

/// A place on a path.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Along {
    pub segment: usize,
    pub cells: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    pub from: Along,
    pub to: Along,
}

impl Stretch {
    pub fn segments(first: usize, last: usize) -> Self {
        let to = Along { segment: last, cells: f64::INFINITY };
        Self { from: Along { segment: first, cells: 0.0 }, to }
    }

    /// The part of the snake that a placement of the trigger covers.
    pub fn under(placement: Placement, snake: &[Point], trigger: &[Point]) -> Self {
        let (segment, last) = (placement.segment as usize, trigger.len() - 2);
        let length = |path: &[Point], at: usize| f64::from(path[at].distance(path[at + 1]));
        let (head, tail) = match placement.pass {
            Pass::Forward => (length(trigger, 0), length(trigger, last)),
            Pass::Reversed => (length(trigger, last), length(trigger, 0)),
        };
        let from = Along { segment, cells: (length(snake, segment) - head).max(0.0) };
        Self { from, to: Along { segment: segment + last, cells: tail } }
    }
}

pub struct Polyline {
    pub points: Shape,
    /// The first level has boxes around `LEAF` segments each. Each further level has boxes around
    /// pairs of those, up to one box around all.
    levels: Vec<Vec<[Point; 2]>>,
    recent: RecentTraces,
}

impl Polyline {
    /// There must be at least one point.
    pub fn new(points: Shape) -> Self {
        let around = |points: &[Point]| {
            points.iter().fold([points[0]; 2], |[min, max], at| {
                [
                    Point::new(min.x.min(at.x), min.y.min(at.y)),
                    Point::new(max.x.max(at.x), max.y.max(at.y)),
                ]
            })
        };
        let leaves = (0..(points.len() - 1).max(1)).step_by(LEAF);
        let leaves = leaves.map(|first| around(&points[first..points.len().min(first + LEAF + 1)]));
        let levels = std::iter::successors(Some(leaves.collect()), |below: &Vec<[Point; 2]>| {
            if below.len() > 1 {
                Some(below.chunks(2).map(|pair| around(pair.as_flattened())).collect())
            } else {
                None
            }
        });
        Self { levels: levels.collect(), points, recent: RecentTraces::default() }
    }

    pub fn whole(&self) -> Stretch {
        Stretch::segments(0, self.points.len().saturating_sub(2))
    }

    pub fn bounds(&self) -> Bounds {
        let [min, max] = self.levels[self.levels.len() - 1][0];
        Bounds { min: plane(min), max: plane(max) }
    }

    #[inline]
    pub fn point_at(&self, along: Along) -> DVec2 {
        let [from, to] =
            [0, 1].map(|end| self.points[(along.segment + end).min(self.points.len() - 1)]);
        let reach = DVec2::splat(along.cells);
        plane(from) + (plane(to) - plane(from)).max(-reach).min(reach)
    }

    /// The visible parts of sorted stretches that do not overlap. `project` goes to the screen.
    pub fn trace(
        &self,
        stretches: &[Stretch],
        project: &impl Fn(DVec2) -> DVec2,
        clip: Rect,
    ) -> Arc<TracedPath> {
        let request = TraceKey {
            corners: [self.bounds().min, self.bounds().max].map(project),
            clip,
            stretches: (stretches.len(), stretches.first().copied(), stretches.last().copied()),
        };
        self.recent.get_or(request, || {
            self.lines(stretches, project, clip)
                .unwrap_or_else(|| self.raster(stretches, project, clip))
        })
    }

    /// The visible parts as lines, or `None` if there would be too many.
    pub fn lines(
        &self,
        stretches: &[Stretch],
        project: &impl Fn(DVec2) -> DVec2,
        clip: Rect,
    ) -> Option<TracedPath> {
        let (mut lines, mut segments, near) =
            (Vec::new(), Vec::new(), Bounds::of(clip.inflate(90.0)));
        let mut keep = |segment, from, to| {
            lines.extend(traced_path::clipped(from, to, near));
            segments.resize(lines.len(), segment);
            lines.len() <= MAX_LINES
        };
        if self.walk(stretches, project, near, 0.4, &mut keep) {
            Some(TracedPath::Lines(lines, segments))
        } else {
            None
        }
    }

    pub fn shading(&self, project: &impl Fn(DVec2) -> DVec2, clip: Rect) -> Shading {
        let mut shading = Shading::new(clip, self.points.len());
        self.walk(&[self.whole()], project, Bounds::of(clip), 2.0, &mut |segment, from, to| {
            shading.fill(segment, from, to);
            true
        });
        shading
    }

    fn raster(
        &self,
        stretches: &[Stretch],
        project: &impl Fn(DVec2) -> DVec2,
        clip: Rect,
    ) -> TracedPath {
        let mut raster = Raster::new(clip, 1.5);
        loop {
            let grain = 2.0 * raster.cell;
            self.walk(stretches, project, Bounds::of(clip), grain, &mut |_, from, to| {
                raster.fill(Bounds::between(from, to));
                true
            });
            if raster.is_cheap() {
                return TracedPath::Raster(raster);
            }
            raster = Raster::new(clip, grain);
        }
    }

    /// A segment that passes within `radius` of a place on the screen.
    pub fn segment_near(
        &self,
        at: Vec2,
        radius: f32,
        project: &impl Fn(DVec2) -> DVec2,
    ) -> Option<usize> {
        let (mut found, near) = (None, Bounds::of(Rect::from_corners(at - radius, at + radius)));
        self.walk(&[self.whole()], project, near, 0.0, &mut |segment, _, _| {
            found = Some(segment);
            false
        });
        found
    }

    /// Calls `emit` with the ends of each piece that meets `clip`, until it returns false. A box
    /// no larger than `grain` is emitted whole, by two opposite corners.
    fn walk(
        &self,
        stretches: &[Stretch],
        project: &impl Fn(DVec2) -> DVec2,
        clip: Bounds,
        grain: f64,
        emit: &mut impl FnMut(usize, DVec2, DVec2) -> bool,
    ) -> bool {
        let mut pending = vec![(self.levels.len() - 1, 0, stretches)];
        while let Some((level, index, mut stretches)) = pending.pop() {
            let Some(&[min, max]) = self.levels[level].get(index) else { continue };
            let first = (index * LEAF) << level;
            let end = (first + (LEAF << level)).min(self.points.len() - 1);
            stretches = &stretches[stretches.partition_point(|it| it.to.segment < first)..];
            stretches = &stretches[..stretches.partition_point(|it| it.from.segment < end)];
            if stretches.is_empty() {
                continue;
            }
            // All four corners are projected, because the projection may rotate the box.
            let diagonal = |a, b| Bounds::between(project(plane(a)), project(plane(b)));
            let shown = diagonal(min, max)
                .with(diagonal(Point::new(min.x, max.y), Point::new(max.x, min.y)));
            if !shown.meets(clip) {
                continue;
            }
            if shown.size().max_element() <= grain {
                if !emit(first, shown.min, shown.max) {
                    return false;
                }
            } else if level > 0 {
                pending.extend([1, 0].map(|child| (level - 1, 2 * index + child, stretches)));
            } else {
                for stretch in stretches {
                    let start = Along { segment: first, cells: 0.0 };
                    let start = if start < stretch.from { stretch.from } else { start };
                    let mut from = project(self.point_at(start));
                    for segment in start.segment..end.min(stretch.to.segment + 1) {
                        let last = segment == stretch.to.segment;
                        let to = project(if last {
                            self.point_at(stretch.to)
                        } else {
                            plane(self.points[segment + 1])
                        });
                        if Bounds::between(from, to).meets(clip) && !emit(segment, from, to) {
                            return false;
                        }
                        from = to;
                    }
                }
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use bevy::math::vec2;

    use super::*;

    fn stairs(points: i32) -> Polyline {
        Polyline::new(
            (0..points)
                .map(|i| Point::new((i + 1) / 2 * 10, i / 2 * 10))
                .collect::<Vec<_>>()
                .into(),
        )
    }

    fn screen() -> Rect {
        Rect::from_corners(Vec2::ZERO, vec2(400.0, 400.0))
    }

    #[test]
    fn a_stretch_is_cut_within_its_end_segments() {
        let stretch = Stretch {
            from: Along { segment: 7, cells: 6.0 },
            to: Along { segment: 8, cells: 3.0 },
        };
        let TracedPath::Lines(lines, _) = &*stairs(40).trace(&[stretch], &|at| at, screen()) else {
            panic!()
        };
        assert_eq!(
            lines[..],
            [[vec2(40.0, 36.0), vec2(40.0, 40.0)], [vec2(40.0, 40.0), vec2(43.0, 40.0)]]
        );
    }

    #[test]
    fn only_what_is_visible_is_traced() {
        let path = stairs(200_000);
        let close_up = path.trace(&[path.whole()], &|at| at - 500_000.0, screen());
        assert!(
            matches!(&*close_up, TracedPath::Lines(lines, _) if (80..130).contains(&lines.len()))
        );
        let whole = path.trace(&[path.whole()], &|at| at / 2_500.0, screen());
        assert!(matches!(*whole, TracedPath::Raster(_)));
    }
}
