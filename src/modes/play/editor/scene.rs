//! What the editor shows on the board and in the window's title.

use bevy::prelude::*;

use super::{
    drawing::{DrawnCase, Tool},
    drawings::Drawings,
};
use crate::{
    case::Problem,
    modes::play::activity::Activity,
    shell::window_title::WindowTitle,
    stage::{
        frame::Frame,
        mark_entity::MarkEntity,
        marks::{DrawingCursor, Sketch},
        scene::{Labels, Scene},
    },
    text::{self, t},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (describe, mark_drawing, name_window);
    app.add_systems(Update, systems.run_if(in_state(Activity::Editor)).in_set(Frame::Describe));
}

fn describe(mut scene: ResMut<Scene>, drawings: Res<Drawings>, problem: Res<State<Problem>>) {
    let drawing = drawings.of(**problem);
    scene.set_if_neq(Scene {
        replay: drawing.replay.clone(),
        position: drawing.replay.as_ref().map_or(0.0, |replay| replay.timeline.length as f64),
        labels: Labels::Few,
        caption: Some(match drawing.tool {
            _ if drawing.was_refused => t!("draw-refused"),
            Tool::Robot => t!("draw-robots"),
            Tool::Player => t!("draw-player"),
            Tool::Point(role) => t!("draw-points", shape = text::input::role(role)),
        }),
        ..default()
    });
}

fn mark_drawing(
    mut cursors: MarkEntity<DrawingCursor>,
    mut sketches: MarkEntity<Sketch>,
    drawings: Res<Drawings>,
    problem: Res<State<Problem>>,
) {
    let drawing = drawings.of(**problem);
    let sketch = match (&drawing.content, drawing.tool) {
        (DrawnCase::Shapes(shapes), Tool::Point(active)) => {
            Some(Sketch { shapes: shapes.clone(), active })
        }
        _ => None,
    };
    cursors.show(Activity::Editor, Some(DrawingCursor(drawing.cursor)));
    sketches.show(Activity::Editor, sketch);
}

fn name_window(
    mut title: ResMut<WindowTitle>,
    drawings: Res<Drawings>,
    problem: Res<State<Problem>>,
) {
    *title = WindowTitle::new(t!("title-drawing"), drawings.of(**problem).agreement());
}
