//! The two drawings, and the commands that the editor obeys.

use bevy::prelude::*;

use super::{
    drawing::{DrawCommand, Drawing, DrawnCase},
    stored_drawing,
};
use crate::{
    case::{Case, Problem},
    play::sketch::Shapes,
    shell::{
        cases::{CaseCommand, OpenCases},
        handover::PlayCase,
        notices::{Attempt, Notice},
        store::Store,
    },
    stage::{camera::Framing, open_case::OpenCase},
    text::t,
};

/// A shape with more points than this cannot be drawn on by hand.
const DRAWABLE_POINTS: usize = 1_000;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Drawings {
        board: Drawing::first(Problem::Arduino),
        shapes: Drawing::first(Problem::Pattern),
    })
    .add_observer(draw)
    .add_observer(obey);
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
pub struct Drawings {
    pub board: Drawing,
    pub shapes: Drawing,
}

impl Drawings {
    pub fn of(&self, problem: Problem) -> &Drawing {
        if problem == Problem::Arduino { &self.board } else { &self.shapes }
    }

    pub fn of_mut(&mut self, problem: Problem) -> &mut Drawing {
        if problem == Problem::Arduino { &mut self.board } else { &mut self.shapes }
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
    if **problem == Problem::Arduino
        && matches!(*command, DrawCommand::Resize { .. } | DrawCommand::Undo)
    {
        framing.write(Framing::Fit);
    }
}

fn obey(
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
            if let Some(Case::Arduino(case)) = drawing.content.case() {
                commands.trigger(PlayCase(case));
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
        Case::Pattern(case) if case.snake.len() + case.trigger.len() <= DRAWABLE_POINTS => {
            Some(DrawnCase::Shapes(Shapes([case.snake.to_vec(), case.trigger.to_vec()])))
        }
        _ => None,
    }
}
