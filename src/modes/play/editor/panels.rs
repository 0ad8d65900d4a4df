//! The editor's tools, and the drawing as a judge input.

use bevy::prelude::*;
use bevy_egui::egui::{DragValue, Ui};

use super::{
    drawing::{DrawCommand, Drawing, DrawnCase, Tool},
    drawings::{Drawings, EditorCommand},
};
use crate::{
    board::theme,
    case::{Board, Outcome, Problem, limits::Quantity, pattern::Role},
    modes::play::{
        activity::{Activity, ShowActivity},
        comparison::show_as_input,
    },
    shell::slots::{PanelOrder, Slots},
    text::{self, t},
    widgets::{
        actions::Actions,
        buttons::{choices, key_button, wide_button},
        focus,
        labels::{heading, note, sentence},
    },
};

/// The id of the title of the tools' sheet, on a phone.
pub const TOOLS_SHEET: &str = "sheet-tools";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_tools.run_if(in_state(Activity::Editor)).in_set(PanelOrder::Mode));
}

fn show_tools(
    mut slots: Slots,
    mut actions: ResMut<Actions>,
    drawings: Res<Drawings>,
    problem: Res<State<Problem>>,
) {
    let (drawing, actions) = (drawings.of(**problem), &mut *actions);
    slots.left(TOOLS_SHEET, |ui| {
        focus::scrolled(ui, |ui| {
            tools(ui, actions, drawing, **problem);
            show_as_input(ui, actions, drawing.replay.as_deref());
        });
    });
}

fn tools(ui: &mut Ui, actions: &mut Actions, drawing: &Drawing, problem: Problem) {
    let back = ShowActivity(problem, Activity::first_of(problem));
    actions.on_click(wide_button(ui, t!("back-to-game"), false), back);
    match &drawing.content {
        DrawnCase::Board(board) => {
            tool_row(ui, actions, drawing, [Tool::Robot, Tool::Player]);
            size_fields(ui, actions, board);
            edit_buttons(ui, actions, drawing);
            actions
                .on_click(key_button(ui, &t!("play-drawn"), "P", 42.0, true), EditorCommand::Play);
        }
        DrawnCase::Shapes(_) => {
            tool_row(ui, actions, drawing, [Role::Snake, Role::Trigger].map(Tool::Point));
            edit_buttons(ui, actions, drawing);
            if let Some(replay) = &drawing.replay {
                if let Some(Outcome::Placements(count)) = replay.timeline.comparison.live {
                    ui.strong(t!("drawn-places", count = count));
                }
                actions
                    .on_click(key_button(ui, &t!("watch"), "V", 42.0, true), EditorCommand::Watch);
            } else {
                note(ui, t!("needs-corners"), theme::BLAST);
            }
        }
    }
}

fn tool_row(ui: &mut Ui, actions: &mut Actions, drawing: &Drawing, tools: [Tool; 2]) {
    let names = tools.map(|tool| match tool {
        Tool::Robot => t!("tool-robot"),
        Tool::Player => t!("tool-player"),
        Tool::Point(role) => sentence(&text::input::role(role)),
    });
    heading(ui, t!("heading-draw"));
    if let Some(index) = choices(ui, &names, tools.iter().position(|&tool| tool == drawing.tool)) {
        actions.send(DrawCommand::Choose(tools[index]));
    }
}

fn size_fields(ui: &mut Ui, actions: &mut Actions, board: &Board) {
    let (mut rows, mut cols) = (board.rows, board.cols);
    ui.horizontal(|ui| {
        for (name, side) in [(t!("rows"), &mut rows), (t!("columns"), &mut cols)] {
            let name = ui.label(name);
            let field = DragValue::new(side).range(1..=Quantity::Rows.limits().judge).speed(0.1);
            ui.add(field.update_while_editing(false)).labelled_by(name.id);
        }
    });
    if (rows, cols) != (board.rows, board.cols) {
        actions.send(DrawCommand::Resize { rows, cols });
    }
}

fn edit_buttons(ui: &mut Ui, actions: &mut Actions, drawing: &Drawing) {
    ui.columns_const(|[left, right]| {
        let undo =
            left.add_enabled_ui(drawing.can_undo(), |ui| wide_button(ui, t!("undo"), false)).inner;
        actions.on_click(undo.on_hover_text(text::chord("Z")), DrawCommand::Undo);
        actions.on_click(wide_button(right, t!("clear"), false), DrawCommand::Clear);
    });
    actions.on_click(wide_button(ui, t!("draw-loaded"), false), EditorCommand::StartFromLoaded);
}
