//! Rows of tokens under the board: where each lies, and the marks that tie them together.

use bevy::{color::Srgba, math::Vec2};
use bevy_egui::egui::{
    Align2, Color32, FontId, Painter, Rect, Stroke, StrokeKind, epaint::QuadraticBezierShape, pos2,
    vec2,
};

use crate::board::{
    axes,
    egui_types::{from_pos, to_rect},
    palette,
    pen::Pen,
    regions::STRIP_HEIGHT,
    theme,
};

const ROW: f32 = 26.0;
const NAMES: f32 = 76.0;

/// Places tokens by their index in the upper row.
pub struct Ruler {
    painter: Painter,
    /// The index at the left edge.
    first: f64,
    pitch: f32,
    /// How many times its usual size the strip has.
    scale: f32,
}

impl Ruler {
    /// Makes a ruler for this many `slots`, each with room for the number `largest`, and with the
    /// index `focus` in view. It also writes the rows' names.
    pub fn new(
        pen: &Pen,
        names: Vec<(String, Srgba)>,
        slots: usize,
        largest: i64,
        focus: f64,
    ) -> Self {
        let band = to_rect(pen.canvas.regions.strip);
        let scale = (band.height() / STRIP_HEIGHT).max(1.0);
        let (pitch, names_width) =
            ((axes::label_width(largest) * 1.12 + 8.0) * scale, NAMES * scale);
        let width = (band.width() - names_width - 28.0).min(pitch * slots as f32);
        let corner = pos2(band.center().x - (width - names_width) / 2.0, band.top() + 6.0);
        let area = Rect::from_min_size(corner, vec2(width, band.height() - 6.0));
        let room = f64::from(width / pitch);
        let first = (focus - room * 0.55).min(slots as f64 - room).max(0.0);
        let ruler = Self { painter: pen.canvas.painter.with_clip_rect(area), first, pitch, scale };
        for (row, (name, ink)) in names.into_iter().enumerate() {
            let y = ruler.slot(0.0, row).center().y - if row == 2 { 3.0 * scale } else { 0.0 };
            let at = pos2(area.left() - 10.0, y);
            pen.canvas.painter.text(
                at,
                Align2::RIGHT_CENTER,
                name,
                FontId::proportional(12.0 * scale),
                theme::to_egui(ink),
            );
        }
        ruler
    }

    fn slot(&self, index: f64, row: usize) -> Rect {
        let area = self.painter.clip_rect();
        let left = ((index - self.first) * f64::from(self.pitch)).clamp(-2e3, 6e3) as f32;
        let min = area.min + vec2(left, (2.0 + row as f32 * (ROW + 4.0)) * self.scale);
        Rect::from_min_size(min, vec2(self.pitch - 3.0, ROW * self.scale))
    }

    /// The tokens that can be seen, of a string that starts at index `start`.
    pub fn visible(&self, start: f64, tokens: usize) -> std::ops::Range<usize> {
        let room = f64::from(self.painter.clip_rect().width() / self.pitch);
        ((self.first - start) as usize).min(tokens)
            ..((self.first - start + room + 1.0) as usize).min(tokens)
    }

    pub fn token(&self, index: f64, row: usize, words: String, fill: Srgba, ink: Srgba) {
        let slot = self.slot(index, row);
        self.painter.rect_filled(slot, 5, theme::to_egui(fill));
        self.painter.text(
            slot.center(),
            Align2::CENTER_CENTER,
            words,
            FontId::monospace(12.5 * self.scale),
            theme::to_egui(ink),
        );
    }

    /// Draws one of the trigger's two end lengths. The snake's segment there must be at least that
    /// long.
    pub fn end(&self, index: f64, row: usize, words: String, colour: Srgba) {
        self.token(
            index,
            row,
            format!("≥{words}"),
            palette::tint(palette::BACKGROUND, colour, 0.15),
            colour,
        );
    }

    /// Draws an entry of the failure table.
    pub fn entry(&self, index: f64, keeps: usize, ink: Srgba) {
        let below = self.slot(index, 1).center_bottom() + vec2(0.0, 5.0 * self.scale);
        self.painter.text(
            below,
            Align2::CENTER_TOP,
            keeps,
            FontId::monospace(12.0 * self.scale),
            theme::to_egui(ink),
        );
    }

    /// Draws an entry of the failure table while the table is the subject: as the largest text of all.
    pub fn large_entry(&self, index: f64, keeps: usize, is_new: bool) {
        let slot = self.slot(index, 2);
        let (fill, ink) =
            if is_new { (theme::BLAST, theme::BACKGROUND) } else { (theme::SELECTED, theme::TEXT) };
        self.painter.rect_filled(slot, 5, fill);
        self.painter.text(
            slot.center(),
            Align2::CENTER_CENTER,
            keeps,
            theme::bold(18.0 * self.scale),
            ink,
        );
    }

    /// Frames the two tokens at an index. Returns the middle of the frame's top.
    pub fn frame(&self, index: f64, is_good: bool) -> Vec2 {
        let ink = if is_good { theme::SNAKE } else { theme::FAULT };
        let pair = self.slot(index, 0).union(self.slot(index, 1));
        self.painter.rect_stroke(pair, 5, Stroke::new(2.0, ink), StrokeKind::Middle);
        from_pos(pair.center_top())
    }

    /// Draws an arrow to show that the lower row will slide from `from` to `to`, because of the
    /// table's entry at `entry`.
    pub fn shift(&self, from: f64, to: f64, entry: f64) {
        let under = |index: f64| self.slot(index, 1).center_bottom();
        let down = |points: f32| vec2(0.0, points * self.scale);
        let (from, to) = (under(from) + down(21.0), under(to) + down(21.0));
        let (points, stroke) =
            ([from, from.lerp(to, 0.5) + down(16.0), to], Stroke::new(1.5, theme::BLAST));
        self.painter.add(QuadraticBezierShape::from_points_stroke(
            points,
            false,
            Color32::TRANSPARENT,
            stroke,
        ));
        self.painter.line(vec![to + vec2(-8.0, -1.0), to, to + vec2(-4.0, 7.0)], stroke);
        self.painter.circle_stroke(under(entry) + down(12.0), 8.5 * self.scale, stroke);
    }
}
