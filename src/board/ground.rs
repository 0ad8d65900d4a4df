//! The circuit board that all three problems stand on.

use bevy::{
    color::{LinearRgba, Srgba},
    math::{DVec2, I64Vec2, Rect, Vec2},
};

use super::{
    art::Art,
    bounds::Bounds,
    canvas::{Canvas, LabelPlaces},
    motion::chance,
    palette,
    pen::Pen,
    quads::{Quads, veil},
    screen::{Margin, ScreenRect},
};
use crate::case::geometry::Point;

/// When a cell is narrower than this many points, cells are not drawn one by one.
pub const SMALLEST_TILE: f32 = 13.0;

/// When a cell is narrower than this many points, the gaps between tiles are too faint to show it.
const FAINT_TILE: f32 = 32.0;

/// The rim around the cells, in points. It holds the coordinates and the mounting holes.
pub const RIM: Margin = Margin::same(30.0);

/// The rim of a small board, which has no room for coordinates or holes.
pub const THIN_RIM: Margin = Margin::same(5.0);

/// A board that has less room than this, in points, gets the thin rim.
const LEAST_FOR_RIM: Vec2 = Vec2::new(480.0, 300.0);

#[derive(Clone, Copy, PartialEq)]
pub enum GroundPattern {
    /// Tiles with faint copper traces over them. Under a snake, the traces would look like more snake.
    Circuit,
    Tiles,
    /// A dot at each whole point, for a plane in which points matter and cells do not.
    Dots,
    Bare,
}

pub fn is_small(canvas: &Canvas) -> bool {
    // A diagram keeps its coordinates, because the words beside it name cells.
    canvas.regions.board.size().cmplt(LEAST_FOR_RIM).any() && !canvas.is_diagram
}

pub fn rim_for(canvas: &Canvas) -> Margin {
    if is_small(canvas) { THIN_RIM } else { RIM }
}

pub fn lay(
    labels: &mut LabelPlaces,
    quads: &mut Quads,
    pen: &Pen,
    area: Bounds,
    rim: Margin,
    pattern: GroundPattern,
) {
    let inside = pen.rect(area);
    let is_thin = rim.top <= THIN_RIM.top;
    quads.rounded(Art::Plate, inside + rim, if is_thin { 8.0 } else { 14.0 }, LinearRgba::WHITE);
    if !is_thin {
        for hole in (inside + rim).inflate(-15.0).corners() {
            labels.claim(pen, Rect::from_center_size(hole, Vec2::splat(13.0)));
            quads.add(Art::Disc, hole, 15.0, palette::BRASS);
            quads.add(Art::Disc, hole, 8.5, palette::BACKGROUND);
        }
    }

    let has_cells = pattern != GroundPattern::Bare && pen.cell() >= SMALLEST_TILE;
    if !has_cells || pattern == GroundPattern::Dots {
        quads.rect(inside, palette::BOARD);
    }
    if has_cells {
        lay_cells(quads, pen, area, pattern);
    }
    if has_cells && pattern != GroundPattern::Dots && pen.cell() < FAINT_TILE {
        draw_grid(quads, pen, area);
    }
    if pattern == GroundPattern::Circuit {
        etch(quads, pen, area, inside.inflate(-5.0));
    }
}

/// Draws a line between each two rows and each two columns.
fn draw_grid(quads: &mut Quads, pen: &Pen, area: Bounds) {
    let (board, ink) = (pen.rect(area), palette::tint(palette::BOARD, palette::EDGE, 0.55));
    let seen = pen.view.visible();
    let (min, max) =
        (area.min.max(seen.min).round().as_i64vec2(), area.max.min(seen.max).round().as_i64vec2());
    for x in min.x..max.x {
        let at = pen.at(DVec2::new(x as f64 + 0.5, 0.0)).x;
        quads.rect(board.with_left(at - 0.5).with_right(at + 0.5), ink);
    }
    for y in min.y..max.y {
        let at = pen.at(DVec2::new(0.0, y as f64 + 0.5)).y;
        quads.rect(board.with_top(at - 0.5).with_bottom(at + 0.5), ink);
    }
}

fn lay_cells(quads: &mut Quads, pen: &Pen, area: Bounds, pattern: GroundPattern) {
    let side = pen.cell();
    for cell in lattice(pen, area, 1.0, 1.0) {
        let at = pen.at(cell.as_dvec2());
        if pattern == GroundPattern::Dots {
            quads.add(Art::Disc, at, 3.5, palette::tint(palette::EDGE, palette::SILK, 0.3));
        } else {
            let shade = chance(Point::new(cell.x as i32, cell.y as i32), 0).powi(3) * 0.14;
            quads.add(Art::Tile, at, side, palette::tint(palette::BOARD, palette::EDGE, shade));
        }
    }
}

/// The grid lines, `pitch` apart, that lie in `area` and at most `reach` lines outside the view.
/// Each is given as its multiple of `pitch`.
fn lattice(
    pen: &Pen,
    area: Bounds,
    pitch: f64,
    reach: f64,
) -> impl Iterator<Item = I64Vec2> + use<> {
    let seen = pen.view.visible().grown(reach * pitch);
    let min = (area.min.max(seen.min) / pitch).ceil().as_i64vec2();
    let max = (area.max.min(seen.max) / pitch).floor().as_i64vec2();
    (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| I64Vec2::new(x, y)))
}

/// Draws faint copper traces, which are about as fine at any zoom.
fn etch(quads: &mut Quads, pen: &Pen, area: Bounds, inside: Rect) {
    let pitch = (34.0 / pen.view.lens.scale).log2().ceil().exp2();
    let (step, ink) =
        (pitch as f32 * pen.cell(), palette::tint(palette::BOARD, palette::EDGE, 0.42));
    for node in lattice(pen, area, pitch, 6.0) {
        let roll = |index| chance(Point::new(node.x as i32, node.y as i32), index);
        if roll(1) > 0.26 {
            continue;
        }
        let eighth =
            |count: f32| Vec2::from_angle(count * std::f32::consts::FRAC_PI_4).round() * step;
        let (way, bend) = ((roll(2) * 4.0).floor() * 2.0, if roll(3) < 0.5 { 1.0 } else { -1.0 });
        let start = pen.at((node.as_dvec2() + DVec2::splat(0.25)) * pitch);
        let first = start + eighth(way) * (1.0 + roll(4) * 4.0).floor() / 2.0;
        let second = first + eighth(way + bend) * (1.0 + roll(5) * 2.0).floor() / 2.0;
        let end = second
            + eighth(way + (roll(6) * 2.0).floor() * 2.0 * bend) * (1.0 + roll(7) * 4.0).floor()
                / 2.0;
        if [start, first, second, end].iter().all(|&point| inside.contains(point)) {
            quads.band(
                Art::Disc,
                &[[start, first], [first, second], [second, end]],
                1.6,
                ink.into(),
            );
            for via in [start, end] {
                quads.add(Art::Disc, via, 7.5, ink);
                quads.add(Art::Disc, via, 3.6, veil(Srgba::BLACK, 0.6));
            }
        }
    }
}
