//! Calls and functions that mean something else away from GCC on Linux.

use std::ops::Range;

use super::tokens::{TokenKind, Tokens};
use crate::judge::regex::regex;

/// Each function that prints, with the number of arguments before its format.
const PRINTERS: [(&str, usize); 4] =
    [("printf", 0), ("fprintf", 1), ("sprintf", 1), ("snprintf", 2)];

/// Gives a bare `main()` a type, because GCC takes one in C++ and Clang does not. `int` itself may
/// be a macro for `long long`.
pub fn give_main_a_type(tokens: &mut Tokens) {
    let mut depth = 0;
    for index in 0..tokens.len() {
        let begins_declaration = ["", ";", "}"].contains(&tokens.near(index, -1));
        match tokens[index].text {
            "{" => depth += 1,
            "}" => depth -= 1,
            "main" if depth == 0 && begins_declaration => {
                tokens[index].written = "signed main".into();
            }
            _ => {}
        }
    }
}

/// Makes `system("…")` fail silently. The judge's shell knows neither `pause` nor `cls`, but on
/// Windows both would print.
pub fn silence_commands(tokens: &mut Tokens) {
    for index in 0..tokens.len() {
        let is_command = (tokens.near(index, -2), tokens.near(index, -1)) == ("system", "(");
        if is_command && tokens[index].kind == TokenKind::String {
            tokens[index].written = "\"exit 127\"".into();
        }
    }
}

/// On x86-64, each integer that `printf` gets has a slot of 64 bits, so one of the wrong width still
/// prints. In WebAssembly it would shift all those after it. Each is cast to what the format asks for.
/// A floating-point number is no integer on the judge either, which `sizes.h` sees to.
pub fn cast_printed_integers(tokens: &mut Tokens) {
    for index in 0..tokens.len() {
        let Some(&(_, skipped)) = PRINTERS.iter().find(|it| it.0 == tokens[index].text) else {
            continue;
        };
        if tokens.near(index, 1) != "(" {
            continue;
        }
        let arguments = tokens.arguments(index + 1);
        if let Some([format, values @ ..]) = arguments.get(skipped..)
            && let Some(casts) = casts_for(tokens, format.clone())
            && casts.len() == values.len()
        {
            for (cast, value) in casts.into_iter().zip(values) {
                if let Some(cast) = cast {
                    tokens.wrap(value.clone(), cast);
                }
            }
        }
    }
}

/// A cast for each value that a format takes, or `None` if the format is not a string literal.
fn casts_for(tokens: &Tokens, format: Range<usize>) -> Option<Vec<Option<&'static str>>> {
    if tokens[format.clone()].iter().any(|token| token.kind != TokenKind::String) {
        return None;
    }
    let format: String = tokens[format].iter().map(|token| &*token.written).collect();
    let conversion = regex(r"%([-+ #0-9.*']*)([hlLjt]*)(.)");
    let mut casts = Vec::new();
    for found in conversion.captures_iter(&format) {
        casts.extend(found[1].matches('*').map(|_| Some("(signed)__kraj_integer")));
        match (&found[2], &found[3]) {
            (_, "%") => {}
            ("ll", "d" | "i" | "u" | "x" | "X" | "o") => {
                casts.push(Some("(__kraj_size_t)__kraj_integer"))
            }
            ("", "d" | "i" | "u" | "x" | "X" | "o" | "c") => {
                casts.push(Some("(signed)__kraj_integer"))
            }
            _ => casts.push(None),
        }
    }
    Some(casts)
}

/// The first call like `make_pair(read(), read())`. GCC works its arguments out from the right, and
/// Clang from the left.
pub fn line_that_depends_on_argument_order(source: &str) -> Option<usize> {
    let tokens = Tokens::of(source);
    let mut openings = (0..tokens.len()).filter(|&index| tokens[index].text == "(");
    let opening = openings.find(|&opening| {
        let arguments = tokens.arguments(opening);
        let effects: Vec<_> = arguments.into_iter().map(|it| effects(&tokens, it)).collect();
        let is_repeated = |index: usize| {
            effects[..index].iter().flatten().any(|name| effects[index].contains(name))
        };
        // The commas in the head of a loop do not separate arguments.
        tokens.near(opening, -1) != "for" && (1..effects.len()).any(is_repeated)
    })?;
    Some(tokens.line_of(opening))
}

/// The names that are counted up with `++`, or called with nothing to work on.
fn effects<'a>(tokens: &Tokens<'a>, argument: Range<usize>) -> Vec<&'a str> {
    let has_effect = |&index: &usize| {
        let [before, after, last] = [-1, 1, 2].map(|offset| tokens.near(index, offset));
        let is_bare_call = (after, last) == ("(", ")") && before != "." && before != "->";
        tokens[index].kind == TokenKind::Word && (is_bare_call || after == "++")
    };
    argument.filter(has_effect).map(|index| tokens[index].text).collect()
}
