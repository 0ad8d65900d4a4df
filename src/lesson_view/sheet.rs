//! The pseudocode with its current line lit, and the variables under it.

use bevy::prelude::{Res, Single};
use bevy_egui::egui::{Align2, FontId, Rect, TextFormat, pos2, text::LayoutJob, vec2};

use super::{lesson_page::LessonPage, regions::LessonRegions};
use crate::{
    board::{egui_types::to_rect, motion::ease, pen::Pen, theme},
    text,
};

/// The width of the pseudocode, in letters.
const COLUMNS: f32 = 45.0;

/// The width of a monospace letter, as a share of the font's size.
const ADVANCE: f32 = 0.605;

/// Where the code does not fit in this size, fewer lines are shown.
const SMALLEST_FONT: f32 = 11.0;

pub fn draw(pen: Pen, page: Single<&LessonPage>, regions: Res<LessonRegions>) {
    let (step, area) = (page.now(), to_rect(regions.sheet));
    if area.height() == 0.0 {
        return;
    }
    let painter = pen.canvas.painter.with_clip_rect(area);
    painter.rect_filled(area, 0, theme::BACKGROUND);
    let card = Rect::from_min_max(area.min + vec2(6.0, 8.0), area.max - vec2(10.0, 2.0));
    painter.rect_filled(card, 8, theme::PANEL);
    let (inner, code) = (card.shrink2(vec2(10.0, 8.0)), text::lesson::code(step));
    // When no line is lit, the user is meant to read the whole code.
    let (count, spare) = (code.lines().count(), if step.variables.is_empty() { 0 } else { 2 });
    let least_rows = if step.line.is_none() { count } else { 9 };
    let most_height = (inner.height() / least_rows as f32).floor();
    let size =
        (inner.width() / COLUMNS / ADVANCE).min(most_height * 0.8).clamp(SMALLEST_FONT, 15.0);
    let font = FontId::monospace((size * 2.0).floor() / 2.0);
    let height = (size * 1.55).round().min(most_height).max(size + 2.5);

    let mut variables = LayoutJob::default();
    variables.wrap.max_width = inner.width();
    let is_tall = inner.height() > (count + 3 + step.variables.len()) as f32 * height;
    for (name, value) in &step.variables {
        let is_new = !page.before().variables.contains(&(name, value.clone()));
        let format = |colour| TextFormat {
            line_height: Some(height),
            ..TextFormat::simple(font.clone(), colour)
        };
        let value = text::lesson::value(value).replace(' ', "\u{a0}");
        variables.append(&format!("{name}\u{a0}=\u{a0}"), 0.0, format(theme::MUTED));
        variables.append(&value, 0.0, format(if is_new { theme::BLAST } else { theme::TEXT }));
        variables.append(if is_tall { "\n" } else { "   " }, 0.0, format(theme::TEXT));
    }

    // Where the lines do not all fit, those around the lit one are shown.
    let top = inner.top() + if inner.height() > 14.0 * height { 1.5 * height } else { 0.0 };
    let room = ((inner.bottom() - top) / height) as usize;
    let shown = count.min(room.saturating_sub(spare));
    let first = step.line.unwrap_or(0).saturating_sub(shown / 2).min(count - shown);
    if top > inner.top() {
        let name = text::lesson::chapter(step.chapter).to_uppercase();
        painter.text(inner.left_top(), Align2::LEFT_TOP, name, theme::bold(11.0), theme::MUTED);
    }
    if let Some(line) = step.line {
        let glides = shown == count && page.before().code == step.code;
        let from = if glides { page.before().line.unwrap_or(line) } else { line } as f32;
        let row = from + (line as f32 - from) * ease(page.blend()) as f32 - first as f32;
        let bar = Rect::from_min_size(
            pos2(card.left() + 3.0, top + row * height),
            vec2(card.width() - 6.0, height),
        );
        painter.rect_filled(bar, 4, theme::SELECTED);
        painter.rect_filled(bar.with_max_x(bar.left() + 3.0), 2, theme::PLAYER);
    }
    for (row, (index, line)) in code.lines().enumerate().skip(first).take(shown).enumerate() {
        let colour =
            if step.line.is_none_or(|lit| lit == index) { theme::TEXT } else { theme::MUTED };
        let at = pos2(inner.left(), top + (row as f32 + 0.5) * height);
        painter.text(at, Align2::LEFT_CENTER, line, font.clone(), colour);
    }
    if !step.variables.is_empty() {
        let rule = top + shown as f32 * height + if is_tall { 9.0 } else { 2.0 };
        painter.hline(inner.x_range(), rule, (1.0, theme::LINE));
        let at = pos2(inner.left(), rule + if is_tall { 9.0 } else { 2.0 });
        painter.galley(at, painter.layout_job(variables), theme::TEXT);
    }
}
