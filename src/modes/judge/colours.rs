//! Colours for source code.

use bevy_egui::egui::{Ui, text::LayoutJob};
use egui_extras::syntax_highlighting::{CodeTheme, highlight};

use crate::{judge::source_language::Grammar, widgets::numbered};

pub fn highlighted(ui: &Ui, code: &str, grammar: Grammar) -> LayoutJob {
    let language = match grammar {
        Grammar::C | Grammar::JavaScript => "cpp",
        Grammar::Python => "py",
        Grammar::Rust => "rs",
    };
    highlight(ui.ctx(), ui.style(), &CodeTheme::dark(numbered::FONT.size), code, language)
}
