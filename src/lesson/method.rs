//! The code that the lessons show, and the skeletons that a learner starts from.
//!
//! The code is plain Python, so that tests can run the very lines that are on the screen.

use crate::{
    case::Problem,
    judge::{
        source::{LanguageFrom, Source},
        source_language::{CPP, JAVA, PYTHON, SourceLanguage},
    },
};

/// Every function, one after the other.
const FUNCTIONS: &str = include_str!("../../assets/lessons/methods.txt");

pub static SKELETON_LANGUAGES: [&SourceLanguage; 3] = [&PYTHON, &CPP, &JAVA];

pub fn function(name: &str) -> &'static str {
    function_in(FUNCTIONS, name)
}

fn function_in<'a>(functions: &'a str, name: &str) -> &'a str {
    let Some(start) = functions.find(&format!("def {name}(")) else { return "" };
    let rest = &functions[start..];
    let end = rest.find("\ndef ").unwrap_or(rest.len());
    rest[..end].trim_end()
}

/// The whole fast method, as the functions of each of its three parts. A part is named after its
/// last function.
pub fn parts(problem: Problem) -> [&'static [&'static str]; 3] {
    match problem {
        Problem::Arduino => [&["sign", "robot_step"], &["survivors"], &["moved", "play"]],
        Problem::Snake => [&["steps_to_wall"], &["steps_to_leg"], &["turned", "last_second"]],
        Problem::Pattern => [&["spell"], &["failure_table"], &["search", "count_placements"]],
    }
}

/// A program that reads the input, and has an empty function for each part.
pub fn skeleton(problem: Problem, language: &'static SourceLanguage) -> Source {
    macro_rules! all {
        ($name:literal) => {
            [
                include_str!(concat!("../../assets/lessons/", $name, ".py")),
                include_str!(concat!("../../assets/lessons/", $name, ".cpp")),
                include_str!(concat!("../../assets/lessons/", $name, ".java")),
            ]
        };
    }
    let texts = match problem {
        Problem::Arduino => all!("arduino"),
        Problem::Snake => all!("snake"),
        Problem::Pattern => all!("pattern"),
    };
    let text = texts[SKELETON_LANGUAGES.iter().position(|&it| it == language).unwrap_or(0)];
    Source::nameless(text.into(), language, LanguageFrom::Extension)
}

#[cfg(test)]
mod tests;
