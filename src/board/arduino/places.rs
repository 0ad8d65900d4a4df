//! Where and when the parts of the chase are drawn.

use bevy::{math::DVec2, prelude::SystemSet};

use crate::{
    board::{
        bounds::{self, Bounds},
        motion::ease,
    },
    case::arduino::Cell,
    live::arduino::{ArduinoScript, Position},
    stage::scene::Scene,
};

/// The parts of the picture. They are drawn in this order, because they share the same layers.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ArduinoPart {
    Ground,
    Blasts,
    Choices,
    Figures,
    Ending,
    Marks,
}

/// How far into the last step the player is caught.
pub const IMPACT: f32 = 0.5;

/// The share of a step that a figure spends in the air. The figure spends the rest of the step
/// landing.
pub const FLIGHT: f32 = 0.7;

pub fn plane(cell: Cell) -> DVec2 {
    bounds::plane(cell.point())
}

/// How far a figure has come on its way.
pub fn travelled(scene: &Scene) -> f64 {
    ease((scene.blend() / f64::from(FLIGHT)).min(1.0))
}

pub fn eased(position: &Position, scene: &Scene) -> DVec2 {
    plane(position.from).lerp(plane(position.cell), travelled(scene))
}

pub fn outline(script: &ArduinoScript) -> Bounds {
    let last = Cell::new(script.board.rows - 1, script.board.cols - 1);
    Bounds::between(DVec2::ZERO, plane(last)).grown(0.5)
}
