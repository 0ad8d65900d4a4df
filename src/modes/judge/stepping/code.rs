//! The source, with the line of the shown step lit, and the lines that never ran in grey.

use std::collections::HashMap;

use bevy_egui::egui::{
    Align, Align2, CursorIcon, FontId, Id, ScrollArea, Sense, Ui, WidgetInfo, WidgetType,
    style::ScrollAnimation, text::LayoutJob, vec2,
};

use super::state::StepCommand;
use crate::{
    board::theme,
    case::read::printable,
    judge::{
        source::Source,
        trace::{Trace, TraceStep},
    },
    modes::judge::colours::highlighted,
    text,
    widgets::{actions::Actions, focus, frames::touchable, labels::card, numbered::FONT},
};

const GUTTER: f32 = 38.0;
const SMALL_FONT: FontId = FontId::monospace(11.5);

/// The width of a letter in the small font.
const SMALL_LETTER: f32 = 7.0;

pub fn show(ui: &mut Ui, actions: &mut Actions, source: &Source, trace: &Trace, step: usize) {
    // A later run of a line replaces an earlier one.
    let latest_runs: HashMap<usize, &TraceStep> =
        trace.steps[..=step].iter().map(|it| (it.line, it)).collect();
    let (current, has_moved) = (trace.steps[step].line, has_moved(ui, step));
    card(ui, theme::PANEL, |ui| {
        ScrollArea::vertical().id_salt("stepped code").auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (number, line) in (1..).zip(source.text.lines()) {
                let (line, has_run) = (
                    printable(&line.replace('\t', "    "), 400),
                    trace.lines_run.contains(&number),
                );
                let mut job = if has_run {
                    highlighted(ui, &line, source.language.highlighting)
                } else {
                    LayoutJob::simple(line.clone(), FONT, theme::FAINT, 0.0)
                };
                job.wrap.max_width = ui.available_width() - GUTTER;
                let galley = ui.painter().layout_job(job);
                let size = vec2(
                    ui.available_width(),
                    touchable(ui.ctx(), galley.size().y.max(15.0) + 4.0),
                );
                let (row, response) = ui.allocate_exact_size(
                    size,
                    if has_run { Sense::click() } else { Sense::hover() },
                );
                let kind = if has_run { WidgetType::Button } else { WidgetType::Label };
                response.widget_info(|| {
                    WidgetInfo::selected(kind, true, number == current, line.trim())
                });

                let painter = ui.painter();
                if number == current {
                    painter.rect_filled(row, 4, theme::SELECTED);
                } else if has_run && response.hovered() {
                    painter.rect_filled(row, 4, theme::CARD);
                }
                painter.text(
                    row.left_top() + vec2(GUTTER - 10.0, 3.0),
                    Align2::RIGHT_TOP,
                    number,
                    SMALL_FONT,
                    theme::MUTED,
                );
                let letters =
                    ((row.width() - GUTTER - galley.size().x - 30.0) / SMALL_LETTER) as usize;
                painter.galley(row.left_top() + vec2(GUTTER, 2.0), galley, theme::TEXT);
                if let Some(run) = latest_runs.get(&number)
                    && letters >= 10
                {
                    let colour = if number == current {
                        theme::BLAST
                    } else {
                        theme::tint(theme::PANEL, theme::BLAST, 0.6)
                    };
                    let changes = text::trace::changes(run, letters.min(48));
                    painter.text(
                        row.right_center() - vec2(12.0, 0.0),
                        Align2::RIGHT_CENTER,
                        changes,
                        SMALL_FONT,
                        colour,
                    );
                }

                if number == current
                    && has_moved
                    && !ui.clip_rect().contains_rect(row.expand2(vec2(-4.0, 20.0)))
                {
                    ui.scroll_to_rect_animation(row, Some(Align::Center), ScrollAnimation::none());
                }
                if has_run {
                    let response = response.on_hover_cursor(CursorIcon::PointingHand);
                    actions.on_click(response, StepCommand::PreviousRunOf { line: number });
                }
            }
            focus::reveal(ui);
        });
    });
}

/// True if the last frame showed another step, or none.
fn has_moved(ui: &Ui, step: usize) -> bool {
    let (id, pass) = (Id::new("shown step"), ui.ctx().cumulative_pass_nr());
    let before = ui.data(|data| data.get_temp::<(usize, u64)>(id));
    ui.data_mut(|data| data.insert_temp(id, (step, pass + 1)));
    before != Some((step, pass))
}
