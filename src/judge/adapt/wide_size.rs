//! On the judge a size has 64 bits, and in a page 32. So one less than an empty vector's size would be
//! another number there. The program's own sizes are widened, with what `web/src/judge/sizes.h` defines.

use super::tokens::{TokenKind, Tokens};
use crate::judge::regex::regex;

/// An expression may follow these words, but they are not a part of it.
const KEYWORDS: [&str; 7] = ["return", "if", "while", "for", "else", "do", "case"];

/// The library's members that give a size or a place.
const MEASURES: [&str; 10] = [
    "size",
    "length",
    "capacity",
    "count",
    "find",
    "rfind",
    "find_first_of",
    "find_last_of",
    "find_first_not_of",
    "find_last_not_of",
];

pub fn widen(tokens: &mut Tokens) {
    let conversion = regex(r"(%[-+ #0-9.*]*)z([diuxXo])");
    for index in 0..tokens.len() {
        if tokens[index].kind == TokenKind::String {
            tokens[index].written =
                conversion.replace_all(&tokens[index].written, "${1}ll$2").into();
        }
        // A template's parameter has to match the library's own type.
        if tokens[index].text == "size_t" && tokens.near(index, -2) != "template" {
            tokens[index].written = "__kraj_size_t".into();
            if (tokens.near(index, -2), tokens.near(index, -1)) == ("std", "::") {
                for token in tokens[index - 2..index].iter_mut() {
                    token.written.clear();
                }
            }
        }
    }
    for index in 0..tokens.len() {
        if let Some(end) = end_of_measurement(tokens, index)
            && let Some(start) = start_of_expression(tokens, index)
        {
            tokens.wrap(start..end, "__kraj_size");
        }
    }
}

/// If the name here gives a size, this is the place after it, or after its call.
fn end_of_measurement(tokens: &Tokens, name: usize) -> Option<usize> {
    let before = tokens.near(name, -1);
    match (tokens[name].text, tokens.near(name, 1), tokens.near(name, 2)) {
        ("npos", ..) if [".", "->", "::"].contains(&before) => Some(name + 1),
        (member, "(", next) if MEASURES.contains(&member) && [".", "->"].contains(&before) => {
            if next == ")" {
                Some(name + 3)
            } else {
                Some(tokens.arguments(name + 1).last()?.end + 1)
            }
        }
        // After a type's name, `strlen` declares the program's own function of that name.
        ("strlen", "(", _) if !is_name(tokens, name.checked_sub(1)?) => {
            Some(tokens.arguments(name + 1).last()?.end + 1)
        }
        _ => None,
    }
}

/// Goes back from the last name of `a[i].b(x)->c` to the first. Returns `None` if the expression
/// does not begin with a name.
fn start_of_expression(tokens: &Tokens, last_name: usize) -> Option<usize> {
    let mut start = last_name;
    while [".", "->", "::"].contains(&tokens.near(start, -1)) {
        start = start.checked_sub(2)?;
        while [")", "]"].contains(&tokens[start].text) {
            start = tokens.opening_of(start)?.checked_sub(1)?;
        }
        if !is_name(tokens, start) || tokens.near(start, -1) == "define" {
            return None;
        }
    }
    Some(start)
}

fn is_name(tokens: &Tokens, index: usize) -> bool {
    tokens[index].kind == TokenKind::Word && !KEYWORDS.contains(&tokens[index].text)
}
