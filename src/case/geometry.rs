//! Points and directions on the snakes' plane, where y grows upward.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Pod, Zeroable)]
#[repr(C)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const ORIGIN: Self = Self::new(0, 0);

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The point `cells` further on. Callers stay within 2^31 of the origin.
    pub fn ahead(self, heading: Heading, cells: u32) -> Self {
        match heading {
            Heading::East => Self::new(self.x.wrapping_add_unsigned(cells), self.y),
            Heading::North => Self::new(self.x, self.y.wrapping_add_unsigned(cells)),
            Heading::West => Self::new(self.x.wrapping_sub_unsigned(cells), self.y),
            Heading::South => Self::new(self.x, self.y.wrapping_sub_unsigned(cells)),
        }
    }

    /// The distance to a point in the same row or column.
    pub fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// The way to another point in the same row or column.
    pub fn heading_to(self, other: Self) -> Heading {
        match (other.x.cmp(&self.x), other.y > self.y) {
            (std::cmp::Ordering::Greater, _) => Heading::East,
            (std::cmp::Ordering::Less, _) => Heading::West,
            (_, true) => Heading::North,
            (_, false) => Heading::South,
        }
    }
}

/// Which way a snake turns: left is counter-clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn letter(self) -> char {
        match self {
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }

    #[cfg(feature = "gui")]
    pub(crate) fn opposite(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }

    /// The turn at the middle one of three corners, if it is a right angle.
    pub(crate) fn at_corner(&[before, corner, after]: &[Point; 3]) -> Option<Self> {
        before.heading_to(corner).side_toward(corner.heading_to(after))
    }
}

/// A direction, numbered by quarter turns counter-clockwise from east.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    East,
    North,
    West,
    South,
}

impl Heading {
    pub const ALL: [Self; 4] = [Self::East, Self::North, Self::West, Self::South];

    pub fn turned(self, side: Side) -> Self {
        let quarters = if side == Side::Left { 1 } else { 3 };
        Self::ALL[(self as usize + quarters) % 4]
    }

    /// The turn that leads to `next`, if it lies at a right angle.
    pub fn side_toward(self, next: Self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.turned(side) == next)
    }

    pub fn is_horizontal(self) -> bool {
        matches!(self, Self::East | Self::West)
    }

    /// How far along this direction a point lies.
    pub fn along(self, point: Point) -> i64 {
        match self {
            Self::East => point.x.into(),
            Self::North => point.y.into(),
            Self::West => -i64::from(point.x),
            Self::South => -i64::from(point.y),
        }
    }
}
