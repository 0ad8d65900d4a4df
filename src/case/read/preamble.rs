//! What stands above a case: title lines and the start of a code fence.

use super::{
    error::printable,
    scanner::{Scanner, is_cell},
};

/// The title lines above a case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Titles {
    pub count: usize,
    /// The first title line, cut short and safe to print.
    pub first: String,
}

#[derive(Clone, Default)]
pub struct Preamble {
    /// The byte offset at which the case starts.
    pub end: usize,
    pub titles: Option<Titles>,
    pub fenced: bool,
}

impl Preamble {
    pub fn of(text: &str) -> Self {
        let mut preamble = Self::default();
        let mut first_numbered = None;
        let mut scanner = Scanner::new(text, 0);
        loop {
            scanner.skip_separators();
            let opens_fence = scanner.skip_fence();
            preamble.fenced |= opens_fence;
            scanner.skip_separators_in_line();
            preamble.end = scanner.at;
            if scanner.peek().is_none() {
                // If no case follows a "title" that has numbers, it is really a one-line case with
                // a typing error. Reading it gives the error that helps.
                return first_numbered.unwrap_or(preamble);
            }
            let line = scanner.rest_of_line();
            let numbered = Scanner::new(line, 0).skip_integer();
            if line.contains('\0') || numbered && holds_only_case_words(line) {
                return preamble;
            }
            if numbered {
                first_numbered.get_or_insert_with(|| preamble.clone());
            }
            if !opens_fence {
                let titles = || Titles { count: 0, first: printable(line.trim_end(), 40) };
                preamble.titles.get_or_insert_with(titles).count += 1;
            }
            scanner.at += line.len();
        }
    }
}

fn holds_only_case_words(line: &str) -> bool {
    let mut scanner = Scanner::new(line, 0);
    while scanner.peek().is_some() {
        let known = scanner.skip_while(is_cell)
            || scanner.take(|c| matches!(c, 'L' | 'l')).is_some()
            || scanner.skip_fence()
            || scanner.skip_integer();
        if !known || !scanner.at_word_end() {
            return false;
        }
        scanner.skip_separators();
    }
    true
}
