//! The coordinates that are printed on the board's rim.

use bevy::math::{DVec2, Rect, vec2};
use bevy_egui::egui::{self, Align2, FontId};

use super::{
    bounds::Bounds,
    canvas::LabelPlaces,
    egui_types::{from_rect, to_pos},
    ground::SMALLEST_TILE,
    palette,
    pen::Pen,
    screen::ScreenRect,
    theme,
};
use crate::text;

const LABEL_FONT: FontId = FontId::monospace(11.0);
const LABEL_DIGIT: f32 = 6.7;

/// A number on an axis.
pub struct Tick {
    /// Where the tick stands on the plane.
    pub at: f64,
    pub value: i64,
}

/// Round numbers from `low` to `high`, at least `gap` apart.
fn round_values(low: f64, high: f64, gap: f64) -> impl Iterator<Item = i64> {
    let decade = 10_f64.powf(gap.max(1.0).log10().floor());
    let step = [1.0, 2.0, 5.0].map(|it| it * decade).into_iter().find(|&step| step >= gap);
    let step = step.unwrap_or(10.0 * decade);
    ((low / step).ceil() as i64..=(high / step).floor() as i64).map(move |n| n * step as i64)
}

/// How wide the label of a value is, with room around it.
pub fn label_width(value: i64) -> f32 {
    text::number(value).chars().count() as f32 * LABEL_DIGIT + 14.0
}

/// Writes labels beside the board's left and bottom edges, or at the screen's edges where the
/// board's are out of view. Earlier ticks win where labels would collide. Returns a line across the
/// board for each label.
pub fn label(
    labels: &mut LabelPlaces,
    pen: &Pen,
    board: Bounds,
    [xs, ys]: &[Vec<Tick>; 2],
) -> Vec<Rect> {
    let (painter, screen, edge) = (pen.painter(), pen.view.rect, pen.rect(board));
    let widest = ys.iter().map(|tick| label_width(tick.value)).fold(0.0, f32::max);
    let left = (edge.min.x - 8.0).max(screen.min.x + widest - 6.0);
    let bottom = (edge.max.y + 8.0).min(screen.max.y - 16.0);
    let mut rules = Vec::new();
    for (tick, on_x) in
        xs.iter().map(|tick| (tick, true)).chain(ys.iter().map(|tick| (tick, false)))
    {
        let at = pen.at(DVec2::splat(tick.at));
        let (anchor, align, rule) = if on_x {
            (vec2(at.x, bottom), Align2::CENTER_TOP, edge.with_left(at.x).with_right(at.x + 1.0))
        } else {
            (vec2(left, at.y), Align2::RIGHT_CENTER, edge.with_top(at.y).with_bottom(at.y + 1.0))
        };
        let anchor = to_pos(anchor);
        let place = align.anchor_size(anchor, egui::vec2(label_width(tick.value) - 14.0, 13.0));
        if labels
            .claim(pen, from_rect(place.expand2(egui::vec2(if on_x { 6.0 } else { 1.0 }, 0.5))))
        {
            rules.push(rule);
            if edge.meets(from_rect(place)) {
                painter.rect_filled(place.expand(2.0), 3, theme::to_egui(palette::RIM));
            }
            painter.text(
                anchor,
                align,
                text::number(tick.value),
                LABEL_FONT,
                theme::to_egui(palette::SILK),
            );
        }
    }
    rules
}

/// Ticks for both axes. A cell at `(x, y)` is labelled `origin + (x, y) * direction`.
pub fn even_ticks(pen: &Pen, board: Bounds, origin: f64, direction: DVec2) -> [Vec<Tick>; 2] {
    let seen = pen.view.visible();
    if !board.meets(seen) {
        return [Vec::new(), Vec::new()];
    }
    let values = |at: DVec2| at * direction + origin;
    let range = Bounds::between(values(board.min.max(seen.min)), values(board.max.min(seen.max)));
    let widest = label_width(range.min.x as i64).max(label_width(range.max.x as i64));
    let tall = if pen.cell() >= SMALLEST_TILE { 20.0 } else { 48.0 };
    [(0, widest), (1, tall)].map(|(axis, room)| {
        let gap = f64::from(room) / pen.view.lens.scale;
        let tick = |value| Tick { at: (value as f64 - origin) * direction[axis], value };
        round_values(range.min[axis], range.max[axis], gap).map(tick).collect()
    })
}
