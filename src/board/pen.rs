//! What every scene draws with: the view, the scene, and words over the board.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};
use bevy_egui::egui::{Align2, FontId, Painter};

use super::{
    bounds::Bounds,
    canvas::Canvas,
    egui_types::{to_pos, to_rect},
    palette, theme,
    view::View,
};
use crate::{
    compare::Difference,
    stage::{
        ghost::Ghost,
        marks::{Highlighted, LiveMethodHidden},
        scene::Scene,
    },
};

#[derive(SystemParam)]
pub struct Pen<'w, 's> {
    pub canvas: Res<'w, Canvas>,
    pub view: Res<'w, View>,
    pub scene: Res<'w, Scene>,
    hidden: Query<'w, 's, &'static LiveMethodHidden>,
    ghosts: Query<'w, 's, &'static Ghost>,
    highlighted: Query<'w, 's, &'static Highlighted>,
}

/// A run condition.
pub fn shows_live_method(scene: Res<Scene>, hidden: Query<&LiveMethodHidden>) -> bool {
    scene.explains() && hidden.is_empty()
}

impl Pen<'_, '_> {
    pub fn shows_live_method(&self) -> bool {
        self.scene.explains() && self.hidden.is_empty()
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
