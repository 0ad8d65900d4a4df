//! On the judge a `long` has 64 bits. Where it has 32, the program is built with `long long`.

use super::tokens::{TokenKind, Tokens};
use crate::judge::regex::regex;

/// The words that a number's type may be made of.
const TYPE_WORDS: [&str; 7] = ["long", "int", "signed", "unsigned", "double", "const", "volatile"];

/// The library's names for a `long`, each with its twin for a `long long`.
const NAMES: [(&str, &str); 14] = [
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("atol", "atoll"),
    ("labs", "llabs"),
    ("lrint", "llrint"),
    ("lround", "llround"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("strtol", "strtoll"),
    ("strtoul", "strtoull"),
    ("__builtin_clzl", "__builtin_clzll"),
    ("__builtin_ctzl", "__builtin_ctzll"),
    ("__builtin_popcountl", "__builtin_popcountll"),
];

pub fn widen(tokens: &mut Tokens) {
    let literal = regex(r"^((?:0[xX][\da-fA-F']+|0[bB][01']+|[\d']+)[uU]?)[lL]([uU]?)$");
    let conversion = regex(r"(%[-+ #0-9.*]*)l([diuxXo])");
    for token in tokens.iter_mut() {
        token.written = match token.kind {
            TokenKind::Number => literal.replace(token.text, "${1}LL$2").into(),
            TokenKind::String => conversion.replace_all(token.text, "${1}ll$2").into(),
            _ => NAMES.iter().find(|it| it.0 == token.text).map_or(token.text, |it| it.1).into(),
        };
    }
    // After `#define long long long`, every `long` has 64 bits already.
    if tokens.windows(2).any(|pair| pair[0].text == "define" && pair[1].text == "long") {
        return;
    }
    let are_one_type = |a: &str, b: &str| TYPE_WORDS.contains(&a) && TYPE_WORDS.contains(&b);
    for words in tokens.chunk_by_mut(|a, b| are_one_type(a.text, b.text)) {
        let count = |word| words.iter().filter(|token| token.text == word).count();
        if count("long") == 1 && count("double") == 0 {
            for token in words.iter_mut().filter(|token| token.text == "long") {
                token.written = "long long".into();
            }
        }
    }
}

/// C++ takes `long(x)`, but not `long long(x)`.
pub fn keep_casts_one_word(tokens: &mut Tokens) {
    for index in 0..tokens.len() {
        let stands_alone = !TYPE_WORDS.contains(&tokens.near(index, -1));
        if tokens[index].written.ends_with("long long")
            && stands_alone
            && ["(", "{"].contains(&tokens.near(index, 1))
        {
            tokens[index].written = tokens[index].written.replace("long long", "decltype(0LL)");
        }
    }
}
