//! C and C++ as tokens, each of which can be written anew.

use std::ops::{Deref, DerefMut, Range};

use crate::judge::regex::regex;

const TOKEN: &str = concat!(
    r"(?<blank>(?:\s|\\\r?\n|//[^\n]*|/\*[\s\S]*?\*/)*)(?:",
    r#"(?<string>R"\w*\([\s\S]*?\)\w*"|"(?:\\[\s\S]|[^"\\\n])*")"#,
    r"|(?<number>\.?\d(?:[eEpP][+-]|'\w|[\w.])*)",
    r"|(?<word>(?:[\w$]|[^\x00-\x7f])+)",
    r"|#[ \t]*include[^\n]*|'(?:\\.|[^'\\\n])+'|->|::|\+\+|--|\S|$)",
);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TokenKind {
    Word,
    Number,
    String,
    /// A sign, a character, or a whole `#include`.
    Other,
}

pub struct SourceToken<'a> {
    pub kind: TokenKind,
    /// The token as the user wrote it. The token that ends a directive, such as `#define`, is
    /// empty.
    pub text: &'a str,
    /// The text that the compiler gets in place of the token.
    pub written: String,
    /// The spaces and comments before the token.
    blank: &'a str,
}

pub struct Tokens<'a>(Vec<SourceToken<'a>>);

impl<'a> Deref for Tokens<'a> {
    type Target = [SourceToken<'a>];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Tokens<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl<'a> Tokens<'a> {
    pub fn of(source: &'a str) -> Self {
        let (mut tokens, mut in_directive) = (Vec::new(), false);
        for found in regex(TOKEN).captures_iter(source) {
            let whole = found.get(0).map_or("", |it| it.as_str());
            let (blank, text) = whole.split_at(found["blank"].len());
            if in_directive && blank.lines().next().is_some_and(|it| ends_line(it, blank)) {
                tokens.push(SourceToken {
                    kind: TokenKind::Other,
                    text: "",
                    written: "".into(),
                    blank: "",
                });
                in_directive = false;
            }
            in_directive |= text.starts_with('#');
            let kinds = [
                ("word", TokenKind::Word),
                ("number", TokenKind::Number),
                ("string", TokenKind::String),
            ];
            let kind = kinds.iter().find(|it| found.name(it.0).is_some());
            let kind = kind.map_or(TokenKind::Other, |it| it.1);
            tokens.push(SourceToken { kind, text, written: text.into(), blank });
        }
        Self(tokens)
    }

    pub fn written(&self) -> String {
        self.iter().flat_map(|token| [token.blank, &token.written]).collect()
    }

    /// The text of the token that is `offset` places from this one. Past either end it is empty.
    pub fn near(&self, index: usize, offset: isize) -> &'a str {
        let token = index.checked_add_signed(offset).and_then(|at| self.get(at));
        token.map_or("", |token| token.text)
    }

    /// The line that a token is on, counted from 1.
    pub fn line_of(&self, index: usize) -> usize {
        let pieces = self[..=index].iter().flat_map(|token| [token.blank, token.text]);
        1 + pieces.map(|piece| piece.matches('\n').count()).sum::<usize>()
    }

    /// The tokens of each argument of a call, given the call's `(`. A call that is never closed has
    /// no arguments.
    pub fn arguments(&self, opening: usize) -> Vec<Range<usize>> {
        let (mut arguments, mut start, mut depth) = (Vec::new(), opening + 1, 0);
        for index in opening + 1..self.len() {
            match (self[index].text, depth) {
                ("(" | "[" | "{", _) => depth += 1,
                (",", 0) => {
                    arguments.push(start..index);
                    start = index + 1;
                }
                (")", 0) => {
                    arguments.push(start..index);
                    arguments.retain(|argument| !argument.is_empty());
                    return arguments;
                }
                (")" | "]" | "}", _) => depth -= 1,
                _ => {}
            }
        }
        Vec::new()
    }

    /// The bracket that this one closes.
    pub fn opening_of(&self, closing: usize) -> Option<usize> {
        let mut depth = 0;
        (0..=closing).rev().find(|&index| {
            match self[index].text {
                ")" | "]" | "}" => depth += 1,
                "(" | "[" | "{" => depth -= 1,
                _ => {}
            }
            depth == 0
        })
    }

    /// Writes `name(…)` around these tokens.
    pub fn wrap(&mut self, range: Range<usize>, name: &str) {
        self[range.start].written.insert_str(0, &format!("{name}("));
        self[range.end - 1].written.push(')');
    }
}

/// True if the blank's first line ends within the blank, and no backslash continues it.
fn ends_line(first_line: &str, blank: &str) -> bool {
    blank.contains('\n') && !first_line.ends_with('\\')
}
