//! Colours for source code.

use bevy_egui::egui::{Ui, text::LayoutJob};
use egui_extras::syntax_highlighting::{CodeTheme, highlight};

use crate::{judge::source_language::Grammar, widgets::numbered};

const JAVA_KEYWORDS: &str = "abstract assert boolean break byte case catch char class continue default do \
    double else enum extends false final finally float for if implements import instanceof int interface \
    long new null package private protected public record return short static super switch synchronized \
    this throw throws true try var void while";

pub fn highlighted(ui: &Ui, code: &str, grammar: Grammar) -> LayoutJob {
    let theme = CodeTheme::dark(numbered::FONT.size);
    let colour = |code, language| highlight(ui.ctx(), ui.style(), &theme, code, language);
    match grammar {
        Grammar::C | Grammar::JavaScript => colour(code, "cpp"),
        Grammar::Python => colour(code, "py"),
        Grammar::Rust => colour(code, "rs"),
        // egui knows no Java, whose comments and strings are those of C++.
        Grammar::Java => {
            let [keyword, name] =
                ["if", "x"].map(|word| colour(word, "cpp").sections[0].format.clone());
            let mut job = colour(code, "cpp");
            for section in &mut job.sections {
                let word = &code[section.byte_range.start.0..section.byte_range.end.0];
                if JAVA_KEYWORDS.split(' ').any(|it| it == word) {
                    section.format = keyword.clone();
                } else if section.format == keyword {
                    section.format = name.clone();
                }
            }
            job
        }
    }
}
