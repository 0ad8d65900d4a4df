//! A program's text, and the little that Kraj reads in it.

use std::path::Path;

use regex_lite::{Captures, Regex};

use crate::case::read::decode;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
    /// Its extension tells the language.
    pub name: String,
    pub text: String,
}

/// Every pattern here is a literal that a test runs.
pub(super) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a valid pattern")
}

impl Source {
    pub fn new(path: &Path, bytes: &[u8]) -> Self {
        Self {
            name: path.file_name().unwrap_or_default().to_string_lossy().into(),
            text: decode(bytes),
        }
    }

    /// Text that came with no name gets the extension that it looks like.
    pub fn pasted(text: String) -> Self {
        let signs = [
            ("cpp", r"using namespace|std::|<bits/|<iostream>|<cstdio>"),
            ("c", r"#include"),
            ("go", r"(?m)^package main"),
            ("rs", r"fn main\("),
            ("kt", r"fun main\("),
            ("java", r"void main\("),
            ("cs", r"using System|Console\."),
            ("js", r"require\(|console\.log"),
            ("rb", r"\bgets\b|\bputs\b"),
        ];
        let extension = signs
            .into_iter()
            .find(|sign| regex(sign.1).is_match(&text))
            .map_or("py", |sign| sign.0);
        Self { name: format!("main.{extension}"), text }
    }

    /// No answer holds a call, an include or Ruby's way to read.
    #[cfg(feature = "gui")]
    pub fn looks_like_code(text: &str) -> bool {
        regex(r"\w\(|#include|\bgets\b").is_match(text)
    }

    pub fn extension(&self) -> String {
        Path::new(&self.name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    /// With its comments blanked, and every line where it was.
    pub(super) fn code(&self) -> String {
        let comment = if ["py", "rb"].contains(&&*self.extension()) {
            r"#[^\n]*"
        } else {
            r"//[^\n]*|/\*[\s\S]*?\*/"
        };
        let tokens = regex(&format!(r#"("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|{comment}"#));
        let blank = |found: &Captures| {
            found
                .get(1)
                .map_or_else(|| found[0].replace(|it| it != '\n', " "), |it| it.as_str().into())
        };
        tokens.replace_all(&self.text, blank).into()
    }

    /// Each line of code that matches, counted from 1.
    pub(super) fn lines_with(&self, pattern: &str) -> Vec<usize> {
        let pattern = regex(pattern);
        (1..)
            .zip(self.code().lines())
            .filter(|line| pattern.is_match(line.1))
            .map(|line| line.0)
            .collect()
    }

    pub(super) fn java_classes(&self) -> JavaClasses {
        let (code, mut depth) = (self.code(), 0);
        let mut classes =
            JavaClasses { public: None, main: "Main".into(), package: None, line: None };
        let words = r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[{}]|package\s+([\w.]+)|(public\s+)?(?:(?:final|abstract)\s+)*(?:class|enum|interface|record)\s+([^\s{<(]+)|void\s+main\s*\("#;
        let mut outer = None;
        for found in regex(words).captures_iter(&code) {
            match (&found[0], found.get(1), found.get(3)) {
                ("{", ..) => depth += 1,
                ("}", ..) => depth -= 1,
                (_, Some(package), _) => classes.package = Some(package.as_str().into()),
                (_, _, Some(name)) if depth == 0 => {
                    classes.public = found.get(2).map(|_| name.as_str().into()).or(classes.public);
                    outer = Some(name);
                }
                (word, ..)
                    if word.starts_with("void")
                        && classes.line.is_none()
                        && let Some(name) = outer =>
                {
                    (classes.main, classes.line) =
                        (name.as_str().into(), Some(code[..name.end()].lines().count()));
                }
                _ => {}
            }
        }
        classes
    }
}

pub(super) struct JavaClasses {
    /// The file must be named after it.
    pub public: Option<String>,
    /// The one that holds `main`, and its line.
    pub main: String,
    pub line: Option<usize>,
    pub package: Option<String>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_class_with_main_is_found_behind_comments_strings_and_other_classes() {
        let text = "package a.b; // class Old\nclass Leg { String s = \"} class X\"; }\n\npublic final class Snake {\n  static class Inner {}\n  public static void main(String[] a) {}\n}";
        let JavaClasses { public, main, line, package } =
            Source::pasted(text.into()).java_classes();
        assert_eq!(
            (public.as_deref(), &*main, line, package.as_deref()),
            (Some("Snake"), "Snake", Some(4), Some("a.b"))
        );
    }

    #[test]
    fn pasted_text_gets_its_language() {
        for (text, name) in [
            ("#include <stdio.h>", "main.c"),
            ("#include <iostream>", "main.cpp"),
            ("puts 1", "main.rb"),
            ("print(1)", "main.py"),
        ] {
            assert_eq!(Source::pasted(text.into()).name, name);
        }
    }
}
