//! The input's text, with the line behind the current step lit. Short text can be typed over.

use std::ops::Range;

use bevy_egui::egui::{
    Align2, Color32, FontId, Frame, Id, Margin, Painter, Rect, ScrollArea, Sense, Shape,
    StrokeKind, TextBuffer, TextEdit, Ui, UiBuilder, Vec2, pos2, vec2,
};

use super::{
    rows::Rows,
    screen::Screen,
    widgets::{copy_heading, save_button},
};
use crate::{
    app::{
        loading::CaseCommand,
        open_case::{EDITABLE_BYTES, Objection},
    },
    board::theme,
    case::read::printable,
    input::{Input, Listing},
    live::Moment,
    text::t,
};

const FONT: FontId = FontId::monospace(13.0);
const GUTTER_FONT: FontId = FontId::monospace(10.5);
const WELL_MARGIN: Vec2 = vec2(2.0, 5.0);

/// Lines, and perhaps one column in the first of them, counted from 0.
#[derive(Clone, PartialEq)]
struct Highlight {
    lines: Range<usize>,
    column: Option<usize>,
    colour: Color32,
}

pub fn show(ui: &mut Ui, screen: &mut Screen) {
    let open = screen.app.open_case();
    let highlight = match &open.objection {
        Some(Objection::Error { error, source: None }) => Some(Highlight {
            lines: error.line - 1..error.line,
            column: Some(error.column - 1),
            colour: theme::FAULT,
        }),
        _ if open.draft.is_some() => None,
        _ => screen.live.and_then(|live| behind(live.moment, &open.loaded.input)),
    };
    let area = well(ui);
    if ui.memory(|memory| memory.has_focus(field_id(screen))) {
        ui.painter().rect_stroke(
            area.expand2(WELL_MARGIN),
            6,
            (1.0, theme::MUTED),
            StrokeKind::Inside,
        );
    }
    if open.text().len() > EDITABLE_BYTES && open.draft.is_none() {
        list(ui, area, &open.loaded.input.listing, highlight);
    } else if let Some(text) =
        edit(&mut ui.new_child(UiBuilder::new().max_rect(area)), screen, highlight)
    {
        screen.send(CaseCommand::Edit(text));
    }
}

/// A game or a drawing as a judge input, which can be copied and saved.
pub fn transcript(ui: &mut Ui, screen: &mut Screen) {
    let text = screen.app.shown_case().map(ToString::to_string);
    ui.add_space(4.0);
    copy_heading(ui, screen, t!("heading-transcript"), text.as_ref().map(|text| text as _));
    let Some(text) = text else { return };
    save_button(ui, screen);
    let listing = Listing::new(text);
    let last = listing.line_count().saturating_sub(2);
    let area = well(ui);
    list(
        ui,
        area,
        &listing,
        Some(Highlight { lines: last..last + 1, column: None, colour: theme::BACKGROUND }),
    );
}

/// Fills what is left of the panel with a dark box, and gives its inside.
fn well(ui: &mut Ui) -> Rect {
    let (rect, _) =
        ui.allocate_exact_size(ui.available_size().max(vec2(0.0, 30.0)), Sense::hover());
    ui.painter().rect_filled(rect, 6, theme::BACKGROUND);
    rect.shrink2(WELL_MARGIN)
}

/// The move, the turn or the points that the current step works on.
fn behind(moment: &Moment, input: &Input) -> Option<Highlight> {
    let items = match moment {
        Moment::Arduino(moment) => {
            moment.turn.checked_sub(1).map(|it| it as usize..it as usize + 1)?
        }
        Moment::Snake(moment) => {
            let turn = moment.leg as usize - usize::from(moment.turned.is_some());
            // The final leg has no line of its own: it follows from the last turn.
            let turn = if input.spot_of(turn).is_some() { turn } else { turn.checked_sub(1)? };
            turn..turn + 1
        }
        Moment::Pattern(moment) => {
            let at = moment.comparison?.of.at as usize;
            at.div_ceil(2)..at / 2 + 2
        }
    };
    let spot = input.spot_of(items.start).filter(|_| matches!(moment, Moment::Arduino(_)));
    let column = spot.map(|spot| input.listing.line(spot.line)[..spot.byte].chars().count());
    Some(Highlight { lines: input.lines_of(items)?, column, colour: theme::PLAYER })
}

fn gutter_width(lines: usize) -> f32 {
    (lines.max(10).ilog10() + 1) as f32 * 6.4 + 16.0
}

/// A row's number and its highlight, for under text that starts at `text_left`.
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
    let at = pos2(text_left - 9.0, row.center().y);
    shapes.push(painter.fonts_mut(|fonts| {
        Shape::text(fonts, at, Align2::RIGHT_CENTER, line + 1, GUTTER_FONT, theme::FAINT)
    }));
    shapes
}

fn list(ui: &mut Ui, area: Rect, listing: &Listing, highlight: Option<Highlight>) {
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

fn field_id(screen: &Screen) -> Id {
    Id::new(("editor", screen.app.problem()))
}

/// Gives the new text, if it was changed.
fn edit(ui: &mut Ui, screen: &Screen, highlight: Option<Highlight>) -> Option<String> {
    let mut text = screen.app.open_case().text().to_owned();
    let (id, size) = (field_id(screen), ui.available_size());
    let gutter = gutter_width(memchr::memchr_iter(b'\n', text.as_bytes()).count() + 1);
    let mut unwrapped = |ui: &Ui, text: &dyn TextBuffer, _| {
        ui.painter().layout_no_wrap(text.as_str().into(), FONT, theme::TEXT)
    };
    let scroll =
        ScrollArea::both().id_salt(id).auto_shrink(false).min_scrolled_height(0.0).animated(false);
    let output = scroll.show(ui, |ui| {
        // Reserved now and filled later, so that it lies under the text and the caret.
        let (slot, mut under) = (ui.painter().add(Shape::Noop), Vec::new());
        let frame =
            Frame::new().inner_margin(Margin { left: gutter as i8, right: 8, top: 0, bottom: 0 });
        let editor = TextEdit::multiline(&mut text).id(id).font(FONT).frame(frame).min_size(size);
        let output = editor.desired_width(size.x).layouter(&mut unwrapped).show(ui);
        let place = |line: usize| {
            output
                .galley
                .rows
                .get(line)
                .map(|row| row.rect().translate(output.galley_pos.to_vec2()))
        };

        let visible = (0..output.galley.rows.len()).filter_map(|line| Some((line, place(line)?)));
        for (line, row) in
            visible.filter(|(_, row)| ui.clip_rect().y_range().intersects(row.y_range()))
        {
            let whole = Rect::from_x_y_ranges(ui.clip_rect().x_range(), row.y_range());
            under.extend(underlay(
                ui.painter(),
                whole,
                output.galley_pos.x,
                line,
                highlight.as_ref(),
            ));
        }
        ui.painter().set(slot, under);
        let moved = ui.data_mut(|data| {
            let shown = data.get_temp_mut_or_default::<Option<Highlight>>(id.with("highlight"));
            std::mem::replace(shown, highlight.clone()) != highlight
        });
        if let Some(highlight) = highlight.filter(|_| moved && !output.response.has_focus())
            && let Some(row) = place(highlight.lines.start)
        {
            let left = row.left() + highlight.column.unwrap_or(0) as f32 * 7.8;
            let spot =
                Rect::from_x_y_ranges(left - gutter..=left + 24.0, row.y_range().expand(18.0));
            ui.scroll_to_rect(spot, None);
        }
        output.response.changed()
    });
    output.inner.then_some(text)
}
