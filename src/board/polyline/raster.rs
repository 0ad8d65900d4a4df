//! A grid of bits on which any number of segments merge into a bounded number of runs.

use bevy::{
    color::LinearRgba,
    math::{DVec2, Rect, Vec2Swizzles, vec2},
};

use crate::board::{bounds::Bounds, quads::Quads};

/// The most runs that are worth painting. With more runs, the grid must be coarser.
const MAX_RUNS: u32 = 4_500;

pub struct Raster {
    rect: Rect,
    /// A cell's side, in points.
    pub cell: f64,
    /// Wide pieces are kept in rows and tall ones in columns, so that either kind fills whole
    /// words.
    lanes: [BitRows; 2],
    origin: DVec2,
    last: DVec2,
}

struct BitRows {
    words: usize,
    bits: Vec<u64>,
}

impl Raster {
    pub fn new(rect: Rect, cell: f64) -> Self {
        let Bounds { min: origin, max } = Bounds::of(rect);
        let last = ((max - origin) / cell).floor().max(DVec2::ZERO);
        let lanes = [(last.x, last.y), (last.y, last.x)].map(|(along, across)| {
            let words = along as usize / 64 + 1;
            BitRows { words, bits: vec![0; words * (across as usize + 1)] }
        });
        Self { rect, cell, lanes, origin, last }
    }

    #[inline]
    pub fn fill(&mut self, bounds: Bounds) {
        let cell_of = |at: DVec2| ((at - self.origin) / self.cell).clamp(DVec2::ZERO, self.last);
        let (min, max) = (cell_of(bounds.min), cell_of(bounds.max));
        let (xs, ys) = ((min.x as u32, max.x as u32), (min.y as u32, max.y as u32));
        let tall = ys.1 - ys.0 > (xs.1 - xs.0).max(2);
        let (lanes, (low, high), across) =
            if tall { (&mut self.lanes[1], ys, xs) } else { (&mut self.lanes[0], xs, ys) };
        let (first, last) = (low as usize / 64, high as usize / 64);
        let (head, tail) = (u64::MAX << (low % 64), u64::MAX >> (63 - high % 64));
        for lane in across.0..across.1 + 1 {
            let words = &mut lanes.bits[lane as usize * lanes.words..];
            if first == last {
                words[first] |= head & tail;
            } else {
                words[first] |= head;
                words[first + 1..last].fill(u64::MAX);
                words[last] |= tail;
            }
        }
    }

    pub fn is_cheap(&self) -> bool {
        let words = self.lanes.iter().flat_map(|lanes| &lanes.bits);
        words.map(|word| (word & !(word << 1)).count_ones()).sum::<u32>() <= MAX_RUNS
    }

    pub fn paint(&self, quads: &mut Quads, ink: LinearRgba) {
        let cell = self.cell as f32;
        for (axis, lanes) in self.lanes.iter().enumerate() {
            for (lane, words) in lanes.bits.chunks(lanes.words).enumerate() {
                for (start, end) in runs(words) {
                    let corners =
                        [vec2(start as f32, lane as f32), vec2(end as f32, lane as f32 + 1.0)];
                    let [min, max] = corners
                        .map(|at| self.rect.min + cell * if axis == 0 { at } else { at.yx() });
                    quads.rect(Rect::from_corners(min, max), ink);
                }
            }
        }
    }
}

/// The start and the end of each run of set bits.
fn runs(words: &[u64]) -> Vec<(u32, u32)> {
    let (mut edges, mut carry) = (Vec::new(), 0);
    for (index, word) in (0..).zip(words.iter().copied().chain([0])) {
        let mut changes = word ^ (word << 1 | carry);
        carry = word >> 63;
        while changes != 0 {
            edges.push(index * 64 + changes.trailing_zeros());
            changes &= changes - 1;
        }
    }
    edges.chunks_exact(2).map(|run| (run[0], run[1])).collect()
}
