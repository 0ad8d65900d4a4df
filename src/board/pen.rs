//! What every scene draws with: the view, the scene, and words over the board.

use std::sync::{Mutex, MutexGuard, PoisonError};

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};
use bevy_egui::egui::{Align2, FontId, Painter, Stroke, StrokeKind};

use super::{
    bounds::Bounds,
    canvas::Canvas,
    egui_types::{to_pos, to_rect},
    palette,
    screen::ScreenRect,
    theme,
    view::View,
};
use crate::{
    compare::Difference,
    stage::{ghost::Ghost, lesson_page::LessonPage, marks::Highlighted, scene::Scene},
};

#[derive(SystemParam)]
pub(super) struct Pen<'w, 's> {
    pub canvas: Res<'w, Canvas>,
    pub view: Res<'w, View>,
    pub scene: Res<'w, Scene>,
    lesson: Query<'w, 's, &'static LessonPage>,
    ghosts: Query<'w, 's, &'static Ghost>,
    highlighted: Query<'w, 's, &'static Highlighted>,
}

/// A run condition that is false in a lesson, which draws its own method's state in place of the
/// live one.
pub(super) fn shows_live_method(scene: Res<Scene>, lesson: Query<(), With<LessonPage>>) -> bool {
    scene.explains() && lesson.is_empty()
}

impl Pen<'_, '_> {
    pub fn lesson(&self) -> Option<&LessonPage> {
        self.lesson.single().ok()
    }

    pub fn shows_live_method(&self) -> bool {
        self.scene.explains() && self.lesson().is_none()
    }

    /// The ghosts on the board. The solver's comes before the program's.
    pub fn ghosts(&self) -> Vec<&Ghost> {
        let mut ghosts = Vec::from_iter(self.ghosts.iter());
        ghosts.sort_by_key(|ghost| !ghost.is_right);
        ghosts
    }

    pub fn highlighted(&self) -> impl Iterator<Item = Entity> {
        self.highlighted.iter().flat_map(|entities| entities.0.iter().copied())
    }

    pub fn difference(&self) -> Option<&Difference> {
        self.scene.replay.as_ref()?.timeline.comparison.difference.as_ref()
    }

    pub fn has_solver_board(&self) -> bool {
        self.canvas.regions.solver_board.is_some()
    }

    /// A painter that is clipped to the board.
    pub fn painter(&self) -> Painter {
        self.canvas.painter.with_clip_rect(to_rect(self.view.rect))
    }

    pub fn at(&self, at: DVec2) -> Vec2 {
        self.view.screen(at)
    }

    pub fn rect(&self, bounds: Bounds) -> Rect {
        Rect::from_corners(self.at(bounds.min), self.at(bounds.max))
    }

    /// A cell's side, in points.
    pub fn cell(&self) -> f32 {
        self.view.lens.scale as f32
    }

    pub fn pixels_per_point(&self) -> f32 {
        self.canvas.painter.pixels_per_point()
    }

    /// The pointer, while it is over the board.
    pub fn pointer(&self) -> Option<Vec2> {
        self.canvas.hover.filter(|&pointer| self.view.rect.contains(pointer))
    }

    /// Claims a place for a label, unless one is there already or it is off the board.
    pub fn claim(&self, place: Rect) -> bool {
        let mut labels = lock(&self.canvas.labels);
        let free = self.view.rect.union(place) == self.view.rect
            && !labels.iter().any(|it| it.meets(place));
        if free {
            labels.push(place);
        }
        free
    }

    /// Writes words centred on a place. Only a few font sizes are used, because each needs glyphs
    /// of its own.
    pub fn write(&self, at: Vec2, words: impl ToString, size: f32, colour: Srgba) {
        let size = if size > 16.0 { (size / 4.0).round() * 4.0 } else { size.round() };
        self.painter().text(
            to_pos(at),
            Align2::CENTER_CENTER,
            words,
            theme::bold(size),
            theme::to_egui(colour),
        );
    }

    /// Writes words with a shadow, so that they can be read over anything.
    pub fn shout(&self, at: Vec2, words: &str, size: f32, colour: Srgba, strength: f32) {
        for offset in [vec2(-1.0, 0.0), vec2(1.0, 0.0), vec2(0.0, -1.0), vec2(0.0, 2.0)] {
            self.write(at + offset, words, size, palette::BACKGROUND.with_alpha(strength * 0.7));
        }
        self.write(at, words, size, colour.with_alpha(strength));
    }

    /// Keeps later tags off these lines, as far as there is room.
    pub fn protect(&self, lines: &[[Vec2; 2]], width: f32) {
        lock(&self.canvas.shapes).extend(
            lines.iter().map(|&[from, to]| Rect::from_corners(from, to).inflate(width / 2.0)),
        );
    }

    /// Writes words on a plate that stands `gap` above a place, or below it for a negative `gap`.
    /// If that would hide something, the plate goes wherever nearby it hides least. Nothing is
    /// written for a place that is off the board.
    pub fn tag(&self, at: Vec2, gap: f32, words: String, colour: Srgba) {
        if self.canvas.is_diagram || !self.view.rect.inflate(4.0).contains(at) {
            return;
        }
        let painter = self.painter();
        let colour = theme::to_egui(colour);
        let galley = painter.layout_no_wrap(words, FontId::proportional(12.5), colour);
        let size = vec2(galley.size().x + 14.0, galley.size().y + 8.0);
        let room = self.view.rect.inflate(-4.0);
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
        let (mut labels, shapes) = (lock(&self.canvas.labels), lock(&self.canvas.shapes));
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

    /// Writes small digits on a plate that fills `place`.
    pub fn chip(&self, place: Rect, digits: String, fill: Srgba) {
        let (painter, place) = (self.painter(), to_rect(place));
        painter.rect_filled(place, 5, theme::to_egui(fill));
        painter.text(
            place.center(),
            Align2::CENTER_CENTER,
            digits,
            FontId::monospace(11.0),
            theme::TEXT,
        );
    }
}

fn lock(places: &Mutex<Vec<Rect>>) -> MutexGuard<'_, Vec<Rect>> {
    places.lock().unwrap_or_else(PoisonError::into_inner)
}
