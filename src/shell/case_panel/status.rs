//! Under the input: its error, or how it stands against the judge's limits.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use crate::{
    board::{icons::icon, theme},
    case::{Problem, ReadError},
    shell::{
        cases::{CaseCommand, OpenCases},
        mode::Mode,
        requests::SpokenWordsRequest,
        slots::Sheets,
    },
    stage::open_case::{InputIssue, OpenCase},
    text::{self, t},
    widgets::{
        actions::Actions,
        buttons::wide_button,
        labels::{card, note, sentence},
    },
};

/// The id of the title of this panel's sheet, on a phone.
pub const CASE_SHEET: &str = "sheet-case";

pub fn show(ui: &mut Ui, actions: &mut Actions, open: &OpenCase) {
    match &open.issue {
        Some(InputIssue::Error { error, source }) => {
            card(ui, theme::tint(theme::PANEL, theme::FAULT, 0.14), |ui| {
                read_error(ui, error, source.as_deref())
            });
            let words = if source.is_some() { t!("dismiss") } else { t!("revert") };
            actions.on_click(wide_button(ui, words, false), CaseCommand::Revert);
        }
        Some(InputIssue::OtherProblem(problem)) => {
            let words = t!("adopt", problem = text::input::problem(*problem));
            actions.on_click(wide_button(ui, words, true), CaseCommand::AdoptDraft);
        }
        None => summary(ui, open),
    }
}

fn summary(ui: &mut Ui, open: &OpenCase) {
    ui.spacing_mut().item_spacing.y = 4.0;
    match open.violations.as_deref() {
        None => note(ui, t!("checking-limits"), theme::MUTED),
        Some([]) => note(ui, format!("✓ {}", t!("within-limits")), theme::SNAKE),
        Some(violations) => {
            for violation in violations {
                let words = sentence(&text::input::breach(violation.breach));
                note(ui, format!("{} {words}", icon::WARNING), theme::BLAST);
            }
        }
    }
    note(ui, text::input::summary(&open.loaded.input.case), theme::MUTED);
    if let Some(titles) = &open.loaded.input.titles {
        note(ui, sentence(&text::input::titles(titles)), theme::MUTED);
    }
}

/// Shows an input's error. `source` names the file or the paste, if the editor does not show its
/// text.
fn read_error(ui: &mut Ui, error: &ReadError, source: Option<&str>) {
    ui.spacing_mut().item_spacing.y = 3.0;
    let place = place_of(error, source);
    ui.label(RichText::new(format!("✗ {place}")).font(theme::bold(12.5)).color(theme::FAULT));
    if source.is_some() {
        ui.monospace(format!("{}▸{}", error.excerpt.0, error.excerpt.1));
    }
    note(ui, sentence(&text::input::fault(error)) + ".", theme::TEXT);
    if let Some(problem) = error.problem {
        note(ui, sentence(&text::input::read_as(problem)) + ".", theme::MUTED);
    }
}

fn place_of(error: &ReadError, source: Option<&str>) -> String {
    let place = t!("error-place", line = error.line, column = error.column);
    match source {
        Some(source) => format!("{source}: {place}"),
        None => place,
    }
}

pub fn speak_error(
    mut request: On<SpokenWordsRequest>,
    cases: Res<OpenCases>,
    mode: Res<State<Mode>>,
    problem: Res<State<Problem>>,
    sheets: Single<&Sheets>,
) {
    if sheets.has(CASE_SHEET)
        && let Some(InputIssue::Error { error, source }) = &cases.of(**mode, **problem).issue
    {
        let fault = sentence(&text::input::fault(error));
        request.0.push(format!("{}. {fault}.", place_of(error, source.as_deref())));
    }
}
