//! Reads a block of plain coordinates with the vector instructions that the processor turns out to have.
//!
//! It takes two passes. The first cuts out each word at one fixed width, so the second has no
//! branches, and the compiler makes it convert eight words at a time.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x64};

use crate::case::{geometry::Point, limits::COORDINATE};

/// A block needs this many spare bytes before its text and after it, since loads overshoot.
pub const MARGIN: usize = 64;

/// A word that should be a coordinate, in four little-endian parts. The first is the least
/// magnitude with as many digits, plus `MINUS` after a minus. The other three are the
/// digits' values, a byte each, after as many zeros as fill them.
pub type NumberWord = [u8; 16];

const MINUS: u32 = 1 << 31;

/// A table by sign and count of digits, which says which bytes of a word are digits, and what the
/// other bytes hold. A coordinate has one to ten digits, so for any other count the least magnitude
/// is one that no word can reach.
static FORMS: [[[NumberWord; 2]; 12]; 2] = {
    let mut forms = [[[[0; 16], (i32::MAX as u128).to_le_bytes()]; 12]; 2];
    let mut count = 1;
    while count <= 10 {
        let digits = (u128::MAX << (128 - 8 * count)).to_le_bytes();
        let least = if count == 1 { 0 } else { 10_u128.pow(count as u32 - 1) };
        forms[0][count] = [digits, least.to_le_bytes()];
        forms[1][count] = [digits, (least | MINUS as u128).to_le_bytes()];
        count += 1;
    }
    forms
};

/// Cuts out the words in `text`, which must end in a line feed. `room` needs a place for every two
/// bytes.
pub fn cut<'a>(
    block: &[u8],
    text: Range<usize>,
    room: &'a mut [NumberWord],
) -> Option<&'a [NumberWord]> {
    let count = dispatch!(Level::new(), simd => cut_with(simd, block, text, room))?;
    Some(&room[..count])
}

#[inline(always)]
fn cut_with<S: Simd>(
    simd: S,
    block: &[u8],
    text: Range<usize>,
    room: &mut [NumberWord],
) -> Option<usize> {
    let (mut start, mut count) = (text.start, 0);
    for chunk in text.clone().step_by(64) {
        // The window starts 16 bytes earlier, so that it holds the 16 bytes before each blank.
        let window: &[u8; 80] = block.get(chunk - 16..)?.first_chunk()?;
        let bytes = u8x64::from_slice(simd, &window[16..]);
        let blanks = bytes.simd_eq(b' ') | bytes.simd_eq(b'\n') | bytes.simd_eq(b'\r');
        let mut blanks = blanks.to_bitmask() & u64::MAX >> (chunk + 64).saturating_sub(text.end);
        while blanks != 0 {
            let at = blanks.trailing_zeros() as usize;
            let length = chunk + at - start;
            if length > 0 {
                let sign = usize::from(*block.get(start)? == b'-');
                let [digits, rest] =
                    FORMS[sign][(length - sign).min(11)].map(|it| u8x16::simd_from(simd, it));
                let last = u8x16::from_slice(simd, &window[at..at + 16]);
                *room.get_mut(count)? = ((last ^ b'0') & digits | rest).into();
                count += 1;
            }
            (start, blanks) = (chunk + at + 1, blanks & (blanks - 1));
        }
    }
    Some(count)
}

/// Fills each point from two words. Gives `None` unless all of them are plain coordinates.
pub fn convert(words: &[NumberWord], points: &mut [Point]) -> Option<()> {
    let values = bytemuck::cast_slice_mut(points);
    if dispatch!(Level::new(), _ => convert_all(words, values)) { Some(()) } else { None }
}

#[inline(always)]
fn convert_all(words: &[NumberWord], values: &mut [i32]) -> bool {
    let mut flaws = 0;
    for (&word, value) in words.iter().zip(&mut *values) {
        let [least, fours @ ..] = bytemuck::cast::<_, [u32; 4]>(word).map(u32::from_le);
        let [high, middle, low] = fours.map(four_digits);
        let magnitude = high.min(11) * 100_000_000 + middle * 10_000 + low;
        // A byte's top bit gets set unless the byte is at most 9. The top bit of a negative
        // difference is set too.
        let [a, b, c] = fours.map(|four| four.wrapping_add(0x7676_7676) | four);
        let outside =
            magnitude.wrapping_sub(least & !MINUS) | (COORDINATE as u32).wrapping_sub(magnitude);
        flaws |= (a | b | c) & 0x8080_8080 | outside & MINUS;
        *value = if least & MINUS == 0 { magnitude as i32 } else { -(magnitude as i32) };
    }
    flaws == 0 && words.len() == values.len()
}

/// Joins digits into pairs, and the pairs into one number.
#[inline(always)]
fn four_digits(four: u32) -> u32 {
    let pairs = (four.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff;
    pairs.wrapping_mul(100 << 16 | 1) >> 16
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing;

    proptest! {
        #![proptest_config(testing::seeded(5_000))]

        #[test]
        fn it_reads_the_plain_coordinates_and_nothing_else(
            word in "-?(1?0{0,12}|[0-9]{0,13})[-+:/\u{0}\té]?[0-9]?",
            indent in 0..70_usize,
        ) {
            let line = format!("{:indent$}7 {word}\n", "");
            let block = format!("{0}{line}{0}", "9".repeat(MARGIN));
            let (mut room, mut points) = ([NumberWord::default(); 2], [Point::ORIGIN]);
            let words = cut(block.as_bytes(), MARGIN..MARGIN + line.len(), &mut room).unwrap();
            let plain = word.parse::<i32>().ok().filter(|value| {
                (value.to_string() == word || word == "-0") && value.unsigned_abs() <= COORDINATE as u32
            });
            prop_assert_eq!(convert(words, &mut points).map(|()| points[0].y), plain);
        }
    }
}
