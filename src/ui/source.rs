//! The side panel of Judge mode: the user's source, with what was found on its lines.

use bevy_egui::egui::{
    Button, ComboBox, Id, Label, RichText, TextWrapMode, Ui, UiBuilder, text::LayoutJob, vec2,
};
use egui_extras::syntax_highlighting::{CodeTheme, highlight};

use super::{
    focus,
    numbered::{self, Field, Highlight},
    screen::Screen,
    widgets::{copy_heading, note, wide},
};
use crate::{
    app::{
        clipboard::{ClipboardCommand, PasteInto},
        judging::JudgeCommand,
        open_case::EDITABLE_BYTES,
        sources::{OpenSource, SourceCommand},
    },
    board::theme,
    case::read::printable,
    judge::{
        findings::Finding,
        source_language::{Grammar, LANGUAGES},
    },
    platform::IN_BROWSER,
    text::{self, t},
};

pub fn show(ui: &mut Ui, screen: &mut Screen) {
    let open = screen.app.source();
    if open.is_empty() {
        copy_heading(ui, screen, t!("heading-program"), None);
    } else {
        copy_heading(ui, screen, printable(&open.source.name, 24), Some(&open.source.text));
    }
    ui.horizontal(|ui| {
        language_picker(ui, screen);
        if let Some(replaced) = open.last_replaced() {
            let hint = t!("source-undo-hint", name = printable(&replaced.name, 24));
            let button = ui.button(t!("source-undo")).on_hover_text(hint);
            screen.send_if(button.clicked(), SourceCommand::Undo);
        }
        if !open.is_empty() {
            ui.add(
                Label::new(RichText::new(state(open)).size(12.5).color(theme::MUTED)).truncate(),
            );
        }
    });
    ui.allocate_ui(ui.available_size() - vec2(0.0, 28.0 + ui.spacing().item_spacing.y), |ui| {
        let area = numbered::well(ui);
        if IN_BROWSER {
            screen.forms.source_area = Some(area);
        } else {
            code(&mut ui.new_child(UiBuilder::new().max_rect(area)), screen);
        }
    });
    ui.spacing_mut().item_spacing.x = 5.0;
    ui.columns_const(|[choose, paste, problem, judge]| {
        if wide(choose, t!("source-open"), false).on_hover_text(text::chord("O")).clicked() {
            screen.forms.files.open();
        }
        let paste = wide(paste, t!("source-paste"), false).on_hover_text(text::chord("V"));
        screen.send_if(paste.clicked(), ClipboardCommand::Paste(PasteInto::Program));
        screen.forms.statement |=
            wide(problem, t!("statement"), false).on_hover_text("P").clicked();
        let (words, key, command) = match screen.app.judging().progress() {
            Some(_) => (t!("dialog-cancel"), "Esc", JudgeCommand::Cancel),
            None => (t!("run-judge"), "F5", JudgeCommand::Judge),
        };
        if open.is_empty() {
            judge.disable();
        }
        if wide(judge, words, !open.is_empty()).on_hover_text(key).clicked() {
            screen.send(command);
            // On a phone, this panel covers the report.
            screen.forms.sheet = None;
        }
    });
}

fn state(open: &OpenSource) -> String {
    match (open.path(), open.edited) {
        _ if IN_BROWSER => t!("source-in-browser"),
        (Some(_), true) => t!("source-edited"),
        (Some(_), false) => t!("source-watched"),
        (None, _) => t!("source-pasted"),
    }
}

fn language_picker(ui: &mut Ui, screen: &mut Screen) {
    let current = screen.app.source_language();
    let mut languages = LANGUAGES;
    // In a page, those that it can run come first.
    languages.sort_by_key(|language| (IN_BROWSER && language.in_page.is_none(), language.name));
    let picker = ComboBox::from_id_salt("source-language").width(104.0).height(420.0);
    let picker = picker.selected_text(current.name).show_ui(ui, |ui| {
        for language in languages {
            let words = if IN_BROWSER && language.in_page.is_none() {
                t!("language-on-desktop", name = language.name)
            } else {
                language.name.into()
            };
            let row = ui.add(
                Button::selectable(language == current, words).wrap_mode(TextWrapMode::Extend),
            );
            if language == current {
                focus::hold_in_menu(ui, &row);
            }
            if row.clicked() {
                screen.send(SourceCommand::SetLanguage(language));
                ui.close();
            }
        }
    });
    picker.response.on_hover_text(t!("source-language"));
}

fn code(ui: &mut Ui, screen: &mut Screen) {
    let source = &screen.app.source().source;
    if source.text.len() > EDITABLE_BYTES {
        return note(ui, t!("source-too-long"), theme::MUTED);
    }
    let mark = |finding: &Finding| {
        let line = finding.line?;
        let words = Some(text::report::finding(*finding, screen.app.problem()));
        Some(Highlight {
            lines: line.checked_sub(1)?..line,
            column: None,
            colour: theme::FAULT,
            words,
        })
    };
    let findings = screen.app.judging().report().into_iter().flat_map(|it| &it.findings);
    let grammar = match source.language.highlighting {
        Grammar::C | Grammar::JavaScript => "cpp",
        Grammar::Python => "py",
        Grammar::Rust => "rs",
    };
    let colours = CodeTheme::dark(numbered::FONT.size);
    let field = Field {
        id: Id::new(("source", screen.app.problem())),
        text: &source.text,
        hint: t!("source-hint"),
        highlights: findings.filter_map(mark).collect(),
        style: &|ui, text| -> LayoutJob {
            highlight(ui.ctx(), ui.style(), &colours, text, grammar)
        },
    };
    if let Some(text) = field.show(ui) {
        screen.send(SourceCommand::Edit(text));
    }
}
