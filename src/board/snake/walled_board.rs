//! The snake's board with its wall.

use bevy::prelude::*;

use super::plot::{Plot, walls};
use crate::{
    board::{
        axes,
        canvas::{Canvas, LabelPlaces},
        ground::{self, GroundPattern},
        palette,
        quads::Quads,
        screen::{Margin, ScreenRect},
    },
    live::snake::SnakeScript,
    stage::scene::Scene,
};

/// A board with less room than this, in points, has no coordinates.
const LEAST_FOR_COORDINATES: Vec2 = Vec2::new(300.0, 260.0);

/// A replay needs its coordinates more than a game does, so it keeps them on a smaller board.
pub fn has_thin_rim(scene: &Scene, canvas: &Canvas) -> bool {
    let is_tiny = canvas.regions.board.size().cmplt(LEAST_FOR_COORDINATES).any();
    ground::is_small(canvas) && (is_tiny || !scene.explains())
}

/// Unless it is thin, the rim is wide enough for the coordinates.
pub fn rim(script: &SnakeScript, scene: &Scene, canvas: &Canvas) -> Margin {
    if has_thin_rim(scene, canvas) {
        return ground::THIN_RIM;
    }
    let left =
        (axes::label_width(-i64::from(script.half_side)).floor() + 8.0).max(ground::RIM.left);
    Margin { left, right: (left / 2.0).floor() + 20.0, ..ground::RIM }
}

pub fn lay(labels: &mut LabelPlaces, quads: &mut Quads, plot: &Plot) {
    let pen = &plot.pen;
    let pattern = if pen.scene.axes.is_some() { GroundPattern::Bare } else { GroundPattern::Tiles };
    ground::lay(
        labels,
        quads,
        pen,
        walls(&plot.script, &pen.scene),
        rim(&plot.script, &pen.scene, &pen.canvas),
        pattern,
    );
    if wall(plot).meets(pen.view.rect) {
        for side in sides(plot) {
            quads.line(side, 2.0, palette::tint(palette::RIM, palette::BRASS, 0.7));
        }
    }
}

/// The wall on the screen. Where cells are thinner than the body, the wall stands back from it.
pub fn wall(plot: &Plot) -> Rect {
    let board = plot.pen.rect(walls(&plot.script, &plot.pen.scene));
    board.inflate(wall_gap(plot) + 1.5)
}

/// How far the wall stands back from the cells, in points.
pub fn wall_gap(plot: &Plot) -> f32 {
    ((plot.width() - plot.pen.cell()) / 2.0).max(0.0)
}

/// The wall's four sides, in the order of the headings that lead into them.
pub fn sides(plot: &Plot) -> [[Vec2; 2]; 4] {
    let [left_top, right_top, left_bottom, right_bottom] =
        wall(plot).intersect(plot.pen.view.rect.inflate(40.0)).corners();
    [
        [right_bottom, right_top],
        [right_top, left_top],
        [left_top, left_bottom],
        [left_bottom, right_bottom],
    ]
}
