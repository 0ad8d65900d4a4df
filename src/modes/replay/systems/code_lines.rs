//! A rule's code line by line. Against another rule, the lines that differ are lit, and long
//! stretches that are the same in both are folded.

use bevy_egui::egui::{Color32, FontId, Frame, Label, Margin, RichText, Ui};
use egui_extras::syntax_highlighting::{CodeTheme, highlight};
use similar::{Algorithm, DiffOp};

use crate::{board::theme, text::t};

/// This many equal lines stay on each side of a difference.
const CONTEXT: usize = 2;

#[derive(Debug, PartialEq)]
pub enum CodeLine<'a> {
    Same(&'a str),
    Different(&'a str),
    /// This many equal lines are left out.
    Folded(usize),
}

/// The lines of the two sources. A line that is only indented differently counts as the same.
pub fn compare<'a>(sources: [&'a str; 2]) -> [Vec<CodeLine<'a>>; 2] {
    let [old, new] = sources.map(|source| Vec::from_iter(source.lines().map(str::trim)));
    let changes = similar::capture_diff_slices(Algorithm::Patience, &old, &new);
    [0, 1].map(|side| {
        let (source, mut shown) = (Vec::from_iter(sources[side].lines()), Vec::new());
        for change in &changes {
            let lines = &source[if side == 0 { change.old_range() } else { change.new_range() }];
            if !matches!(change, DiffOp::Equal { .. }) {
                shown.extend(lines.iter().copied().map(CodeLine::Different));
            } else if lines.len() > 2 * CONTEXT + 1 {
                shown.extend(lines[..CONTEXT].iter().copied().map(CodeLine::Same));
                shown.push(CodeLine::Folded(lines.len() - 2 * CONTEXT));
                shown.extend(lines[lines.len() - CONTEXT..].iter().copied().map(CodeLine::Same));
            } else {
                shown.extend(lines.iter().copied().map(CodeLine::Same));
            }
        }
        shown
    })
}

/// A line that differs lies on `colour`, and has a bar beside it.
pub fn show(ui: &mut Ui, lines: &[CodeLine], colour: Color32) {
    let font = FontId::monospace(if ui.available_width() < 400.0 { 11.0 } else { 12.0 });
    ui.spacing_mut().item_spacing.y = 0.0;
    for line in lines {
        let (code, is_lit) = match *line {
            CodeLine::Same(code) => (code, false),
            CodeLine::Different(code) => (code, true),
            CodeLine::Folded(count) => {
                let words = RichText::new(t!("lines-folded", lines = count));
                ui.vertical_centered(|ui| ui.label(words.size(12.0).color(theme::MUTED)));
                continue;
            }
        };
        let mut job =
            highlight(ui.ctx(), ui.style(), &CodeTheme::dark(12.0), &format!("{code} "), "rs");
        for section in &mut job.sections {
            section.format.font_id = font.clone();
        }
        let mut frame = Frame::new().inner_margin(Margin { left: 7, ..Margin::symmetric(0, 1) });
        if is_lit {
            frame = frame.fill(theme::tint(theme::BACKGROUND, colour, 0.2));
        }
        let row = frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.add(Label::new(job).wrap().selectable(true));
        });
        if is_lit {
            let row = row.response.rect;
            ui.painter().rect_filled(row.with_max_x(row.left() + 3.0), 0, colour);
        }
    }
}
