//! The visible parts of a path, on the screen and ready to paint.

use bevy::math::DVec2;
use bevy_egui::egui::{
    Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, emath::GuiRounding, pos2,
};

use super::raster::Raster;
use crate::view::bounds::Bounds;

pub enum Trace {
    Lines(Vec<[Pos2; 2]>),
    Raster(Raster),
}

impl Trace {
    /// With round joints and ends, where there are few enough to tell.
    pub fn paint(&self, painter: &Painter, width: f32, colour: Color32) {
        match self {
            Self::Raster(raster) => raster.paint(painter, colour),
            Self::Lines(lines)
                if !self.is_sparse() && lines.iter().all(|[a, b]| a.x == b.x || a.y == b.y) =>
            {
                // On whole pixels a bare quad is as crisp as a smoothed line, at a third of the cost.
                let (mut mesh, pixels) = (Mesh::default(), painter.pixels_per_point());
                let width = width.round_to_pixels(pixels).max(1.0 / pixels);
                for &[from, to] in lines {
                    mesh.add_colored_rect(
                        Rect::from_two_pos(from, to).expand(width / 2.0).round_to_pixels(pixels),
                        colour,
                    );
                }
                painter.add(mesh);
            }
            Self::Lines(lines) => {
                let mut joint = None;
                for &[from, to] in lines {
                    painter.line_segment([from, to], Stroke::new(width, colour));
                    let ends = [Some(from).filter(|_| joint.replace(to) != Some(from)), Some(to)];
                    for end in ends
                        .into_iter()
                        .flatten()
                        .filter(|_| width > 2.5 || from.distance(to) < 1.0)
                    {
                        painter.circle_filled(end, width / 2.0, colour);
                    }
                }
            }
        }
    }

    /// A wider band to go under the path; left out where the path is dense.
    pub fn glow(&self, painter: &Painter, width: f32, colour: Color32) {
        if self.is_sparse() {
            self.paint(painter, width, colour);
        }
    }

    pub fn dash(&self, painter: &Painter, width: f32, colour: Color32) {
        match self {
            Self::Lines(lines) if self.is_sparse() => {
                let dashes = |line| Shape::dashed_line(line, Stroke::new(width, colour), 7.0, 6.0);
                painter.extend(lines.iter().flat_map(|line| dashes(line)));
            }
            _ => self.paint(painter, width, colour),
        }
    }

    fn is_sparse(&self) -> bool {
        matches!(self, Self::Lines(lines) if lines.len() <= 160 && lines.iter().map(|[a, b]| a.distance(*b)).sum::<f32>() < 8_000.0)
    }
}

/// The part of a line inside `bounds`, cut in `f64` before it is cast.
pub fn clipped(from: DVec2, to: DVec2, bounds: Bounds) -> Option<[Pos2; 2]> {
    let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
    for axis in 0..2 {
        let run = to[axis] - from[axis];
        let [a, b] = [bounds.min[axis], bounds.max[axis]].map(|edge| (edge - from[axis]) / run);
        if run != 0.0 {
            (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
        } else if from[axis] < bounds.min[axis] || from[axis] > bounds.max[axis] {
            return None;
        }
    }
    let ends = [enter, leave].map(|share| from + (to - from) * share);
    (enter <= leave).then(|| ends.map(|at| pos2(at.x as f32, at.y as f32)))
}
