//! Rectangles on the screen, in points, with y pointing down.

use std::ops::{Add, Sub};

use bevy::math::{Rect, Vec2, vec2};

/// What the board needs of a [`Rect`] beyond Bevy's own methods.
pub trait ScreenRect {
    fn at_corner(top_left: Vec2, size: Vec2) -> Self;
    fn center_top(self) -> Vec2;
    fn center_bottom(self) -> Vec2;
    fn with_top(self, y: f32) -> Self;
    fn with_bottom(self, y: f32) -> Self;
    fn with_left(self, x: f32) -> Self;
    fn with_right(self, x: f32) -> Self;
    /// Moves each side inward, by `by.x` at the left and right and by `by.y` at the top and bottom.
    fn inset(self, by: Vec2) -> Self;
    /// A rectangle of this size in the top right corner.
    fn top_right_part(self, size: Vec2) -> Self;
    /// True if the two overlap or touch.
    fn meets(self, other: Self) -> bool;
    /// The corners in reading order.
    fn corners(self) -> [Vec2; 4];
}

impl ScreenRect for Rect {
    fn at_corner(top_left: Vec2, size: Vec2) -> Self {
        Self { min: top_left, max: top_left + size }
    }

    fn center_top(self) -> Vec2 {
        vec2(self.center().x, self.min.y)
    }

    fn center_bottom(self) -> Vec2 {
        vec2(self.center().x, self.max.y)
    }

    fn with_top(self, y: f32) -> Self {
        Self { min: self.min.with_y(y), ..self }
    }

    fn with_bottom(self, y: f32) -> Self {
        Self { max: self.max.with_y(y), ..self }
    }

    fn with_left(self, x: f32) -> Self {
        Self { min: self.min.with_x(x), ..self }
    }

    fn with_right(self, x: f32) -> Self {
        Self { max: self.max.with_x(x), ..self }
    }

    fn inset(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max - by }
    }

    fn top_right_part(self, size: Vec2) -> Self {
        Self::at_corner(vec2(self.max.x - size.x, self.min.y), size)
    }

    fn meets(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    fn corners(self) -> [Vec2; 4] {
        [self.min, vec2(self.max.x, self.min.y), vec2(self.min.x, self.max.y), self.max]
    }
}

/// A quarter turn to the left, as it looks on the screen.
pub fn turned_left(way: Vec2) -> Vec2 {
    -way.perp()
}

/// Room on each side of a rectangle. Adding it to one makes the rectangle larger.
#[derive(Clone, Copy, Default)]
pub struct Margin {
    pub left: f32,
    pub right: f32,
    pub top: f32,
    pub bottom: f32,
}

impl Margin {
    pub const fn same(width: f32) -> Self {
        Self { left: width, right: width, top: width, bottom: width }
    }
}

impl Add for Margin {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            left: self.left + other.left,
            right: self.right + other.right,
            top: self.top + other.top,
            bottom: self.bottom + other.bottom,
        }
    }
}

impl Add<Margin> for Rect {
    type Output = Self;

    fn add(self, margin: Margin) -> Self {
        Self {
            min: self.min - vec2(margin.left, margin.top),
            max: self.max + vec2(margin.right, margin.bottom),
        }
    }
}

impl Sub<Margin> for Rect {
    type Output = Self;

    fn sub(self, margin: Margin) -> Self {
        Self {
            min: self.min + vec2(margin.left, margin.top),
            max: self.max - vec2(margin.right, margin.bottom),
        }
    }
}
