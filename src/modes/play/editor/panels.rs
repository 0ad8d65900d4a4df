//! The editor's tools, what is proven of the drawing, and the drawing as a judge input.

use bevy::prelude::*;
use bevy_egui::egui::{DragValue, Label, RichText, Ui};

use super::{
    drawing::{DrawCommand, Drawing, DrawnCase, Tool},
    drawings::{Drawings, EditorCommand},
    proofs::Proving,
};
use crate::{
    board::theme,
    case::{Board, Problem, limits::Quantity, pattern::Role},
    modes::play::{
        activity::{Activity, ShowActivity},
        comparison::show_as_input,
    },
    play::{fold::LARGEST_HALF_SIDE, sketch::DrawnFold},
    shell::{
        links::Share,
        slots::{PanelOrder, Slots},
    },
    text::{self, t},
    widgets::{
        actions::Actions,
        buttons::{KeyButton, choices, key_row, wide_button},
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
    proving: Res<Proving>,
    problem: Res<State<Problem>>,
) {
    let (drawing, actions) = (drawings.of(**problem), &mut *actions);
    let (proof, is_phone) = (proving.proof(drawing), slots.is_phone());
    let (words, colour) = match proof {
        Some(proof) => {
            (text::play::proof(proof), if proof.is_good() { theme::SNAKE } else { theme::BLAST })
        }
        None if drawing.replay.is_none() => (t!("needs-corners"), theme::BLAST),
        None => (t!("proof-searching"), theme::MUTED),
    };
    slots.left(TOOLS_SHEET, |ui| {
        focus::scrolled(ui, |ui| {
            // On a phone, the open sheet hides the line above the board.
            if is_phone {
                note(ui, words.clone(), colour);
            }
            tools(ui, actions, drawing, **problem);
            show_as_input(ui, actions, proving.level_case(drawing).as_ref());
        });
    });
    slots.above_board(if is_phone { 58.0 } else { 52.0 }, |ui| {
        let words = RichText::new(words)
            .font(theme::bold(if is_phone { 12.5 } else { 15.0 }))
            .color(colour);
        ui.add_space(8.0);
        ui.vertical_centered(|ui| ui.add(Label::new(words).wrap()));
    });
}

fn tools(ui: &mut Ui, actions: &mut Actions, drawing: &Drawing, problem: Problem) {
    let back = ShowActivity(problem, Activity::first_of(problem));
    actions.on_click(wide_button(ui, t!("back-to-game"), false), back);
    match &drawing.content {
        DrawnCase::Board(board) => {
            tool_row(ui, actions, drawing, [Tool::Robot, Tool::Player]);
            size_fields(ui, actions, board);
        }
        DrawnCase::Fold(fold) => size_choices(ui, actions, fold),
        DrawnCase::Shapes(_) => {
            tool_row(ui, actions, drawing, [Role::Snake, Role::Trigger].map(Tool::Point))
        }
    }
    edit_buttons(ui, actions, drawing);
    let is_playable = drawing.board_to_play.is_some();
    KeyButton::new(t!("play-drawn"), "P", EditorCommand::Play).enabled_if(is_playable).show(
        ui,
        actions,
        42.0,
        is_playable,
    );
    let share = KeyButton::new(t!("share-drawn"), "F9", Share).enabled_if(is_playable);
    let watch =
        KeyButton::new(t!("watch"), "V", EditorCommand::Watch).enabled_if(drawing.replay.is_some());
    key_row(ui, actions, vec![share, watch], None);
}

fn size_choices(ui: &mut Ui, actions: &mut Actions, fold: &DrawnFold) {
    let sides = Vec::from_iter((2..=LARGEST_HALF_SIDE as i32).map(|half| 2 * half + 1));
    let names = Vec::from_iter(sides.iter().map(|side| format!("{side}×{side}")));
    heading(ui, t!("heading-board-size"));
    if let Some(index) =
        choices(ui, &names, sides.iter().position(|&side| side / 2 == fold.half_side as i32))
    {
        actions.send(DrawCommand::Resize { rows: sides[index], cols: sides[index] });
    }
}

fn tool_row(ui: &mut Ui, actions: &mut Actions, drawing: &Drawing, tools: [Tool; 2]) {
    let names = tools.map(|tool| match tool {
        Tool::Robot => t!("tool-robot"),
        Tool::Player => t!("tool-player"),
        Tool::Leg => t!("fold"),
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
