//! The fast path for a large pattern that is written as the judge writes it: plain numbers, and whole
//! points on each line.
//!
//! Reading is most of the work on such a case, and touching fresh memory is most of reading. So the
//! text is never held whole: two threads take blocks of it, one from each end, and each knows where
//! its points go without counting the lines in between. At anything unusual this gives up, and the
//! full reader decides.

use std::{
    io::{Read, Seek, SeekFrom},
    ops::Range,
    sync::Mutex,
    thread,
};

use super::words::{self, MARGIN, NumberWord};
use crate::case::{
    PatternCase,
    geometry::Point,
    limits::{FILE_MIB, Quantity},
    shape::{Points, Shape},
};

/// A block is small enough to stay in a core's own cache. Tests use a block so small that small
/// cases span several.
const BLOCK: u64 = if cfg!(any(test, fuzzing)) { 64 } else { 64 << 10 };

/// The first line's end is looked for in this many bytes.
const HEADER: usize = 32;

#[derive(Clone, Copy, PartialEq)]
enum TextEnd {
    Front,
    Back,
}

/// The text and the points that neither thread has taken yet. They have a lock each, so that a
/// thread waits for the other's read only when it wants to read too.
struct Remaining<'a, S> {
    text: Mutex<UnreadText<S>>,
    slots: Mutex<FreePoints<'a>>,
}

struct UnreadText<S> {
    source: S,
    /// The bytes that are left. They are whole lines, but the last line may lack its line end.
    bytes: Range<u64>,
}

/// The points that are not filled yet, of the snake and of the trigger.
struct FreePoints<'a>([&'a mut [Point]; 2]);

/// Reads from the source's current position to its end, and leaves the position anywhere.
pub fn pattern<S: Read + Seek + Send>(mut source: S) -> Option<PatternCase> {
    let (start, end) = (source.stream_position().ok()?, source.seek(SeekFrom::End(0)).ok()?);
    if !(BLOCK..=FILE_MIB << 20).contains(&end.checked_sub(start)?) {
        return None;
    }
    let mut head = [0; HEADER + 2 * MARGIN];
    read_at(&mut source, start, &mut head[MARGIN..][..HEADER])?;
    let header = memchr::memchr(b'\n', &head[MARGIN..])? + 1;
    let (mut room, mut counts) = ([NumberWord::default(); 2], [Point::ORIGIN]);
    words::convert(words::cut(&head, MARGIN..MARGIN + header, &mut room)?, &mut counts)?;
    let bytes = start + header as u64..end;

    // A point has at least four bytes, so memory follows the file and not the counts that it claims.
    let limits = Quantity::SnakePoints.limits();
    let counts = [counts[0].x, counts[0].y].map(|count| count as u32);
    if counts.iter().any(|count| !(limits.least..=limits.kraj).contains(count))
        || u64::from(counts[0] + counts[1]) > (end - start) / 4
    {
        return None;
    }
    // The memory is left untouched here, so that each thread pays for its own pages.
    let mut points = counts.map(|count| Points::zeroed(count as usize));
    let slots = Mutex::new(FreePoints(points.each_mut().map(Points::as_mut_slice)));
    let remaining = Remaining { text: Mutex::new(UnreadText { source, bytes }), slots };
    read_from_both_ends(&remaining)?;
    let filled = remaining.slots.into_inner().ok()?.0.iter().all(|slots| slots.is_empty());
    let [snake, trigger] = points.map(Shape::from);
    if filled && turns_at_every_point(&snake) && turns_at_every_point(&trigger) {
        Some(PatternCase { snake, trigger })
    } else {
        None
    }
}

fn read_at(source: &mut (impl Read + Seek), at: u64, bytes: &mut [u8]) -> Option<()> {
    source.seek(SeekFrom::Start(at)).ok()?;
    source.read_exact(bytes).ok()
}

fn read_from_both_ends<S: Read + Seek + Send>(remaining: &Remaining<S>) -> Option<()> {
    thread::scope(|scope| {
        let back = thread::Builder::new()
            .spawn_scoped(scope, || read_from(TextEnd::Back, remaining))
            .ok()?;
        read_from(TextEnd::Front, remaining).and(back.join().ok()?)
    })
}

fn read_from<S: Read + Seek>(end: TextEnd, remaining: &Remaining<S>) -> Option<()> {
    let mut block = vec![0; BLOCK as usize + 2 * MARGIN];
    let mut room = bytemuck::zeroed_vec(BLOCK as usize / 2 + 1);
    loop {
        let taken = remaining.text.lock().ok()?.take_lines(end, &mut block[MARGIN..])?;
        if taken.is_empty() {
            return Some(());
        }
        let words = words::cut(&block, MARGIN + taken.start..MARGIN + taken.end, &mut room)?;
        // An odd number of words fails to convert, so every block starts with an x coordinate.
        let [first, second] = remaining.slots.lock().ok()?.take(end, words.len() / 2)?;
        let (for_first, for_second) = words.split_at(2 * first.len());
        words::convert(for_first, first)?;
        words::convert(for_second, second)?;
    }
}

impl<S: Read + Seek> UnreadText<S> {
    /// Fills `block`, and gives the part of it that holds whole lines, each with its end.
    fn take_lines(&mut self, end: TextEnd, block: &mut [u8]) -> Option<Range<usize>> {
        if self.bytes.is_empty() {
            return Some(0..0);
        }
        let left = self.bytes.end - self.bytes.start;
        let size = left.min(BLOCK);
        let from = if end == TextEnd::Front { self.bytes.start } else { self.bytes.end - size };
        let text = &mut block[..=size as usize];
        read_at(&mut self.source, from, &mut text[..size as usize])?;
        text[size as usize] = b'\n';
        let (mut lines, read) = (0..text.len(), &text[..size as usize]);
        if size == left {
            self.bytes.end = self.bytes.start;
        } else if end == TextEnd::Front {
            lines.end = memchr::memrchr(b'\n', read)? + 1;
            self.bytes.start += lines.end as u64;
        } else {
            lines.start = memchr::memchr(b'\n', read)? + 1;
            self.bytes.end = from + lines.start as u64 - 1;
        }
        Some(lines)
    }
}

impl<'a> FreePoints<'a> {
    /// Takes room for `count` points at one end. The room may lie partly in the snake and partly in
    /// the trigger.
    fn take(&mut self, end: TextEnd, count: usize) -> Option<[&'a mut [Point]; 2]> {
        let [snake, trigger] = &mut self.0;
        if end == TextEnd::Front {
            let own = count.min(snake.len());
            Some([snake.split_off_mut(..own)?, trigger.split_off_mut(..count - own)?])
        } else {
            let own = count.min(trigger.len());
            let (snake_kept, trigger_kept) =
                (snake.len().checked_sub(count - own)?, trigger.len() - own);
            Some([snake.split_off_mut(snake_kept..)?, trigger.split_off_mut(trigger_kept..)?])
        }
    }
}

/// True if the shape turns at each inner point. In the list `x y x y …`, the coordinates that the
/// next point keeps must then come in pairs, with pairs of changed ones between them. The loop has
/// no branches, so that the compiler checks several at once.
fn turns_at_every_point(shape: &[Point]) -> bool {
    let values: &[i32] = bytemuck::cast_slice(shape);
    let phase: u32 = if shape[0].x == shape[1].x { 3 } else { 1 };
    let kept = values.iter().zip(&values[2..]).map(|(value, next)| value == next);
    kept.enumerate().fold(true, |all, (at, kept)| all & (kept == ((at as u32 + phase) & 2 != 0)))
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use proptest::{prelude::*, sample::Index};

    use super::*;
    use crate::{
        case::{Case, read::InputDocument},
        testing,
    };

    proptest! {
        #![proptest_config(testing::seeded(3_000))]

        #[test]
        fn it_reads_clean_text_and_never_disagrees_with_the_full_reader(
            case in testing::pattern_case(),
            shift in prop_oneof![Just(0), -999_999_000..999_999_000],
            line_end in prop::sample::select(&["\n", "\r\n", " \n\n"][..]),
            damage in prop::collection::vec((any::<Index>(), prop::sample::select(&b"\n\r -,01x\x0b\x0c"[..]), 0..3), 0..3),
        ) {
            let snake = case.snake.iter().map(|at| Point::new(at.x + shift, at.y - shift)).collect();
            let case = PatternCase::new(snake, case.trigger.to_vec());
            let mut bytes = case.to_string().replace('\n', line_end).into_bytes();
            if bytes.len() as u64 >= BLOCK {
                prop_assert_eq!(pattern(Cursor::new(&bytes)), Some(case));
            }
            for (place, byte, edit) in damage {
                let at = place.index(bytes.len());
                bytes.splice(at..at + usize::from(edit > 0), if edit < 2 { Some(byte) } else { None });
            }
            if let Some(fast) = pattern(Cursor::new(&bytes)) {
                prop_assert_eq!(InputDocument::decode(bytes).read(None), Ok(Case::Pattern(fast)));
            }
        }
    }
}
