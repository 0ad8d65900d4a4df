//! The side panel of Judge mode: the user's source, with what was found on its lines.

use bevy_egui::egui::{Id, Ui, UiBuilder, text::LayoutJob, vec2};
use egui_extras::syntax_highlighting::{CodeTheme, highlight};

use super::{
    numbered::{self, Field, Highlight},
    screen::Screen,
    widgets::{copy_heading, note, wide},
};
use crate::{
    app::{
        clipboard::ClipboardCommand, judging::JudgeCommand, open_case::EDITABLE_BYTES,
        sources::SourceCommand,
    },
    board::theme,
    judge::findings::Finding,
    platform::IN_BROWSER,
    text::{self, t},
};

pub fn show(ui: &mut Ui, screen: &mut Screen) {
    let open = screen.app.source();
    let state = match (&open.path, open.edited) {
        _ if IN_BROWSER => t!("source-in-browser"),
        (Some(_), true) => t!("source-edited"),
        (Some(_), false) => t!("source-watched"),
        (None, _) => t!("source-pasted"),
    };
    if open.is_empty() {
        copy_heading(ui, screen, t!("heading-program"), None);
    } else {
        let name = crate::case::read::printable(&open.source.name, 24);
        copy_heading(ui, screen, name, Some(&open.source.text));
        note(ui, state, theme::MUTED);
    }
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
        screen.send_if(paste.clicked(), ClipboardCommand::Paste);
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
    // The highlighter knows three grammars, and each language takes the nearest.
    let grammar = match &*source.extension() {
        "py" | "rb" => "py",
        "rs" => "rs",
        _ => "cpp",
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
