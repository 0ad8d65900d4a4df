//! The part of the window, or of a picture, that the board gets.

use std::sync::Mutex;

use bevy::prelude::Resource;
use bevy_egui::egui::{Painter, Pos2, Rect, Vec2};

use crate::{
    app::scene::{Kind, Scene},
    live::Script,
};

/// Room for two lines, or three in a smaller size.
pub const CAPTION_HEIGHT: f32 = 50.0;
pub const STRIP_HEIGHT: f32 = 96.0;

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

    /// What the caption and the strip of tokens leave.
    pub fn board(&self, scene: &Scene) -> Rect {
        let below = match scene.replay.as_ref().map(|replay| &replay.script) {
            _ if scene.kind == Kind::Title => 0.0,
            Some(Script::Pattern(_)) if scene.explains() => CAPTION_HEIGHT + STRIP_HEIGHT,
            _ => CAPTION_HEIGHT,
        };
        let rect = self.painter.clip_rect();
        rect.with_max_y(rect.top().max(rect.bottom() - below))
    }
}
