//! Places and boxes on the plane, in `f64`.

use bevy::math::{DVec2, Rect};

use crate::case::geometry::Point;

pub fn plane(point: Point) -> DVec2 {
    DVec2::new(point.x.into(), point.y.into())
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    pub min: DVec2,
    pub max: DVec2,
}

impl Bounds {
    pub fn between(a: DVec2, b: DVec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    pub fn around(centre: DVec2, radius: f64) -> Self {
        Self::between(centre, centre).grown(radius)
    }

    pub fn grown(self, by: f64) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    pub fn with(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn size(self) -> DVec2 {
        self.max - self.min
    }

    pub fn centre(self) -> DVec2 {
        self.min.midpoint(self.max)
    }

    pub fn meets(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    pub fn of(rect: Rect) -> Self {
        let [min, max] = [rect.min, rect.max].map(|at| DVec2::new(at.x.into(), at.y.into()));
        Self { min, max }
    }
}
