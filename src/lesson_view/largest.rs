//! The last screen: what each method costs at the judge's largest size.

use bevy::prelude::Single;
use bevy_egui::egui::{Align2, FontId, Rect, pos2, vec2};

use super::{lesson_page::LessonPage, runners::COLOURS};
use crate::{
    board::{egui_types::to_rect, pen::Pen, theme},
    lesson::{
        bounds::{self, PER_SECOND},
        step::Chapter,
    },
    text::{self, t},
};

/// The bars' scale ends at ten to this power.
const DECADES: f32 = 12.5;

pub fn draw(pen: Pen, page: Single<&LessonPage>) {
    if page.now().chapter != Chapter::Largest {
        return;
    }
    let (painter, problem) = (pen.painter(), page.lesson_replay.replay.case.problem());
    let board = to_rect(pen.view.rect);
    painter.rect_filled(board, 0, theme::BACKGROUND);
    painter.rect_filled(board.shrink2(vec2(13.0, 4.0)), 8, theme::PANEL);
    let size = (board.size() - vec2(56.0, 20.0)).min(vec2(620.0, 320.0));
    let area = Rect::from_center_size(board.center(), size);
    let (unit, text_size) = (area.height() / 16.0, (area.width() / 30.0).clamp(12.0, 16.0).round());
    let y = |units: f32| area.top() + unit * units;
    let write = |x, units, align, words, font, colour| {
        let words = painter.layout(words, font, colour, area.width());
        let place = Align2::anchor_size(align, pos2(x, y(units)), words.size());
        painter.galley(place.min, words, colour);
    };
    let (plain, small) = (FontId::proportional(text_size), FontId::proportional(12.0));
    write(
        area.left(),
        0.7,
        Align2::LEFT_CENTER,
        t!("largest-title"),
        theme::bold(text_size + 4.0),
        theme::TEXT,
    );
    write(
        area.left(),
        2.5,
        Align2::LEFT_CENTER,
        text::lesson::largest(problem),
        small.clone(),
        theme::MUTED,
    );

    let x_of = |work: u64| area.left() + area.width() * (work as f32).log10() / DECADES;
    let most = bounds::at_largest(problem);
    for (method, (name, work)) in text::lesson::methods(problem, most).into_iter().enumerate() {
        let (top, colour) = (4.6 + 4.8 * method as f32, theme::to_egui(COLOURS[method]));
        write(area.left(), top, Align2::LEFT_CENTER, name, theme::bold(text_size), theme::TEXT);
        write(area.right(), top, Align2::RIGHT_CENTER, work, plain.clone(), colour);
        let track = Rect::from_x_y_ranges(area.x_range(), y(top + 1.0)..=y(top + 2.9));
        painter.rect_filled(track, 5, theme::CARD);
        let end = area.left() + (x_of(most[method]) - area.left()) * page.blend() as f32;
        painter.rect_filled(track.with_max_x(end), 5, colour);
        for decade in 1..=DECADES as u32 {
            let foot = track.bottom() - 4.0..=track.bottom();
            painter.vline(x_of(10_u64.pow(decade)), foot, (1.5, theme::PANEL));
        }
        let time = text::lesson::duration(most[method]);
        write(
            area.left() + 8.0,
            top + 1.95,
            Align2::LEFT_CENTER,
            time,
            theme::bold(text_size - 1.0),
            theme::BACKGROUND,
        );
        painter.vline(x_of(PER_SECOND), track.y_range().expand(3.0), (2.0, theme::FAULT));
    }
    write(
        x_of(PER_SECOND),
        13.3,
        Align2::CENTER_CENTER,
        t!("largest-second"),
        small.clone(),
        theme::FAULT,
    );
    write(area.left(), 15.2, Align2::LEFT_CENTER, t!("largest-scale"), small, theme::MUTED);
}
