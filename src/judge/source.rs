//! A program's text, and the little that Kraj reads in it.

use std::path::Path;

use regex_lite::Captures;
use serde::{Deserialize, Serialize};

#[cfg(any(feature = "gui", test))]
use super::source_language::LANGUAGES;
#[cfg(feature = "gui")]
use super::source_language::{C, CPP};
use super::{
    regex::regex,
    source_language::{JAVA, JAVASCRIPT, PYTHON, SourceLanguage},
};
use crate::case::read::decode;

/// What a compiler's words and a crash's trace call a source that is in no file.
const NAMELESS: &str = "program";

const STRING: &str = r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub name: String,
    pub text: String,
    pub language: &'static SourceLanguage,
    pub language_from: LanguageFrom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LanguageFrom {
    Guess,
    Extension,
    User,
}

impl Default for Source {
    fn default() -> Self {
        Self::nameless(String::new(), &PYTHON, LanguageFrom::Guess)
    }
}

impl Source {
    /// The source in a file, or `None` if no language has the file's extension.
    pub fn of_file(path: &Path, bytes: &[u8]) -> Option<Self> {
        Some(Self {
            name: path.file_name()?.to_string_lossy().into(),
            text: decode(bytes),
            language: SourceLanguage::of_file(path)?,
            language_from: LanguageFrom::Extension,
        })
    }

    /// Text that came with no name gets the language that it looks like.
    #[cfg(any(feature = "gui", test))]
    pub fn pasted(text: String) -> Self {
        let language = guess_language(&text).unwrap_or(&PYTHON);
        Self::nameless(text, language, LanguageFrom::Guess)
    }

    pub fn nameless(text: String, language: &'static SourceLanguage, from: LanguageFrom) -> Self {
        Self { name: NAMELESS.into(), text, language, language_from: from }
    }

    #[cfg(feature = "gui")]
    pub fn is_nameless(&self) -> bool {
        self.name == NAMELESS
    }

    /// The same text in the language that a guess may have mistaken for this one.
    pub(super) fn twin(&self) -> Option<Self> {
        if self.language_from != LanguageFrom::Guess {
            return None;
        }
        Some(Self::nameless(self.text.clone(), self.language.twin?, LanguageFrom::Guess))
    }

    /// Another language than the source's own, if the text clearly looks like that one.
    #[cfg(feature = "gui")]
    pub fn likelier_language(&self) -> Option<&'static SourceLanguage> {
        let likeliest = guess_language(&self.text)?;
        // Most C++ that has only C's headers looks like C, so a compile error in it does not mean
        // that it is C.
        let is_near = likeliest == self.language || (self.language == &CPP && likeliest == &C);
        if is_near { None } else { Some(likeliest) }
    }

    /// True if the text holds a call, an include or Ruby's way to read, which no answer does. A
    /// crash's trace holds calls too, but does not count as code.
    #[cfg(feature = "gui")]
    pub fn looks_like_code(text: &str) -> bool {
        let trace = r"(?m)^(Traceback \(|Exception in thread|goroutine \d|\s+at \S.*:(line )?\d+)";
        regex(r"\w\(|#include|\bgets\b").is_match(text) && !regex(trace).is_match(text)
    }

    /// What the file must be called for its tools. Java's is named after its class, and Node tells a
    /// module by its extension.
    pub(super) fn file_to_build(&self) -> String {
        if self.language == &JAVA {
            let is_plain =
                |name: &String| name.chars().all(|it| it.is_alphanumeric() || "_$".contains(it));
            let class = self.java_classes().public.filter(is_plain);
            format!("{}.java", class.unwrap_or("Main".into()))
        } else if self.language == &JAVASCRIPT && self.is_javascript_module() {
            "main.mjs".into()
        } else {
            format!("main.{}", self.language.extension())
        }
    }

    fn is_javascript_module(&self) -> bool {
        let has = |pattern| !self.lines_with(pattern).is_empty();
        has(r#"^\s*(import(\s+\w|\s*[{*"'])|export\s)"#)
            || has(r"\bawait import\s*\(") && !has(r"\brequire\s*\(")
    }

    /// The first line of C or C++ that only Microsoft's compiler builds.
    pub(super) fn line_for_visual_studio(&self) -> Option<usize> {
        if !self.language.is_c_or_cpp() {
            return None;
        }
        let only_microsoft = r"\b(\w*(scanf|printf|cpy|cat|gets|fopen|freopen|strtok)_s|__int64|_getch|_?itoa)\b|(conio|windows|stdafx|pch|tchar)\.h";
        self.lines_with(only_microsoft).first().copied()
    }

    /// The text with its comments blanked, and with every line where it was.
    fn code(&self) -> String {
        without(&self.text, self.language.comment, STRING)
    }

    /// The number of each line of code that matches, counted from 1.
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
        let words = r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[{}]|package\s+([^\s;]+)|(public\s+)?(?:(?:final|abstract)\s+)*(?:class|enum|interface|record)\s+([^\s{<(]+)|void\s+main\s*\("#;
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

/// Guesses the language from the code alone. The comments and strings of every language are left
/// out, because the language is not known yet.
#[cfg(any(feature = "gui", test))]
fn guess_language(text: &str) -> Option<&'static SourceLanguage> {
    let long_strings = r#""""[\s\S]*?"""|'''[\s\S]*?'''|`[^`]*`"#;
    let comments = r"//[^\n]*|/\*[\s\S]*?\*/|#[^\n]*";
    let includes = r#"#[ \t]*include[ \t]*[<"][\w./+]+[>"]"#;
    let code = without(text, &format!("{long_strings}|{STRING}|{comments}"), includes);
    LANGUAGES.into_iter().find(|language| regex(language.signs).is_match(&code))
}

/// Blanks what matches `blanked`, but not inside what matches `kept`. Every line stays where it was.
fn without(text: &str, blanked: &str, kept: &str) -> String {
    let blank = |found: &Captures| match found.name("kept") {
        Some(kept) => kept.as_str().into(),
        None => found[0].replace(|it| it != '\n', " "),
    };
    regex(&format!("(?<kept>{kept})|{blanked}")).replace_all(text, blank).into()
}

pub(super) struct JavaClasses {
    /// The public class, after which the file must be named.
    pub public: Option<String>,
    /// The class that holds `main`, and that class's line.
    pub main: String,
    pub line: Option<usize>,
    pub package: Option<String>,
}

impl JavaClasses {
    pub fn main_with_package(&self) -> String {
        match &self.package {
            Some(package) => format!("{package}.{}", self.main),
            None => self.main.clone(),
        }
    }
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
    fn pasted_text_gets_its_language_from_its_code_alone() {
        for (text, name) in [
            ("#include <stdio.h>\n// using namespace std;", "C"),
            ("#include <stdio.h>\nbool seen;", "C++"),
            ("#include <iostream>", "C++"),
            ("# the snake gets longer\nprint(1)", "Python"),
            (
                "# include the wall\n'''like std::sort, it's\nfn main()'''\nx = 'puts' // 2",
                "Python",
            ),
            ("gets = input\nfor let in gets():\n    var = 1", "Python"),
            ("# print(1)\nputs gets", "Ruby"),
            ("import fs from 'fs';\n/* void main( */ console.log(`fun main(`)", "JavaScript"),
            ("use std::io;\nfn main() { let a = 1; }", "Rust"),
            ("import java.util.*;\nclass A { static void main(String[] a) {} }", "Java"),
            ("import java.util.*\nfun main() { var a = 1; print(a) }", "Kotlin"),
            ("package main\nimport \"fmt\"\nfunc main() {}", "Go"),
            ("Console.WriteLine(1);", "C#"),
        ] {
            assert_eq!(Source::pasted(text.into()).language.name, name, "{text}");
        }
    }

    #[test]
    fn javascript_that_imports_is_a_module() {
        for (text, file) in [
            ("import { a } from 'fs';", "main.mjs"),
            ("// import a from 'fs'\nconst important = require('fs');", "main.js"),
        ] {
            let source = Source::nameless(text.into(), &JAVASCRIPT, LanguageFrom::User);
            assert_eq!(source.file_to_build(), file);
        }
    }
}
