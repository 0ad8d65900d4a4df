//! The part of the window, or of a picture, that the board gets.

use std::sync::Mutex;

use bevy::prelude::Resource;
use bevy_egui::egui::{Painter, Pos2, Rect, Vec2};

use crate::{
    app::{
        playback::Replay,
        scene::{Kind, Scene},
    },
    lesson::step::Chapter,
    live::Script,
};

/// Room for two lines, or three in a smaller size.
const CAPTION_HEIGHT: f32 = 50.0;
const COUNTERS_HEIGHT: f32 = 24.0;
pub const LANES_HEIGHT: f32 = 52.0;
pub const STRIP_HEIGHT: f32 = 96.0;

/// A lesson gives up its pseudocode and its lanes before its board gets lower than this.
const LEAST_BOARD: f32 = 130.0;

/// Made anew for each frame.
#[derive(Resource)]
pub struct Canvas {
    /// For words. It is clipped to the canvas.
    pub painter: Painter,
    pub hover: Option<Pos2>,
    pub drag: Vec2,
    pub zoom: f32,
    /// Since the last frame. Only the camera's flights use it.
    pub seconds: f64,
    /// No shake and no flashes.
    pub calm: bool,
    /// Where labels stand, so that the next keeps clear of them.
    pub(super) labels: Mutex<Vec<Rect>>,
    /// What a label should not hide.
    pub(super) shapes: Mutex<Vec<Rect>>,
}

impl Canvas {
    /// With no pointer on it.
    pub fn new(painter: Painter, calm: bool) -> Self {
        let (labels, shapes) = Default::default();
        Self {
            painter,
            hover: None,
            drag: Vec2::ZERO,
            zoom: 1.0,
            seconds: 0.0,
            calm,
            labels,
            shapes,
        }
    }

    /// What the caption, the counters, the strip of tokens and a lesson's parts leave.
    pub fn board(&self, scene: &Scene) -> Rect {
        let (rect, sheet) = (self.above_strip(scene), self.sheet(scene));
        let rect = match scene.lesson {
            None => return rect,
            Some(_) if sheet.left() > rect.left() => rect.with_max_x(sheet.left()),
            Some(_) => rect.with_max_y(sheet.top()),
        };
        if rect.height() < LEAST_BOARD + LANES_HEIGHT {
            rect
        } else {
            rect.with_min_y(rect.top() + LANES_HEIGHT)
        }
    }

    /// For a lesson's pseudocode: beside the board, or under it where the canvas is narrow.
    pub fn sheet(&self, scene: &Scene) -> Rect {
        let rect = self.above_strip(scene);
        match rect.width() {
            ..560.0 if rect.height() < 2.0 * LEAST_BOARD => rect.with_min_y(rect.bottom()),
            ..560.0 => rect.with_min_y(rect.bottom() - (rect.height() * 0.36).min(290.0)),
            width => rect.with_min_x(rect.right() - (width * 0.34).clamp(266.0, 400.0).round()),
        }
    }

    /// As high as nothing, where the scene has no tokens.
    pub fn strip(&self, scene: &Scene) -> Rect {
        let is_pattern =
            matches!(scene.replay.as_deref(), Some(Replay { script: Script::Pattern(_), .. }));
        let counters = if scene.counters { COUNTERS_HEIGHT } else { 0.0 };
        let bottom = self.caption(scene).top() - counters;
        let is_last = scene.lesson.as_ref().is_some_and(|it| it.now().chapter == Chapter::Largest);
        let height = if is_pattern && scene.explains() && !is_last { STRIP_HEIGHT } else { 0.0 };
        self.painter.clip_rect().with_min_y(bottom - height).with_max_y(bottom)
    }

    pub fn caption(&self, scene: &Scene) -> Rect {
        let rect = self.painter.clip_rect();
        let height = match scene.kind {
            Kind::Title => 0.0,
            _ if scene.lesson.is_some() && rect.width() < 560.0 => CAPTION_HEIGHT + 26.0,
            _ => CAPTION_HEIGHT,
        };
        rect.with_min_y(rect.bottom() - height)
    }

    fn above_strip(&self, scene: &Scene) -> Rect {
        let rect = self.painter.clip_rect();
        rect.with_max_y(rect.top().max(self.strip(scene).top()))
    }
}
