//! The chase: a board of tiles, the player and the robots on it, and their blasts.

mod blasts;
pub mod choices;
mod endings;
mod figures;
mod marks;
pub mod places;
mod solver_board;

use bevy::{math::DVec2, prelude::*};

use super::{
    axes,
    bounds::Bounds,
    canvas::{Canvas, LabelPlaces},
    ground::{self, GroundPattern},
    layers::{Brush, Layer},
    motion::{shake, share},
    pen::Pen,
    screen::Margin,
    view::Extent,
};
use crate::{
    live::{
        Happening,
        arduino::{ArduinoScript, Player, Position},
    },
    stage::{
        frame::Frame,
        scene::{Labels, Scene},
    },
};
use places::{ArduinoPart, IMPACT, eased, outline};

pub(super) fn plugin(app: &mut App) {
    use ArduinoPart::*;
    let parts = (Ground, Blasts, Choices, Figures, Ending, Marks).chain();
    app.configure_sets(Update, parts.run_if(resource_exists::<ArduinoScript>).in_set(Frame::Draw))
        .add_systems(
            Update,
            measure.run_if(resource_exists::<ArduinoScript>).in_set(Frame::Measure),
        )
        .add_systems(Update, lay_board.in_set(Ground))
        .add_plugins((
            blasts::plugin,
            choices::plugin,
            figures::plugin,
            endings::plugin,
            marks::plugin,
            solver_board::plugin,
        ));
}

fn measure(
    script: Res<ArduinoScript>,
    scene: Res<Scene>,
    player: Single<&Position, With<Player>>,
    canvas: Res<Canvas>,
    mut extent: ResMut<Extent>,
) {
    let room = if ground::is_small(&canvas) {
        Margin::same(2.0)
    } else {
        Margin { left: 16.0, right: 16.0, top: 10.0, bottom: 2.0 }
    };
    *extent = Extent {
        whole: outline(&script),
        action: Bounds::around(eased(&player, &scene), 5.0),
        margin: ground::rim_for(&canvas) + room,
        shake: jolt(&scene).unwrap_or_default(),
    };
}

/// How far the latest blast or the catch shakes the board. In a replay, the shake has ended by the
/// next whole step.
fn jolt(scene: &Scene) -> Option<Vec2> {
    let replay = scene.replay.as_ref()?;
    let past = replay.timeline.events[..replay.events_by(scene.step())].iter().rev();
    let end = if scene.explains() { 1.0 } else { 2.2 };
    past.take(2).find_map(|event| match event.happening {
        Happening::Exploded { robots, .. } => {
            Some(shake((robots as f32 * 1.6).min(14.0), share(scene.age(event.step), 0.0, end)))
        }
        Happening::Caught(_) => Some(shake(18.0, share(scene.age(event.step), IMPACT, end))),
        _ => None,
    })
}

fn lay_board(
    mut labels: ResMut<LabelPlaces>,
    pen: Pen,
    mut brush: Brush,
    script: Res<ArduinoScript>,
) {
    let board = outline(&script);
    ground::lay(
        &mut labels,
        brush.on(Layer::Ground),
        &pen,
        board,
        ground::rim_for(&pen.canvas),
        GroundPattern::Circuit,
    );
    if pen.scene.labels != Labels::None && !ground::is_small(&pen.canvas) {
        axes::label(
            &mut labels,
            &pen,
            board,
            &axes::even_ticks(&pen, board, 1.0, DVec2::new(1.0, -1.0)),
        );
    }
}
