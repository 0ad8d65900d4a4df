//! The points of a snake or a trigger, shared because there may be millions.

use std::{fmt, ops::Deref, sync::Arc};

use memmap2::MmapMut;

use super::geometry::Point;

/// The size of a huge page on x86-64, and on most of Arm.
const HUGE_PAGE: usize = 2 << 20;

/// Points joined by segments that are parallel to an axis and turn at each inner point.
#[derive(Clone)]
pub struct Shape(Arc<Points>);

/// A shape that is still being filled in.
pub enum Points {
    Heap(Vec<Point>),
    /// Mapped memory, and the number of points in it.
    Pages(MmapMut, usize),
}

impl Points {
    /// Makes `count` points at the origin, in memory that nothing has touched yet. Touching memory
    /// page by page is a third of the time of reading a large case, so a large shape asks for huge
    /// pages.
    pub fn zeroed(count: usize) -> Self {
        let bytes = count * size_of::<Point>();
        if cfg!(target_os = "linux")
            && (bytes >= HUGE_PAGE / 4 || cfg!(test))
            && let Ok(pages) = MmapMut::map_anon(bytes.next_multiple_of(HUGE_PAGE))
        {
            #[cfg(target_os = "linux")]
            pages.advise(memmap2::Advice::HugePage).ok();
            return Self::Pages(pages, count);
        }
        Self::Heap(bytemuck::zeroed_vec(count))
    }

    pub fn as_mut_slice(&mut self) -> &mut [Point] {
        match self {
            Self::Heap(points) => points,
            Self::Pages(pages, count) => &mut bytemuck::cast_slice_mut(pages)[..*count],
        }
    }
}

impl From<Points> for Shape {
    fn from(points: Points) -> Self {
        Self(Arc::new(points))
    }
}

impl From<Vec<Point>> for Shape {
    fn from(points: Vec<Point>) -> Self {
        Points::Heap(points).into()
    }
}

impl Deref for Shape {
    type Target = [Point];

    #[inline]
    fn deref(&self) -> &[Point] {
        match &*self.0 {
            Points::Heap(points) => points,
            Points::Pages(pages, count) => &bytemuck::cast_slice(pages)[..*count],
        }
    }
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || **self == **other
    }
}

impl Eq for Shape {}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
