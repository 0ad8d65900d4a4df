//! What the editor shows on the board and in the window's title.

use bevy::prelude::*;

use super::{
    cursor::DrawingCursor,
    drawing::{DrawnCase, Tool},
    drawings::Drawings,
    fold_marks::FoldSketch,
    proofs::Proving,
    shape_marks::Sketch,
};
use crate::{
    case::Problem,
    modes::play::activity::Activity,
    play::{fold, proof::Proof, sketch::RefusedClick},
    shell::window_title::WindowTitle,
    stage::{
        frame::Frame,
        mark_entity::MarkEntity,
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
        position: match &drawing.content {
            DrawnCase::Fold(drawn) => drawn.fold().legs.iter().sum::<u32>().into(),
            _ => drawing.replay.as_ref().map_or(0.0, |replay| replay.timeline.length as f64),
        },
        labels: Labels::Few,
        caption: Some(match (drawing.refusal, drawing.tool) {
            (Some(RefusedClick::MeetsItself), _) => t!("draw-refused"),
            (Some(RefusedClick::FirstLegGoesRight), _) => t!("draw-first-leg"),
            (Some(RefusedClick::TooManyLegs), _) => t!("draw-most-legs", legs = *fold::LEGS.end()),
            (None, Tool::Robot) => t!("draw-robots"),
            (None, Tool::Player) => t!("draw-player"),
            (None, Tool::Leg) => t!("draw-legs"),
            (None, Tool::Point(role)) => t!("draw-points", shape = text::input::role(role)),
        }),
        ..default()
    });
}

fn mark_drawing(
    mut cursors: MarkEntity<DrawingCursor>,
    mut sketches: MarkEntity<Sketch>,
    mut folds: MarkEntity<FoldSketch>,
    proving: Res<Proving>,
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
    let fold = match (&drawing.content, proving.proof(drawing)) {
        (DrawnCase::Fold(drawn), Some(Proof::SeveralFolds { other, .. })) => {
            Some(FoldSketch { drawn: drawn.clone(), other: drawn.fold().points(other) })
        }
        (DrawnCase::Fold(drawn), _) => Some(FoldSketch { drawn: drawn.clone(), other: Vec::new() }),
        _ => None,
    };
    folds.show(Activity::Editor, fold);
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
