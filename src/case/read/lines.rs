//! Reads lines of `x y` with the vector instructions that the processor turns out to have.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32, u8x64, u16x16, u32x8};

use crate::case::{geometry::Point, limits::COORDINATE};

/// A block needs this many spare bytes before its lines and after them, since loads overshoot.
pub const MARGIN: usize = 64;

/// Sixteen bytes from index `n` on keep the last `n` bytes of a vector.
const KEEP_LAST: [u8; 32] = *b"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";

/// Replaces `points`. Gives `None` unless every line is two plain coordinates and its line feed.
pub fn read(block: &[u8], lines: Range<usize>, points: &mut Vec<Point>) -> Option<()> {
    points.clear();
    dispatch!(Level::new(), simd => read_with(simd, block, lines, points))
}

/// Lines are found apart from being read, so the processor can work on several at once.
#[inline(always)]
fn read_with<S: Simd>(
    simd: S,
    block: &[u8],
    lines: Range<usize>,
    points: &mut Vec<Point>,
) -> Option<()> {
    let mut start = lines.start;
    for chunk in lines.clone().step_by(64) {
        let mut ends =
            u8x64::from_slice(simd, block.get(chunk..chunk + 64)?).simd_eq(b'\n').to_bitmask();
        while ends != 0 && start < lines.end {
            let end = chunk + ends.trailing_zeros() as usize;
            points.push(point(simd, block.get(start - 16..)?.first_chunk()?, end - start + 16)?);
            (start, ends) = (end + 1, ends & (ends - 1));
        }
    }
    Some(())
}

/// The line starts at index 16 and its line feed is at `end`.
#[inline(always)]
fn point<S: Simd>(simd: S, text: &[u8; 64], end: usize) -> Option<Point> {
    let end = end - usize::from(*text.get(end - 1)? == b'\r');
    let space = 16
        + (u8x16::from_slice(simd, &text[16..32]).simd_eq(b' ').to_bitmask() | 1 << 15)
            .trailing_zeros() as usize;
    let (x_sign, x_digits) = digits(simd, text, 16, space)?;
    let (y_sign, y_digits) = digits(simd, text, space + 1, end)?;
    let digits: u8x32<S> = x_digits.combine(y_digits);

    // Digits join into pairs, pairs into fours, and fours into the two numbers.
    let pairs = (digits.bitcast::<u16x16<S>>() * (10 << 8 | 1)) >> 8;
    let fours = (pairs.bitcast::<u32x8<S>>() * (100 << 16 | 1)) >> 16;
    let join = |at: usize| {
        u64::from(fours[at]) * 100_000_000 + u64::from(fours[at + 1] * 10_000 + fours[at + 2])
    };
    let (x, y) = (join(1), join(5));
    let valid =
        text[space] == b' ' && !digits.simd_gt(9).any_true() && x.max(y) <= COORDINATE as u64;
    valid.then_some(Point::new(x_sign * x as i32, y_sign * y as i32))
}

/// A number's sign, and what should be its digits at the right end of a vector of zeros.
#[inline(always)]
fn digits<S: Simd>(simd: S, text: &[u8; 64], start: usize, end: usize) -> Option<(i32, u8x16<S>)> {
    let negative = usize::from(text[start] == b'-');
    let count = end.wrapping_sub(start + negative);
    if !(1..=10).contains(&count) || count > 1 && text[start + negative] == b'0' {
        return None;
    }
    let digits = u8x16::from_slice(simd, text.get(end - 16..end)?) ^ b'0';
    Some((1 - 2 * negative as i32, digits & u8x16::from_slice(simd, &KEEP_LAST[count..count + 16])))
}
