//! Reads a plainly written integer eight digits at a time.

/// The bytes that a read looks at: a sign, ten digits, and the byte after them, with room to load
/// whole words.
const WINDOW: usize = 12;

const EACH: u64 = 0x0101_0101_0101_0101;

/// The value of an integer of up to ten digits with no leading zero, and how many bytes it has.
/// The caller checks the byte after it, which may be an eleventh digit.
#[inline(always)]
pub fn integer(bytes: &[u8; WINDOW]) -> Option<(i64, usize)> {
    let sign = usize::from(bytes[0] == b'-');
    let word = u64::from_le_bytes(*bytes[sign..].first_chunk()?) ^ (EACH * u64::from(b'0'));
    // A byte's top bit is set unless it was a digit; a carry can only spoil bytes after that one.
    let others = (word.wrapping_add(EACH * 0x76) | word) & (EACH * 0x80);
    let (mut magnitude, mut digits) = (eight_digits(word), 8);
    if others != 0 {
        digits = others.trailing_zeros() as usize / 8;
        magnitude = eight_digits(word.checked_shl(64 - 8 * digits as u32)?);
    } else {
        while digits < 10 && bytes[sign + digits].is_ascii_digit() {
            magnitude = magnitude * 10 + i64::from(bytes[sign + digits] - b'0');
            digits += 1;
        }
    }
    let padded = word as u8 == 0 && digits > 1;
    if padded {
        None
    } else {
        Some((if sign == 1 { -magnitude } else { magnitude }, sign + digits))
    }
}

/// Joins digits into pairs, pairs into fours, and fours into one number.
#[inline(always)]
fn eight_digits(word: u64) -> i64 {
    let pairs = (word.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing;

    proptest! {
        #![proptest_config(testing::seeded(5_000))]

        #[test]
        fn it_reads_what_the_standard_library_reads(text in "-?[0-9]{0,10}", after in any::<[u8; WINDOW]>()) {
            prop_assume!(!after[0].is_ascii_digit() && after[0] != b'-');
            let bytes = [text.as_bytes(), &after].concat();
            let plain = text.parse::<i64>().ok().filter(|value| value.to_string() == text || text == "-0");
            prop_assert_eq!(integer(bytes.first_chunk().unwrap()), plain.map(|value| (value, text.len())));
        }
    }
}
