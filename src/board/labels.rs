//! Labels on the board, which keep clear of each other and of the shapes that they name.

use bevy::prelude::*;
use bevy_egui::egui::{FontId, Stroke, StrokeKind};

use super::{
    canvas::LabelPlaces,
    egui_types::{to_pos, to_rect},
    pen::Pen,
    screen::ScreenRect,
    theme,
};

impl LabelPlaces {
    /// Claims a place for a label, unless one is there already or it is off the board.
    pub fn claim(&mut self, pen: &Pen, place: Rect) -> bool {
        let labels = &mut self.labels;
        let free =
            pen.view.rect.union(place) == pen.view.rect && !labels.iter().any(|it| it.meets(place));
        if free {
            labels.push(place);
        }
        free
    }

    /// Keeps later tags off these lines, as far as there is room.
    pub fn protect(&mut self, lines: &[[Vec2; 2]], width: f32) {
        self.shapes.extend(
            lines.iter().map(|&[from, to]| Rect::from_corners(from, to).inflate(width / 2.0)),
        );
    }

    /// Writes words on a plate that stands `gap` above a place, or below it for a negative `gap`.
    /// If that would hide something, the plate goes wherever nearby it hides least. Nothing is
    /// written for a place that is off the board.
    pub fn tag(&mut self, pen: &Pen, at: Vec2, gap: f32, words: String, colour: Srgba) {
        if pen.canvas.is_diagram || !pen.view.rect.inflate(4.0).contains(at) {
            return;
        }
        let painter = pen.painter();
        let colour = theme::to_egui(colour);
        let galley = painter.layout_no_wrap(words, FontId::proportional(12.5), colour);
        let size = vec2(galley.size().x + 14.0, galley.size().y + 8.0);
        let room = pen.view.rect.inflate(-4.0);
        let ways = [(0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1)];
        let plates = [0.0, 18.0, 40.0, 70.0].into_iter().flat_map(|further| {
            ways.map(|(right, down)| {
                let way = vec2(right as f32, down as f32 * gap.signum());
                let wanted = at
                    + way.normalize_or_zero() * (gap.abs() + further)
                    + (way - Vec2::splat(1.0)) * size / 2.0;
                (Rect::at_corner(wanted.min(room.max - size).max(room.min), size), further)
            })
        });
        let Self { labels, shapes } = self;
        let subject = Rect::from_center_size(at, Vec2::splat(gap.abs() * 1.3));
        let cost = |&(plate, further): &(Rect, f32)| {
            let hidden = |other: &Rect| plate.intersect(*other).size().max(Vec2::ZERO);
            let area: f32 = labels
                .iter()
                .chain(&*shapes)
                .chain([&subject])
                .map(hidden)
                .map(|it| it.x * it.y)
                .sum();
            (area + further) as u32
        };
        let Some((plate, further)) = plates.min_by_key(cost) else { return };
        labels.push(plate);
        if further > 0.0 {
            let foot = at.clamp(plate.min, plate.max);
            painter.line_segment(
                [foot, at + (foot - at).normalize_or_zero() * gap.abs() * 0.7].map(to_pos),
                Stroke::new(1.0, colour),
            );
        }
        let outline = Stroke::new(1.0, theme::tint(theme::CARD, colour, 0.5));
        let plate = to_rect(plate);
        painter.rect(plate, 6, theme::PANEL, outline, StrokeKind::Inside);
        painter.galley(plate.center() - galley.size() / 2.0, galley, colour);
    }
}
