//! The left panel: the user's source, with what was found on its lines.

use bevy::prelude::*;
use bevy_egui::egui::{
    Button, ComboBox, Id, Label, Rect, RichText, TextWrapMode, Ui, UiBuilder, vec2,
};

use super::{
    colours::highlighted,
    input::PASTE_PROGRAM,
    judging::{JudgeCommand, Judging, Judgings},
    sources::{OpenSource, SHEET, SourceCommand, Sources, last_replaced},
    stepping::state::Stepping,
};
use crate::{
    board::theme,
    case::{Problem, read::printable},
    judge::{
        source::Source,
        source_language::{LANGUAGES, SourceLanguage},
    },
    platform::IN_BROWSER,
    shell::{
        clipboard::{ClipboardCommand, PasteInto},
        files::commands::FileCommand,
        slots::{CloseSheet, Slots},
        store::Store,
    },
    stage::open_case::EDITABLE_BYTES,
    text::{self, t},
    widgets::{
        access,
        actions::Actions,
        buttons::wide_button,
        focus,
        labels::{copy_heading, note},
        numbered::{self, Field, Highlight},
    },
};

/// Where a page is to lay its own editor in this frame.
#[derive(Resource, Default)]
pub struct EditorArea(pub Option<Rect>);

pub fn show(
    mut slots: Slots,
    mut actions: ResMut<Actions>,
    mut editor_area: ResMut<EditorArea>,
    sources: Res<Sources>,
    judgings: Res<Judgings>,
    stepping: Res<Stepping>,
    store: Res<Store>,
    problem: Res<State<Problem>>,
) {
    // Stepping shows the source itself. A phone keeps its sheet, which is only opened on demand.
    if stepping.of(**problem).is_some() && !slots.has_sheets() {
        return;
    }
    let (open, judging) = (&sources[**problem], &judgings[**problem]);
    slots.wide_left(SHEET, |ui| {
        header(
            ui,
            &mut actions,
            open,
            judging.language_of(&open.source),
            last_replaced(&store, **problem).is_some(),
        );
        ui.allocate_ui(ui.available_size() - vec2(0.0, 28.0 + ui.spacing().item_spacing.y), |ui| {
            let area = numbered::well(ui);
            if IN_BROWSER {
                editor_area.0 = Some(area);
            } else {
                let mut ui = ui.new_child(UiBuilder::new().max_rect(area));
                code(&mut ui, &mut actions, &open.source, judging, **problem);
            }
        });
        button_row(ui, &mut actions, open, judging);
    });
}

fn header(
    ui: &mut Ui,
    actions: &mut Actions,
    open: &OpenSource,
    language: &'static SourceLanguage,
    can_undo: bool,
) {
    if open.is_empty() {
        copy_heading(ui, t!("heading-program"), None);
    } else if open.source.is_nameless() {
        copy_heading(ui, t!("heading-program"), Some(&open.source.text));
    } else {
        copy_heading(ui, printable(&open.source.name, 24), Some(&open.source.text));
    }
    ui.horizontal(|ui| {
        language_picker(ui, actions, language);
        if can_undo {
            let hint = t!("source-undo-hint");
            actions.on_click(ui.button(t!("source-undo")).on_hover_text(hint), SourceCommand::Undo);
        }
        if !open.is_empty() {
            ui.add(
                Label::new(RichText::new(state(open)).size(12.5).color(theme::MUTED)).truncate(),
            );
        }
    });
}

fn button_row(ui: &mut Ui, actions: &mut Actions, open: &OpenSource, judging: &Judging) {
    ui.spacing_mut().item_spacing.x = 5.0;
    ui.columns_const(|[choose, paste, judge]| {
        let choose = wide_button(choose, t!("source-open"), false).on_hover_text(text::chord("O"));
        actions.on_click(choose, FileCommand::Open);
        let paste = wide_button(paste, t!("source-paste"), false).on_hover_text(text::chord("V"));
        actions.on_click(paste, ClipboardCommand::Paste(PasteInto::Handler(PASTE_PROGRAM)));
        let (words, key, command) = match judging.progress() {
            Some(_) => (t!("dialog-cancel"), "Esc", JudgeCommand::Cancel),
            None => (t!("run-judge"), "F5", JudgeCommand::Judge),
        };
        let can_run = !open.is_empty() && open.source.language.runs_here();
        if !can_run {
            judge.disable();
        }
        if wide_button(judge, words, can_run).on_hover_text(key).clicked() {
            actions.send(command);
            // On a phone, this panel covers the report.
            actions.send(CloseSheet);
        }
    });
}

fn state(open: &OpenSource) -> String {
    match (open.path(), open.edited) {
        _ if IN_BROWSER => t!("source-in-browser"),
        (Some(_), true) => t!("source-edited"),
        (Some(_), false) if !open.may_run => t!("source-not-run"),
        (Some(_), false) => t!("source-watched"),
        (None, _) => t!("source-pasted"),
    }
}

fn language_picker(ui: &mut Ui, actions: &mut Actions, current: &'static SourceLanguage) {
    let mut languages = LANGUAGES;
    // In a page, the languages that it can run come first.
    languages.sort_by_key(|language| (!language.runs_here(), language.name));
    let picker = ComboBox::from_id_salt("source-language").width(104.0).height(420.0);
    let picker = picker.selected_text(current.name).show_ui(ui, |ui| {
        for language in languages {
            let words = if !language.runs_here() {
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
                actions.send(SourceCommand::SetLanguage(language));
                ui.close();
            }
        }
        focus::reveal(ui);
    });
    access::name(&picker.response, &t!("source-language"));
    picker.response.on_hover_text(t!("source-language"));
}

fn code(ui: &mut Ui, actions: &mut Actions, source: &Source, judging: &Judging, problem: Problem) {
    if source.text.len() > EDITABLE_BYTES {
        return note(ui, t!("source-too-long"), theme::MUTED);
    }
    let mark = |(line, words): (usize, String)| {
        // An error at the end of the text may be put on the line after it.
        let line = line.clamp(1, source.text.lines().count().max(1));
        Highlight { lines: line - 1..line, column: None, colour: theme::FAULT, words: Some(words) }
    };
    let field = Field {
        id: Id::new(("source", problem)),
        text: &source.text,
        name: t!("sheet-program"),
        hint: t!("source-hint"),

        highlights: judging.marks(problem).into_iter().map(mark).collect(),
        style: &|ui, text| highlighted(ui, text, source.language.highlighting),
    };
    if let Some(text) = field.show(ui) {
        actions.send(SourceCommand::Edit(text));
    }
}
