//! The ground under a scene: tiles, dots, and labelled axes.

use bevy::math::DVec2;
use bevy_egui::egui::{Align2, FontId, Mesh, Rect, Stroke, Vec2, pos2};

use super::{
    bounds::Bounds,
    pen::Pen,
    sprites::{Atlas, Sprite},
    theme,
};
use crate::text;

/// Below this many points a cell, cells are not drawn one by one.
pub const SMALLEST_TILE: f32 = 13.0;

const LABEL_FONT: FontId = FontId::monospace(11.0);
const LABEL_DIGIT: f32 = 6.7;

/// The whole cells of `area` that can be seen.
fn visible_cells(pen: &Pen, area: Bounds) -> impl Iterator<Item = DVec2> + use<> {
    let seen = pen.camera.visible().grown(1.0);
    let (min, max) =
        (area.min.max(seen.min).ceil().as_i64vec2(), area.max.min(seen.max).floor().as_i64vec2());
    (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| DVec2::new(x as f64, y as f64)))
}

/// A board: its cells where they are large enough, and otherwise one slab.
pub fn tiles(pen: &Pen, atlas: &Atlas, board: Bounds) {
    if pen.cell() < SMALLEST_TILE {
        return slab(pen, board);
    }
    let mut batch = atlas.batch(pen.painter());
    visible_cells(pen, board)
        .for_each(|at| batch.add(Sprite::Tile, pen.at(at), pen.cell(), theme::TILE));
    batch.paint();
}

pub fn slab(pen: &Pen, board: Bounds) {
    let colour = theme::tint(theme::BACKGROUND, theme::TILE, 0.8);
    pen.painter().rect_filled(pen.rect(board).intersect(pen.camera.rect), 0, colour);
}

/// The lattice of a plane that has no edge.
pub fn dots(pen: &Pen) {
    if pen.cell() >= SMALLEST_TILE {
        let mut mesh = Mesh::default();
        for at in visible_cells(pen, pen.camera.visible()) {
            mesh.add_colored_rect(
                Rect::from_center_size(pen.at(at), Vec2::splat(2.0)),
                theme::LINE,
            );
        }
        pen.painter().add(mesh);
    }
}

/// A number on an axis.
pub struct Tick {
    /// Where it stands on the plane.
    pub at: f64,
    pub value: i64,
}

/// Round numbers from `low` to `high`, at least `gap` apart.
pub fn round_values(low: f64, high: f64, gap: f64) -> impl Iterator<Item = i64> {
    let decade = 10_f64.powf(gap.max(1.0).log10().floor());
    let step = [1.0, 2.0, 5.0].map(|it| it * decade).into_iter().find(|&step| step >= gap);
    let step = step.unwrap_or(10.0 * decade);
    ((low / step).ceil() as i64..=(high / step).floor() as i64).map(move |n| n * step as i64)
}

/// How wide the label of a value is, with room around it.
pub fn label_width(value: i64) -> f32 {
    text::number(value).chars().count() as f32 * LABEL_DIGIT + 14.0
}

/// Labels beside the board's left and bottom edges, or at the screen's where those are off it.
/// Earlier ticks win where labels would collide. With `rule`, each also gets a line.
pub fn label(pen: &Pen, board: Bounds, [xs, ys]: [Vec<Tick>; 2], rule: bool) {
    let (painter, screen, edge) = (pen.painter(), pen.camera.rect, pen.rect(board));
    let widest = ys.iter().map(|tick| label_width(tick.value)).fold(0.0, f32::max);
    let left = (edge.left() - 10.0).max(screen.left() + widest - 6.0);
    let bottom = (edge.bottom() + 8.0).min(screen.bottom() - 16.0);
    let stroke = Stroke::new(1.0, theme::tint(theme::TILE, theme::LINE, 0.6));
    let mut taken: Vec<Rect> = Vec::new();
    let ticks = xs.iter().map(|tick| (tick, true)).chain(ys.iter().map(|tick| (tick, false)));
    for (tick, on_x) in ticks {
        let at = pen.at(DVec2::splat(tick.at));
        let (anchor, align) = match on_x {
            true => (pos2(at.x, bottom), Align2::CENTER_TOP),
            false => (pos2(left, at.y), Align2::RIGHT_CENTER),
        };
        let place = align.anchor_size(anchor, Vec2::new(label_width(tick.value) - 14.0, 13.0));
        if !screen.contains_rect(place) || taken.iter().any(|other| other.intersects(place)) {
            continue;
        }
        taken.push(place.expand2(Vec2::new(6.0, 1.0)));
        if rule {
            let inside = edge.intersect(screen);
            if on_x {
                painter.vline(at.x, inside.y_range(), stroke)
            } else {
                painter.hline(inside.x_range(), at.y, stroke)
            };
        }
        if edge.intersects(place) {
            painter.rect_filled(place.expand(2.0), 3, theme::BACKGROUND);
        }
        painter.text(anchor, align, text::number(tick.value), LABEL_FONT, theme::FAINT);
    }
}

/// Ticks for both axes. A cell at `(x, y)` is labelled `origin + (x, y) * direction`.
pub fn even_ticks(pen: &Pen, board: Bounds, origin: f64, direction: DVec2) -> [Vec<Tick>; 2] {
    let seen = pen.camera.visible();
    let values = |at: DVec2| at * direction + origin;
    let range = Bounds::between(values(board.min.max(seen.min)), values(board.max.min(seen.max)));
    let widest = label_width(range.min.x as i64).max(label_width(range.max.x as i64));
    let tall = if pen.cell() >= SMALLEST_TILE { 20.0 } else { 48.0 };
    [(0, widest), (1, tall)].map(|(axis, room)| {
        let gap = f64::from(room) / pen.camera.lens.scale;
        let tick = |value| Tick { at: (value as f64 - origin) * direction[axis], value };
        let meets = board.meets(seen);
        round_values(range.min[axis], range.max[axis], gap)
            .take_while(|_| meets)
            .map(tick)
            .collect()
    })
}
