//! The trigger on a card in the board's corner.

use bevy::math::DVec2;
use bevy_egui::egui::{Align2, Color32, Rect, vec2};

use super::{
    bounds::{Bounds, plane},
    pen::Pen,
    polyline::Polyline,
    theme,
};
use crate::text::t;

pub fn draw_inset(pen: &Pen, trigger: &Polyline) {
    let painter = pen.painter();
    let card =
        Align2::RIGHT_TOP.align_size_within_rect(vec2(88.0, 92.0), pen.camera.rect.shrink(10.0));
    painter.rect_filled(card, 8, theme::CARD);
    let title = card.center_top() + vec2(0.0, 8.0);
    painter.text(title, Align2::CENTER_TOP, t!("heading-trigger"), theme::bold(10.5), theme::MUTED);
    let (room, own) = (
        Bounds::of(Rect { min: card.min + vec2(0.0, 16.0), ..card }.shrink(15.0)),
        trigger.bounds(),
    );
    let scale = (room.size() / own.size()).min_element() * DVec2::new(1.0, -1.0);
    let project = |at: DVec2| room.centre() + (at - own.centre()) * scale;
    let width = if trigger.points.len() < 20 { 4.0 } else { 1.5 };
    trigger.trace(&[trigger.whole()], &project, card).paint(&painter, width, theme::TRIGGER);
    // On a small trigger, a dot for each cell shows how long its segments are.
    for ends in trigger.points.windows(2).take_while(|_| scale.x >= 8.0) {
        for cells in 0..=ends[0].distance(ends[1]) {
            let at = project(plane(ends[0].ahead(ends[0].heading_to(ends[1]), cells))).as_vec2();
            painter.circle_filled(
                at.to_array().into(),
                3.0,
                theme::tint(theme::TRIGGER, Color32::WHITE, 0.5),
            );
        }
    }
}
