//! Where a path of axis-parallel segments first meets itself, by a sweep in O(N log N).
//!
//! Each segment owns its cells but the first, which belongs to the segment before, so any shared
//! cell is a contact. When two segments share one, the later of them is a candidate for the first
//! contact, and neither it nor anything after it matters any more. Every contact found thus
//! removes a segment from the sweep, and what remains never overlaps.

use super::ranks::Ranks;
use crate::case::geometry::Point;

/// The first cell that a path enters twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contact {
    /// The segment that enters it, counted from 0.
    pub segment: usize,
    pub cell: Point,
}

/// The cells that a segment owns: `low..=high` along row or column `line`.
#[derive(Clone, Copy)]
struct Span {
    line: i32,
    low: i32,
    high: i32,
    segment: u32,
}

pub fn first_contact(path: &[Point]) -> Option<Contact> {
    let [mut rows, mut columns] = [(); 2].map(|()| Vec::with_capacity(path.len() / 2));
    for (segment, ends) in (0..).zip(path.windows(2)) {
        let (from, to) = (ends[0], ends[1]);
        let span = |line, from: i32, to: i32| {
            let first = if segment == 0 { from } else { from + to.cmp(&from) as i32 };
            Span { line, low: first.min(to), high: first.max(to), segment }
        };
        if from.y == to.y {
            rows.push(span(from.y, from.x, to.x));
        } else {
            columns.push(span(from.x, from.y, to.y));
        }
    }
    let mut first = u32::MAX;
    find_overlaps(&mut rows, &mut first);
    find_overlaps(&mut columns, &mut first);
    find_crossings(&rows, &columns, &mut first);
    if first != u32::MAX { Some(nearest_cell(path, first as usize)) } else { None }
}

/// Lowers `first` to each segment that runs over an earlier, parallel one. Sorts by line.
fn find_overlaps(spans: &mut [Span], first: &mut u32) {
    spans.sort_unstable_by_key(|span| (i64::from(span.line) << 32) + i64::from(span.low));
    let mut kept: Option<Span> = None;
    for &span in &*spans {
        if span.segment >= *first {
            continue;
        }
        match kept {
            Some(old) if old.segment < *first && old.line == span.line && span.low <= old.high => {
                *first = old.segment.max(span.segment);
                kept = Some(if old.segment < span.segment { old } else { span });
            }
            _ => kept = Some(span),
        }
    }
}

/// Lowers `first` to each segment that crosses an earlier one, sweeping from left to right.
/// Rows and columns must be sorted by line.
fn find_crossings(rows: &[Span], columns: &[Span], first: &mut u32) {
    let mut waiting: Vec<(i32, u32)> = rows.iter().map(|row| row.low).zip(0..).collect();
    waiting.sort_unstable_by_key(|&(low, _)| low);
    let mut waiting = waiting.into_iter().peekable();
    // The rows that have begun. One that has ended is dropped when a column meets it.
    let mut begun = Ranks::new(rows.len());
    for column in columns {
        while let Some((_, rank)) = waiting.next_if(|&(low, _)| low <= column.line) {
            begun.insert(rank as usize);
        }
        let lowest = rows.partition_point(|row| row.line < column.low);
        while column.segment < *first
            && let Some(rank) = begun.first_from(lowest)
            && rows[rank].line <= column.high
        {
            let row = rows[rank];
            if row.high >= column.line {
                *first = (*first).min(row.segment.max(column.segment));
            }
            if row.high < column.line || row.segment >= *first {
                begun.remove(rank);
            }
        }
    }
}

/// The first cell of `segment` that lies on an earlier one.
fn nearest_cell(path: &[Point], segment: usize) -> Contact {
    let (from, to) = (path[segment], path[segment + 1]);
    let between = |value: i32, a: i32, b: i32| value.clamp(a.min(b), a.max(b));
    let clamp =
        |p: Point, a: Point, b: Point| Point::new(between(p.x, a.x, b.x), between(p.y, a.y, b.y));
    let start = Point::new(from.x + to.x.cmp(&from.x) as i32, from.y + to.y.cmp(&from.y) as i32);
    let cell = path[..=segment]
        .windows(2)
        .map(|ends| clamp(start, ends[0], ends[1]))
        .filter(|&nearest| clamp(nearest, start, to) == nearest)
        .min_by_key(|&cell| from.distance(cell));
    Contact { segment, cell: cell.unwrap_or(to) }
}
