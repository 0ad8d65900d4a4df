//! What can be wrong with an input, and where.

use crate::case::{Problem, limits::Quantity, pattern::Role};

/// How many characters of a long line an error shows on each side of its place.
const CONTEXT: usize = 60;

/// The first place at which an input cannot be a case.
///
/// `Display` gives the place and the cause, in the system's language if that is Korean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(crate) line: usize,
    pub(crate) column: usize,
    /// What the input was being read as.
    pub(crate) problem: Option<Problem>,
    pub(crate) fault: Box<Fault>,
    /// The offending line, cut short and safe to print, split at the place.
    pub(crate) excerpt: (String, String),
}

impl ReadError {
    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column in characters, counted from 1.
    pub fn column(&self) -> usize {
        self.column
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    NotText,
    Unexpected { found: Found, expected: Item },
    LeadingZero { found: String },
    TooSmall { found: String, item: Item, least: i64 },
    PastLimit { found: String, item: Item, limit: i64 },
    NoPlayer,
    SecondPlayer,
    OffBoard { turn: u32 },
    Diagonal,
    RepeatedPoint,
    NoCorner,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    Text(String),
    EndOfLine,
    EndOfInput,
}

/// A part of an input. Numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Case,
    Size(Quantity),
    Cell { row: u32, col: u32, cols: u32 },
    EndOfRow { cols: u32 },
    Move,
    Seconds { turn: u32, turns: u32 },
    Side { turn: u32 },
    Coordinate { role: Role, point: u32, points: u32 },
    End,
}

/// A fault at a byte offset, before its line and column are worked out.
pub struct FaultAt {
    pub at: usize,
    pub fault: Fault,
}

impl FaultAt {
    pub fn locate(self, text: &str, problem: Option<Problem>) -> ReadError {
        let (before, after) = text.split_at(self.at);
        let line = memchr::memchr_iter(b'\n', before.as_bytes()).count() + 1;
        let before = before.rsplit('\n').next().unwrap_or_default();
        let lead = match before.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => format!("…{}", printable(&before[cut..], CONTEXT + 1)),
            None => printable(before, CONTEXT),
        };
        ReadError {
            line,
            column: before.chars().count() + 1,
            problem,
            fault: Box::new(self.fault),
            excerpt: (lead, printable(after.split('\n').next().unwrap_or_default(), CONTEXT)),
        }
    }
}

/// At most `limit` characters of users' text, with nothing left that could steer a terminal.
pub fn printable(text: &str, limit: usize) -> String {
    let tame = |c: char| match c {
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    let mut chars = text.chars();
    let mut shown: String = chars.by_ref().take(limit).map(tame).collect();
    shown.extend(chars.next().map(|_| '…'));
    shown
}
