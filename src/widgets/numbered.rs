//! Text with line numbers and lit lines: a list that only shows, and a field that can be typed in.

use std::ops::Range;

use bevy_egui::egui::{
    Align2, Color32, FontId, Frame, Id, Margin, Painter, Rect, ScrollArea, Sense, Shape,
    StrokeKind, TextBuffer, TextEdit, Ui, Vec2, pos2, text::LayoutJob, vec2,
};

use super::{access, rows::Rows};
use crate::{board::theme, case::read::printable, input::Listing};

pub const FONT: FontId = FontId::monospace(13.0);
const GUTTER_FONT: FontId = FontId::monospace(10.5);
const WELL_MARGIN: Vec2 = vec2(2.0, 5.0);

/// Lines, and perhaps one column in the first of them, counted from 0.
#[derive(Clone, PartialEq)]
pub struct Highlight {
    pub lines: Range<usize>,
    pub column: Option<usize>,
    pub colour: Color32,
    /// Words that are shown when the pointer rests on these lines.
    pub words: Option<String>,
}

/// Fills what is left of the panel with a dark box, and gives its inside.
pub fn well(ui: &mut Ui) -> Rect {
    let (rect, _) =
        ui.allocate_exact_size(ui.available_size().max(vec2(0.0, 30.0)), Sense::hover());
    ui.painter().rect_filled(rect, 6, theme::BACKGROUND);
    rect.shrink2(WELL_MARGIN)
}

fn gutter_width(lines: usize) -> f32 {
    (lines.max(10).ilog10() + 1) as f32 * 6.4 + 16.0
}

/// A row's number and its highlight, to be drawn under text that starts at `text_left`.
fn underlay(
    painter: &Painter,
    row: Rect,
    text_left: f32,
    line: usize,
    highlight: Option<&Highlight>,
) -> Vec<Shape> {
    let mut shapes = Vec::new();
    if let Some(highlight) = highlight.filter(|it| it.lines.contains(&line)) {
        let tint = |share| theme::tint(theme::BACKGROUND, highlight.colour, share);
        shapes.push(Shape::rect_filled(row, 3, tint(0.22)));
        if let Some(column) = highlight.column {
            let advance = painter.fonts_mut(|fonts| fonts.glyph_width(&FONT, '0'));
            let left = text_left + advance * column as f32;
            let letter = Rect::from_x_y_ranges(left - 1.0..=left + advance + 1.0, row.y_range());
            shapes.push(Shape::rect_filled(letter, 2, tint(0.6)));
        }
    }
    let at = pos2(text_left - 9.0, row.center().y.min(row.top() + 8.5));
    shapes.push(painter.fonts_mut(|fonts| {
        Shape::text(fonts, at, Align2::RIGHT_CENTER, line + 1, GUTTER_FONT, theme::FAINT)
    }));
    shapes
}

pub fn list(ui: &mut Ui, area: Rect, listing: &Listing, highlight: Option<Highlight>) {
    let count = listing.line_count() - usize::from(listing.text().ends_with('\n'));
    let current = highlight.as_ref().map(|it| it.lines.start);
    Rows { id: Id::new("listing"), count, height: 17.0, current }.show(
        ui,
        area,
        |ui, line, row| {
            let left = row.left() + gutter_width(count);
            ui.painter().extend(underlay(ui.painter(), row, left, line, highlight.as_ref()));
            let words = printable(listing.line(line), 60);
            ui.painter().text(
                pos2(left, row.center().y),
                Align2::LEFT_CENTER,
                words,
                FONT,
                theme::TEXT,
            );
        },
    );
}

pub struct Field<'a> {
    pub id: Id,
    pub text: &'a str,
    /// What a screen reader calls the field.
    pub name: String,
    pub hint: String,

    /// The lit lines. The list scrolls to the first of them.
    pub highlights: Vec<Highlight>,
    pub style: &'a dyn Fn(&Ui, &str) -> LayoutJob,
}

impl Field<'_> {
    /// Fills a well's inside. Gives the new text, if it was changed.
    pub fn show(self, ui: &mut Ui) -> Option<String> {
        let Self { id, name, hint, highlights, style, .. } = self;
        let (mut text, size, highlight) =
            (self.text.to_owned(), ui.available_size(), highlights.first().cloned());
        if ui.memory(|memory| memory.has_focus(id)) {
            ui.painter().rect_stroke(
                ui.max_rect().expand2(WELL_MARGIN),
                6,
                (1.0, theme::MUTED),
                StrokeKind::Inside,
            );
        }
        let gutter = gutter_width(memchr::memchr_iter(b'\n', text.as_bytes()).count() + 1);
        let mut lay_out =
            |ui: &Ui, text: &dyn TextBuffer, _| ui.painter().layout_job(style(ui, text.as_str()));
        let scroll = ScrollArea::both()
            .id_salt(id)
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .animated(false);
        let output = scroll.show(ui, |ui| {
            // The shape is reserved now and filled later, so that it lies under the text and the
            // caret.
            let (slot, mut under) = (ui.painter().add(Shape::Noop), Vec::new());
            let frame = Frame::new().inner_margin(Margin {
                left: gutter as i8,
                right: 8,
                top: 0,
                bottom: 0,
            });
            let editor =
                TextEdit::multiline(&mut text).id(id).font(FONT).frame(frame).min_size(size);
            let output =
                editor.hint_text(hint).desired_width(size.x).layouter(&mut lay_out).show(ui);
            access::name(&output.response, &name);
            let rows = output.galley.rows.iter();
            let lines =
                Vec::from_iter(rows.map(|row| row.rect().translate(output.galley_pos.to_vec2())));
            let visible = lines.iter().copied().enumerate();
            for (line, row) in
                visible.filter(|(_, row)| ui.clip_rect().y_range().intersects(row.y_range()))
            {
                let whole = Rect::from_x_y_ranges(ui.clip_rect().x_range(), row.y_range());
                let lit = highlights.iter().find(|it| it.lines.contains(&line));
                under.extend(underlay(ui.painter(), whole, output.galley_pos.x, line, lit));
                if let Some(words) = lit.and_then(|it| it.words.as_ref())
                    && ui.rect_contains_pointer(whole)
                {
                    output.response.response.clone().on_hover_text_at_pointer(words);
                }
            }
            ui.painter().set(slot, under);
            let moved = ui.data_mut(|data| {
                let shown = data.get_temp_mut_or_default::<Option<Highlight>>(id.with("highlight"));
                std::mem::replace(shown, highlight.clone()) != highlight
            });
            if moved
                && !output.response.has_focus()
                && let Some(highlight) = highlight
                && let Some(row) = lines.get(highlight.lines.start)
            {
                let left = row.left() + highlight.column.unwrap_or(0) as f32 * 7.8;
                let spot =
                    Rect::from_x_y_ranges(left - gutter..=left + 24.0, row.y_range().expand(18.0));
                ui.scroll_to_rect(spot, None);
            }
            output.response.changed()
        });
        if output.inner { Some(text) } else { None }
    }
}
