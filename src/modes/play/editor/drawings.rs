//! The three drawings, and the commands that the editor obeys.

use bevy::prelude::*;

use super::{
    drawing::{DrawCommand, Drawing, DrawnCase},
    stored_drawing,
};
use crate::{
    case::{Case, Problem},
    modes::play::games::levels::PlayBoard,
    play::{
        fold::Fold,
        sketch::{DrawnFold, Shapes},
    },
    shell::{
        cases::{CaseCommand, OpenCases},
        notices::{Attempt, Notice},
        store::Store,
    },
    stage::{camera::Framing, open_case::OpenCase, per_problem::PerProblem},
    text::t,
};

/// A shape with more points than this cannot be drawn on by hand.
const DRAWABLE_POINTS: usize = 1_000;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Drawings(PerProblem(Problem::ALL.map(Drawing::first))))
        .add_observer(draw)
        .add_observer(run_editor_command);
}

#[derive(Event, Clone, Copy)]
pub enum EditorCommand {
    /// Replaces the drawing by the case that is loaded.
    StartFromLoaded,
    /// Starts a game on the drawn board.
    Play,
    Watch,
}

#[derive(Resource)]
pub struct Drawings(PerProblem<Drawing>);

impl Drawings {
    pub fn of(&self, problem: Problem) -> &Drawing {
        &self.0[problem]
    }

    pub fn of_mut(&mut self, problem: Problem) -> &mut Drawing {
        &mut self.0[problem]
    }
}

fn draw(
    command: On<DrawCommand>,
    mut drawings: ResMut<Drawings>,
    mut framing: MessageWriter<Framing>,
    mut store: ResMut<Store>,
    problem: Res<State<Problem>>,
) {
    let drawing = drawings.of_mut(**problem);
    // A drag changes the size many times, and only the board before the drag is worth keeping.
    let replaces = match *command {
        DrawCommand::Clear => true,
        DrawCommand::Resize { .. } => !drawing.is_resizing,
        _ => false,
    };
    let before = drawing.content.clone();
    drawing.apply(*command);
    if drawing.content != before {
        let keep = if replaces { Store::put } else { Store::edit };
        stored_drawing::keep(**problem, &drawing.content, &mut store, keep);
    }
    if **problem != Problem::Pattern
        && matches!(*command, DrawCommand::Resize { .. } | DrawCommand::Undo)
    {
        framing.write(Framing::Fit);
    }
}

fn run_editor_command(
    command: On<EditorCommand>,
    mut commands: Commands,
    mut drawings: ResMut<Drawings>,
    mut store: ResMut<Store>,
    cases: Res<OpenCases>,
    problem: Res<State<Problem>>,
) {
    let drawing = drawings.of_mut(**problem);
    match *command {
        EditorCommand::Play => {
            if let Some(board) = drawing.board_to_play.clone() {
                commands.trigger(PlayBoard(board));
            }
        }
        EditorCommand::Watch => {
            if let Some(replay) = &drawing.replay {
                commands.trigger(CaseCommand::watch(&replay.case));
            }
        }
        EditorCommand::StartFromLoaded => {
            commands.trigger(Attempt::Open);
            match drawable(cases.main(**problem)) {
                Some(content) => {
                    stored_drawing::keep(**problem, &content, &mut store, Store::put);
                    drawing.replace(content);
                }
                None if **problem == Problem::Snake => {
                    commands.trigger(Notice::failed(Attempt::Open, t!("fold-unplayable")))
                }
                None => commands.trigger(Notice::failed(
                    Attempt::Open,
                    t!("cannot-draw-on", points = DRAWABLE_POINTS),
                )),
            }
            commands.write_message(Framing::Fit);
        }
    }
}

/// The open case as a drawing. Only a valid case that is small enough can be drawn on.
fn drawable(open: &OpenCase) -> Option<DrawnCase> {
    if !open.violations.as_ref()?.is_empty() {
        return None;
    }
    match &open.loaded.input.case {
        Case::Arduino(case) => Some(DrawnCase::Board(case.board.clone())),
        Case::Snake(case) => {
            let given = Fold { solution: Fold::of(case).solution, ..Fold::solve(case)? };
            let points = given.points(&given.solution);
            let drawn = DrawnFold::of_clicks(case.half_side, points.iter().copied())?;
            if drawn.points == points { Some(DrawnCase::Fold(drawn)) } else { None }
        }
        Case::Pattern(case) if case.snake.len() + case.trigger.len() <= DRAWABLE_POINTS => {
            Some(DrawnCase::Shapes(Shapes([case.snake.to_vec(), case.trigger.to_vec()])))
        }
        _ => None,
    }
}
