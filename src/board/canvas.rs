//! The part of the window, or of a picture, that the board gets.

use bevy::prelude::*;
use bevy_egui::egui::Painter;

use super::{
    egui_types::from_rect,
    regions::{Extras, Regions},
};
use crate::stage::{
    frame::Frame,
    marks::{CostLine, Diagram, MistakeLine, SolverBoard},
    scene::Scene,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LabelPlaces>()
        .add_systems(Update, divide.run_if(resource_exists::<Canvas>).in_set(Frame::Dress));
}

pub fn divide(
    mut labels: ResMut<LabelPlaces>,
    mut canvas: ResMut<Canvas>,
    scene: Res<Scene>,

    cost_line: Query<&CostLine>,
    mistake_line: Query<&MistakeLine>,
    solver_board: Query<&SolverBoard>,
    diagram: Query<&Diagram>,
) {
    let extras = Extras {
        has_cost_line: !cost_line.is_empty(),
        has_mistake_line: !mistake_line.is_empty(),
        has_solver_board: !solver_board.is_empty(),
        is_diagram: !diagram.is_empty(),
    };
    *labels = default();
    canvas.regions = Regions::of(canvas.rect(), &scene, extras);
    canvas.is_diagram = extras.is_diagram;

    // Both boards have one camera, so pointing at the solver's is pointing at the live one.
    if let (Some(pointer), Some(solver_board)) = (canvas.hover, canvas.regions.solver_board)
        && solver_board.contains(pointer)
    {
        canvas.hover = Some(pointer - solver_board.min + canvas.regions.board.min);
    }
}

/// What this frame has drawn so far, so that the next label can keep clear of it.
#[derive(Resource, Default)]
pub struct LabelPlaces {
    pub(super) labels: Vec<Rect>,
    /// What a label should not hide.
    pub(super) shapes: Vec<Rect>,
}

/// The canvas is made anew for each frame.
#[derive(Resource)]
pub struct Canvas {
    /// The painter for words, which is clipped to the canvas.
    pub painter: Painter,
    pub hover: Option<Vec2>,
    pub drag: Vec2,
    pub zoom: f32,
    /// The seconds since the last frame. Only the camera's flights use them.
    pub seconds: f64,
    /// True when the user wants no shake and no flashes.
    pub calm: bool,
    pub regions: Regions,
    pub(super) is_diagram: bool,
}

impl Canvas {
    pub fn rect(&self) -> Rect {
        from_rect(self.painter.clip_rect())
    }

    /// A canvas with no pointer on it.
    pub fn new(painter: Painter, calm: bool) -> Self {
        Self {
            regions: Regions::default(),
            is_diagram: false,
            painter,
            hover: None,
            drag: Vec2::ZERO,
            zoom: 1.0,
            seconds: 0.0,
            calm,
        }
    }
}
