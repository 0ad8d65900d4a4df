//! What every scene paints with: the camera, the canvas, and a few marks that they share.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};
use bevy_egui::egui::{
    Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2,
};

use super::{Canvas, bounds::Bounds, camera::Camera, theme};

#[derive(SystemParam)]
pub struct Pen<'w> {
    pub canvas: Res<'w, Canvas>,
    pub camera: Res<'w, Camera>,
}

impl Pen<'_> {
    /// Clipped to the board.
    pub fn painter(&self) -> Painter {
        self.canvas.painter.with_clip_rect(self.camera.rect)
    }

    pub fn at(&self, at: DVec2) -> Pos2 {
        self.camera.screen(at)
    }

    pub fn rect(&self, bounds: Bounds) -> Rect {
        Rect::from_two_pos(self.at(bounds.min), self.at(bounds.max))
    }

    /// A cell's side, in points.
    pub fn cell(&self) -> f32 {
        self.camera.lens.scale as f32
    }

    /// The pointer, while it is over the board.
    pub fn pointer(&self) -> Option<Pos2> {
        self.canvas.hover.filter(|&pointer| self.camera.rect.contains(pointer))
    }

    /// Words on a plate above a place, kept on the board. Nothing, if the place is off it.
    pub fn tag(&self, at: Pos2, lift: f32, words: String, colour: Color32) {
        if !self.camera.rect.expand(4.0).contains(at) {
            return;
        }
        let painter = self.painter();
        let galley = painter.layout_no_wrap(words, FontId::proportional(12.5), colour);
        let size = galley.size() + vec2(14.0, 8.0);
        let room = self.camera.rect.shrink(4.0);
        let lift = if at.y - lift - size.y < room.top() { -lift.abs() } else { lift };
        let align = if lift < 0.0 { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM };
        let wanted = align.anchor_size(at - vec2(0.0, lift), size).min;
        let plate = Rect::from_min_size(wanted.min(room.max - size).max(room.min), size);
        let outline = Stroke::new(1.0, theme::tint(theme::CARD, colour, 0.4));
        painter.rect(plate, 6, theme::CARD, outline, StrokeKind::Inside);
        painter.galley(plate.center() - galley.size() / 2.0, galley, colour);
    }

    /// What is under the pointer.
    pub fn tip(&self, words: String) {
        if let Some(pointer) = self.pointer() {
            self.tag(pointer, 14.0, words, theme::TEXT);
        }
    }

    pub fn cross(&self, at: Pos2, radius: f32, colour: Color32) {
        let stroke = Stroke::new((radius * 0.35).clamp(1.2, 4.0), colour);
        for arm in [Vec2::splat(radius), vec2(radius, -radius)] {
            self.painter().line_segment([at - arm, at + arm], stroke);
        }
    }

    /// Rings around a death; they widen as `blend` goes to 1.
    pub fn alarm(&self, at: Pos2, radius: f32, blend: f32) {
        let painter = self.painter();
        painter.circle_filled(at, radius * blend, theme::FAULT.gamma_multiply(0.3));
        painter.circle_stroke(at, radius * blend, Stroke::new(2.0, theme::FAULT));
        let faint = Stroke::new(1.0, theme::FAULT.gamma_multiply(0.6));
        painter.circle_stroke(at, radius * blend * 1.3, faint);
    }
}
