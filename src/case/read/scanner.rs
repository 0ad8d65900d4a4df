//! A cursor over an input's characters, which knows separators and integers.

use super::{
    digits,
    error::{Fault, FaultAt, Found, Item, printable},
};
use crate::case::limits::Quantity;

/// How many characters of an unexpected word an error quotes.
const QUOTED: usize = 24;

pub fn is_separator(c: char) -> bool {
    c == ',' || c.is_whitespace()
}

pub fn is_cell(c: char) -> bool {
    matches!(c, '.' | '…' | 'R' | 'r' | 'I' | 'i')
}

fn is_zero_width(c: char) -> bool {
    matches!(c, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}')
}

#[derive(Clone)]
pub struct Scanner<'a> {
    text: &'a str,
    /// The byte offset of the next character.
    pub at: usize,
    /// Where each move, turn or point starts, if the caller wants to know.
    pub marks: Option<Vec<u32>>,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, at, marks: None }
    }

    /// The next character that is not zero-width.
    #[inline]
    pub fn peek(&mut self) -> Option<char> {
        loop {
            let byte = *self.text.as_bytes().get(self.at)?;
            if byte.is_ascii() {
                return Some(byte.into());
            }
            match self.text[self.at..].chars().next()? {
                c if is_zero_width(c) => self.at += c.len_utf8(),
                c => return Some(c),
            }
        }
    }

    /// Takes the next character if it passes `test`.
    #[inline]
    pub fn take(&mut self, test: impl Fn(char) -> bool) -> Option<char> {
        let next = self.peek().filter(|&c| test(c))?;
        self.at += next.len_utf8();
        Some(next)
    }

    /// Takes the next `count` characters if all of them pass `test`, which must pass only ASCII.
    pub fn take_ascii(&mut self, count: usize, test: impl Fn(u8) -> bool) -> Option<&'a [u8]> {
        let bytes = self.text.as_bytes()[self.at..].get(..count)?;
        if bytes.iter().fold(true, |all, &byte| all & test(byte)) {
            self.at += count;
            Some(bytes)
        } else {
            None
        }
    }

    /// Skips the characters that pass `test`. Returns true if there were any.
    #[inline]
    pub fn skip_while(&mut self, test: impl Fn(char) -> bool) -> bool {
        std::iter::from_fn(|| self.take(&test)).count() > 0
    }

    #[inline]
    pub fn skip_separators(&mut self) {
        while let Some(b' ' | b'\n') = self.text.as_bytes().get(self.at) {
            self.at += 1;
        }
        if !matches!(self.text.as_bytes().get(self.at), Some(b'-'..=b'z')) {
            self.skip_while(is_separator);
        }
    }

    pub fn skip_separators_in_line(&mut self) {
        self.skip_while(|c| c != '\n' && is_separator(c));
    }

    pub fn skip_word(&mut self) {
        self.skip_while(|c| !is_separator(c));
    }

    /// Skips an integer. Returns true if there was one.
    pub fn skip_integer(&mut self) -> bool {
        self.take_minus();
        self.skip_while(|c| c.is_ascii_digit())
    }

    /// Skips a code fence. Returns true if there was one.
    pub fn skip_fence(&mut self) -> bool {
        self.at_fence() && self.skip_while(|c| matches!(c, '`' | '~'))
    }

    pub fn at_fence(&mut self) -> bool {
        self.peek().is_some() && ["```", "~~~"].iter().any(|f| self.text[self.at..].starts_with(f))
    }

    pub fn at_word_end(&mut self) -> bool {
        self.peek().is_none_or(is_separator) || self.at_fence()
    }

    /// The byte offset of the character before the cursor.
    pub fn last(&self) -> usize {
        self.text.floor_char_boundary(self.at.saturating_sub(1))
    }

    pub fn rest_of_line(&self) -> &'a str {
        self.text[self.at..].split('\n').next().unwrap_or_default()
    }

    /// Notes that the next word starts a move, a turn or a point.
    pub fn mark(&mut self) {
        self.skip_separators();
        if let Some(marks) = &mut self.marks {
            marks.push(self.at as u32);
        }
    }

    pub fn size(&mut self, quantity: Quantity) -> Result<u32, FaultAt> {
        self.size_as(Item::Size(quantity), quantity)
    }

    pub fn size_as(&mut self, item: Item, quantity: Quantity) -> Result<u32, FaultAt> {
        let limits = quantity.limits();
        Ok(self.integer(item, limits.least.into(), limits.kraj.into())? as u32)
    }

    #[inline]
    pub fn integer(&mut self, item: Item, least: i64, limit: i64) -> Result<i64, FaultAt> {
        self.skip_separators();
        if let Some(window) = self.text.as_bytes()[self.at..].first_chunk()
            && let Some((value, length)) = digits::integer(window)
            && matches!(window[length], b' ' | b'\n')
            && (least..=limit).contains(&value)
        {
            self.at += length;
            return Ok(value);
        }
        self.unusual_integer(item, least, limit)
    }

    #[cold]
    fn unusual_integer(&mut self, item: Item, least: i64, limit: i64) -> Result<i64, FaultAt> {
        let start = self.at;
        let sign = if self.take_minus() { -1 } else { 1 };
        let (mut magnitude, mut digits) = (0_i64, 0);
        while let Some(digit) = self.take(|c| c.is_ascii_digit()) {
            if digits == 1 && magnitude == 0 {
                return Err(self.fault_at(start, |found| Fault::LeadingZero { found }));
            }
            magnitude = magnitude.saturating_mul(10).saturating_add(digit as i64 - '0' as i64);
            digits += 1;
        }
        if digits == 0 || !self.at_word_end() {
            let fault = Scanner::new(self.text, start).unexpected(item);
            return Err(FaultAt { at: if digits == 0 { fault.at } else { self.at }, ..fault });
        }
        match sign * magnitude {
            // The 1 of `1,000` is too small for some sizes, but the comma is the real cause.
            value if value < least && self.text[self.at..].starts_with(",00") => {
                Err(self.fault_at(self.at + 1, |found| Fault::LeadingZero { found }))
            }
            value if value < least => {
                Err(self.fault_at(start, |found| Fault::TooSmall { found, item, least }))
            }
            value if value > limit => {
                Err(self.fault_at(start, |found| Fault::PastLimit { found, item, limit }))
            }
            value => Ok(value),
        }
    }

    /// Checks that only separators, and the end of an open code fence, follow the case.
    pub fn finish(&mut self, fenced: bool) -> Result<(), FaultAt> {
        self.skip_separators();
        if fenced && self.skip_fence() {
            self.skip_separators();
        }
        self.peek().map_or(Ok(()), |_| Err(self.unexpected(Item::End)))
    }

    /// The failure for finding whatever comes next in place of `expected`.
    pub fn unexpected(&mut self, expected: Item) -> FaultAt {
        let fault = |found| Fault::Unexpected { found, expected };
        match self.peek() {
            None => FaultAt { at: self.text.trim_end().len(), fault: fault(Found::EndOfInput) },
            Some('\n') => FaultAt { at: self.at, fault: fault(Found::EndOfLine) },
            Some(c) if matches!(expected, Item::Cell { .. } | Item::Move) => {
                FaultAt { at: self.at, fault: fault(Found::Text(printable(&c.to_string(), 1))) }
            }
            Some(_) => self.fault_at(self.at, |word| fault(Found::Text(word))),
        }
    }

    fn fault_at(&self, at: usize, fault: impl FnOnce(String) -> Fault) -> FaultAt {
        let word: String =
            self.text[at..].chars().take_while(|&c| !is_separator(c)).take(QUOTED + 1).collect();
        FaultAt { at, fault: fault(printable(&word, QUOTED)) }
    }

    fn take_minus(&mut self) -> bool {
        self.take(|c| matches!(c, '-' | '−')).is_some()
    }
}
