//! Drawing a board, or a snake and a trigger, by hand.

use bevy::prelude::*;

use super::{
    arduino_game::StartGame,
    frame::Frame,
    loading::{CaseCommand, Cases, Saved},
    notices::Notice,
    picture::{Drawing, Picture, Stroke, Tool},
    scene::{Framing, Kind, Scene},
    states::Activity,
};
use crate::{
    case::{ArduinoCase, Case, Problem},
    play::sketch::Shapes,
    text::{self, t},
};

/// Larger cases cannot be drawn on by hand.
const DRAWABLE_POINTS: usize = 1_000;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Drawings {
        board: Drawing::blank_board(),
        shapes: Drawing::first_shapes(),
    })
    .add_observer(draw)
    .add_observer(obey)
    .add_observer(note_saved)
    .add_systems(Update, describe.run_if(in_state(Activity::Drawing)).in_set(Frame::Describe));
}

#[derive(Event, Clone, Copy)]
pub enum DrawingCommand {
    StartFromLoaded,
    /// On the drawn board.
    Play,
    Watch,
}

#[derive(Resource)]
pub struct Drawings {
    board: Drawing,
    shapes: Drawing,
}

impl Drawings {
    pub fn of(&self, problem: Problem) -> &Drawing {
        if problem == Problem::Arduino { &self.board } else { &self.shapes }
    }

    pub fn has_unsaved_work(&self) -> bool {
        !(self.board.saved && self.shapes.saved)
    }

    pub(super) fn of_mut(&mut self, problem: Problem) -> &mut Drawing {
        if problem == Problem::Arduino { &mut self.board } else { &mut self.shapes }
    }
}

fn draw(
    stroke: On<Stroke>,
    mut drawings: ResMut<Drawings>,
    mut framing: MessageWriter<Framing>,
    problem: Res<State<Problem>>,
) {
    drawings.of_mut(**problem).apply(*stroke);
    if **problem == Problem::Arduino && matches!(*stroke, Stroke::Resize { .. } | Stroke::Undo) {
        framing.write(Framing::Fit);
    }
}

fn obey(
    command: On<DrawingCommand>,
    mut commands: Commands,
    mut drawings: ResMut<Drawings>,
    cases: Res<Cases>,
    problem: Res<State<Problem>>,
) {
    let (drawing, open) = (drawings.of_mut(**problem), &cases.open[**problem]);
    match (*command, &drawing.picture) {
        (DrawingCommand::Play, Picture::Board(board)) => {
            commands
                .trigger(StartGame(ArduinoCase { board: board.clone(), moves: Vec::new() }, None));
        }
        (DrawingCommand::Play, Picture::Shapes(_)) => {}
        (DrawingCommand::Watch, _) => {
            drawing
                .replay
                .iter()
                .for_each(|replay| commands.trigger(CaseCommand::watch(&replay.case)));
        }
        (DrawingCommand::StartFromLoaded, _) => {
            let is_valid = open.violations.as_ref().is_some_and(Vec::is_empty);
            match &open.loaded.input.case {
                Case::Arduino(case) if is_valid => {
                    drawing.replace(Picture::Board(case.board.clone()))
                }
                Case::Pattern(case)
                    if is_valid && case.snake.len() + case.trigger.len() <= DRAWABLE_POINTS =>
                {
                    drawing.replace(Picture::Shapes(Shapes([
                        case.snake.to_vec(),
                        case.trigger.to_vec(),
                    ])));
                }
                _ => commands.trigger(Notice::bad(t!("cannot-draw-on", points = DRAWABLE_POINTS))),
            }
            commands.write_message(Framing::Fit);
        }
    }
}

fn note_saved(saved: On<Saved>, mut drawings: ResMut<Drawings>) {
    let drawing = drawings.of_mut(saved.0.problem());
    drawing.saved |= drawing.replay.as_ref().is_some_and(|replay| replay.case == saved.0);
}

fn describe(mut scene: ResMut<Scene>, drawings: Res<Drawings>, problem: Res<State<Problem>>) {
    let drawing @ &Drawing { cursor, .. } = drawings.of(**problem);
    scene.set_if_neq(Scene {
        replay: drawing.replay.clone(),
        position: drawing.replay.as_ref().map_or(0.0, |replay| replay.timeline.length as f64),
        kind: match (&drawing.picture, drawing.tool) {
            (Picture::Shapes(shapes), Tool::Point(active)) => {
                Kind::DrawnShapes { shapes: shapes.clone(), active, cursor }
            }
            _ => Kind::DrawnBoard { cursor },
        },
        caption: Some(match drawing.tool {
            _ if drawing.refused => t!("draw-refused"),
            Tool::Robot => t!("draw-robots"),
            Tool::Player => t!("draw-player"),
            Tool::Point(role) => t!("draw-points", shape = text::input::role(role)),
        }),
        ..default()
    });
}
