//! The trigger on a card in the board's corner, with the count of its matches.

use bevy::math::DVec2;
use bevy_egui::egui::{Align2, Color32, Rect, Vec2, epaint::MarginF32, pos2, vec2};

use super::{
    art::Art,
    bounds::{Bounds, plane},
    pen::Pen,
    polyline::Polyline,
    quads::{Quads, light},
    theme,
};
use crate::text::t;

/// What a scene leaves free for the card, in points: on its right, or above it.
pub const ROOM: Vec2 = vec2(128.0, 138.0);

/// The card goes beside the board or above it, whichever leaves the board larger.
pub fn with_room(rim: MarginF32, whole: Bounds, canvas: Rect) -> MarginF32 {
    let [beside, above] = [(ROOM.x, 0.0), (14.0, ROOM.y - rim.top + 30.0)]
        .map(|(right, top)| rim + MarginF32 { left: 0.0, right, top, bottom: 0.0 });
    let scale =
        |margin: MarginF32| (Bounds::of(canvas - margin).size() / whole.size()).min_element();
    if scale(above) > scale(beside) { above } else { beside }
}

pub fn draw(quads: &mut Quads, pen: &Pen, trigger: &Polyline, count: &str) {
    let card = Align2::RIGHT_TOP
        .align_size_within_rect(ROOM - vec2(18.0, 14.0), pen.view.rect.shrink2(vec2(12.0, 8.0)));
    pen.claim(card);
    quads.rounded(Art::Disc, card, 10.0, theme::CARD);
    pen.write(card.center_top() + vec2(0.0, 13.0), t!("heading-trigger"), 11.0, theme::MUTED);
    let size = (145.0 / count.chars().count() as f32).min(20.0);
    pen.write(card.center_bottom() - vec2(0.0, 17.0), count, size, theme::TEXT);

    let (room, own) =
        (Bounds::of(card.shrink2(vec2(22.0, 41.0)).translate(vec2(0.0, -4.0))), trigger.bounds());
    let scale = (room.size() / own.size()).min_element() * DVec2::new(1.0, -1.0);
    let project = |at: DVec2| room.centre() + (at - own.centre()) * scale;
    let (trace, width) = (
        trigger.trace(&[trigger.whole()], &project, card),
        if trigger.points.len() < 20 { 4.0 } else { 1.5 },
    );
    trace.glow(quads, Art::Glow, width * 5.0, light(theme::TRIGGER, 0.2));
    trace.paint(quads, width, theme::TRIGGER);
    // On a small trigger, a number, and a dot for each cell, show how long its segments are.
    for ends in trigger.points.windows(2).take_while(|_| scale.x >= 8.0) {
        let middle = project(plane(ends[0]).midpoint(plane(ends[1]))).as_vec2();
        let outward = (middle - room.centre().as_vec2()).signum();
        let offset = if ends[0].y == ends[1].y {
            vec2(0.0, 10.0 * outward.y)
        } else {
            vec2(10.0 * outward.x, 0.0)
        };
        if trigger.points.len() <= 5 {
            pen.write(
                pos2(middle.x, middle.y) + offset,
                ends[0].distance(ends[1]),
                10.0,
                theme::TEXT,
            );
        }
        for cells in 0..=ends[0].distance(ends[1]) {
            let at = project(plane(ends[0].ahead(ends[0].heading_to(ends[1]), cells))).as_vec2();
            quads.add(
                Art::Disc,
                at.to_array().into(),
                6.0,
                theme::tint(theme::TRIGGER, Color32::WHITE, 0.6),
            );
        }
    }
}
