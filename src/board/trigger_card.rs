//! The trigger on a card in the board's corner, with the count of its matches.

use bevy::{
    color::Srgba,
    math::{DVec2, Rect, Vec2, vec2},
};

use super::{
    art::Art,
    bounds::{Bounds, plane},
    canvas::LabelPlaces,
    palette,
    pen::Pen,
    polyline::Polyline,
    quads::{Quads, light},
    screen::{Margin, ScreenRect},
};
use crate::text::t;

/// The room, in points, that a scene leaves free for the card, either on the board's right or above
/// it.
pub const ROOM: Vec2 = vec2(128.0, 138.0);

/// The card goes beside the board or above it, whichever leaves the board larger.
pub fn with_room(rim: Margin, whole: Bounds, canvas: Rect) -> Margin {
    let [beside, above] = [(ROOM.x, 0.0), (14.0, ROOM.y - rim.top + 30.0)]
        .map(|(right, top)| rim + Margin { left: 0.0, right, top, bottom: 0.0 });
    let scale = |margin: Margin| (Bounds::of(canvas - margin).size() / whole.size()).min_element();
    if scale(above) > scale(beside) { above } else { beside }
}

pub fn draw(
    labels: &mut LabelPlaces,
    quads: &mut Quads,
    pen: &Pen,
    trigger: &Polyline,
    count: &str,
) {
    let card = pen.view.rect.inset(vec2(12.0, 8.0)).top_right_part(ROOM - vec2(18.0, 14.0));
    labels.claim(pen, card);
    quads.rounded(Art::Disc, card, 10.0, palette::CARD);
    pen.write(card.center_top() + vec2(0.0, 13.0), t!("heading-trigger"), 11.0, palette::MUTED);
    let size = (145.0 / count.chars().count() as f32).min(20.0);
    pen.write(card.center_bottom() - vec2(0.0, 17.0), count, size, palette::TEXT);

    let (room, own) = (
        Bounds::of(
            card.inset(vec2(22.0, 41.0)) + Margin { top: 4.0, bottom: -4.0, ..Margin::default() },
        ),
        trigger.bounds(),
    );
    let scale = (room.size() / own.size()).min_element() * DVec2::new(1.0, -1.0);
    let project = |at: DVec2| room.centre() + (at - own.centre()) * scale;
    let (trace, width) = (
        trigger.trace(&[trigger.whole()], &project, card),
        if trigger.points.len() < 20 { 4.0 } else { 1.5 },
    );
    trace.glow(quads, Art::Glow, width * 5.0, light(palette::TRIGGER, 0.2));
    trace.paint(quads, width, palette::TRIGGER);
    // On a small trigger, a number, and a dot for each cell, show how long its segments are.
    if scale.x >= 8.0 {
        for ends in trigger.points.windows(2) {
            let middle = project(plane(ends[0]).midpoint(plane(ends[1]))).as_vec2();
            let outward = (middle - room.centre().as_vec2()).signum();
            let offset = if ends[0].y == ends[1].y {
                vec2(0.0, 10.0 * outward.y)
            } else {
                vec2(10.0 * outward.x, 0.0)
            };
            if trigger.points.len() <= 5 {
                pen.write(middle + offset, ends[0].distance(ends[1]), 10.0, palette::TEXT);
            }
            for cells in 0..=ends[0].distance(ends[1]) {
                let at =
                    project(plane(ends[0].ahead(ends[0].heading_to(ends[1]), cells))).as_vec2();
                quads.add(Art::Disc, at, 6.0, palette::tint(palette::TRIGGER, Srgba::WHITE, 0.6));
            }
        }
    }
}
