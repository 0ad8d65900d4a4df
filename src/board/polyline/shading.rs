//! A path too dense for lines, as a picture. Its colour changes along it in bands, which shows
//! where it goes when the single segments no longer can.

use bevy::{
    color::{ColorToPacked, Srgba},
    math::{DVec2, Rect},
};

use crate::board::{bounds::Bounds, palette};

const SHADES: usize = 1_024;
const BANDS: f32 = 22.0;

/// The colour of the path at a share of its length.
pub fn shade(share: f32) -> Srgba {
    let hue = palette::tint(palette::hue(0x2bb3c0), palette::hue(0xa6e86b), share);
    palette::tint(palette::hue(0x0b3a3c), hue, 0.16 + 0.84 * (share * BANDS).fract().powi(2))
}

/// A picture with one pixel for each point of the screen.
pub struct Shading {
    pub size: [usize; 2],
    pub pixels: Vec<[u8; 4]>,
    origin: DVec2,
    shades: Vec<[u8; 4]>,
    segments: usize,
    /// The last few long pieces, which need not be painted again. A spiral has hundreds of them on
    /// each row of pixels.
    recent: [[usize; 4]; 4],
}

impl Shading {
    pub fn new(rect: Rect, segments: usize) -> Self {
        let size = [rect.width(), rect.height()].map(|side| side.max(1.0) as usize);
        Self {
            size,
            pixels: vec![[0; 4]; size[0] * size[1]],
            origin: Bounds::of(rect).min,
            shades: (0..SHADES)
                .map(|index| shade(index as f32 / SHADES as f32).to_u8_array())
                .collect(),
            segments,
            recent: [[usize::MAX; 4]; 4],
        }
    }

    #[inline]
    pub fn fill(&mut self, segment: usize, from: DVec2, to: DVec2) {
        let [width, height] = self.size;
        let (min, max) = (from.min(to) - self.origin, from.max(to) - self.origin);
        let column = |x: f64| (x as u32 as usize).min(width - 1);
        let row = |y: f64| (y as u32 as usize).min(height - 1);
        let piece @ [left, right, top, bottom] =
            [column(min.x), column(max.x), row(min.y), row(max.y)];
        if std::mem::replace(&mut self.recent[segment % 4], piece) == piece {
            return;
        }
        let shade = self.shades[(segment as u64 * SHADES as u64 / self.segments as u64) as usize];
        for row in top..bottom + 1 {
            self.pixels[row * width + left..row * width + right + 1].fill(shade);
        }
    }
}
