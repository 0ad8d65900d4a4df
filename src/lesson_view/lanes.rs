//! The slow and the fast method side by side: the work that each has done, and how far it has come.

use bevy::prelude::{Res, Single};
use bevy_egui::egui::{FontId, Rect, vec2};

use super::{
    lesson_page::LessonPage,
    regions::{LANES_HEIGHT, LessonRegions},
    runners::COLOURS,
};
use crate::{
    board::{egui_types::to_rect, pen::Pen, theme},
    lesson::step::{FAST, SLOW},
    text::{self, t},
};

pub fn draw(pen: Pen, page: Single<&LessonPage>, regions: Res<LessonRegions>) {
    let (painter, band, goal) = (&pen.canvas.painter, to_rect(regions.lanes), page.now().goal);
    let scale = band.height() / LANES_HEIGHT;
    if scale == 0.0 {
        return;
    }
    painter.rect_filled(band, 0, theme::BACKGROUND);
    let work =
        [SLOW, FAST].map(|lane| page.between(|it| it.lanes[lane].work as f64).round() as u64);
    let halves = band.shrink2(vec2(9.0, 0.0)).split_left_right_at_fraction(0.5);
    let methods = text::lesson::methods(page.lesson_replay.replay.case.problem(), work);
    for (lane, (half, (name, with_unit))) in
        [halves.0, halves.1].into_iter().zip(methods).enumerate()
    {
        let card = Rect::from_min_max(half.min + vec2(4.0, 8.0), half.max - vec2(4.0, 2.0));
        let (inner, colour) = (card.shrink2(vec2(9.0, 6.0 * scale)), theme::to_egui(COLOURS[lane]));
        painter.rect_filled(card, 8, theme::CARD);
        let reached = page.between(|it| it.lanes[lane].reached as f64);
        let tick = if reached >= goal as f64 && goal > 0 { " ✓" } else { "" };
        let lay_out = |(name, work): (&str, &str)| {
            let name = painter.layout_no_wrap(
                format!("{name}{tick}"),
                theme::bold(13.0 * scale),
                theme::TEXT,
            );
            (name, painter.layout_no_wrap(work.into(), FontId::proportional(13.0 * scale), colour))
        };
        // A narrow lane gives up its unit first, and then its method's name.
        let (short, figure) = ([t!("lane-slow"), t!("lane-fast")], text::number(work[lane] as i64));
        let (name, work) = [(&*name, &*with_unit), (&name, &figure)]
            .into_iter()
            .map(lay_out)
            .find(|(name, work)| name.size().x + work.size().x + 6.0 < inner.width())
            .unwrap_or_else(|| lay_out((&short[lane], &figure)));
        painter.galley(inner.left_top(), name, theme::TEXT);
        painter.galley(inner.right_top() - vec2(work.size().x, 0.0), work, colour);
        let track = inner.with_min_y(inner.bottom() - 6.0 * scale * scale.sqrt());
        let share = (reached / goal.max(1) as f64) as f32;
        painter.rect_filled(track, 3, theme::LINE);
        painter.rect_filled(track.with_max_x(track.left() + track.width() * share), 3, colour);
    }
}
