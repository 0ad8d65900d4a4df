//! The tools for drawing a board, or a snake and a trigger.

use bevy_egui::egui::{DragValue, Ui};

use super::{
    Screen, chase, editor,
    widgets::{choices, heading, note, sentence, wide},
};
use crate::{
    case::{limits::Quantity, pattern::Role},
    text::{self, t},
    view::theme,
    workbench::{
        Play, Stroke,
        drawing::{Picture, Tool},
    },
};

pub fn tools(ui: &mut Ui, screen: &mut Screen) {
    let drawing = screen.bench.drawing();
    let (names, tools) = match drawing.picture {
        Picture::Board(_) => {
            chase::tabs(ui, screen);
            ([t!("tool-robot"), t!("tool-player")], [Tool::Robot, Tool::Player])
        }
        Picture::Shapes(_) => {
            let roles = [Role::Snake, Role::Trigger];
            (roles.map(|role| sentence(&text::input::role(role))), roles.map(Tool::Point))
        }
    };
    heading(ui, t!("heading-draw"));
    if let Some(index) = choices(ui, &names, tools.iter().position(|&tool| tool == drawing.tool)) {
        screen.send(Play::Draw(Stroke::Choose(tools[index])));
    }
    if let Picture::Board(board) = &drawing.picture {
        let (mut rows, mut cols) = (board.rows, board.cols);
        ui.horizontal(|ui| {
            for (name, side) in [(t!("rows"), &mut rows), (t!("columns"), &mut cols)] {
                ui.label(name);
                let field =
                    DragValue::new(side).range(1..=Quantity::Rows.limits().judge).speed(0.1);
                ui.add(field.update_while_editing(false));
            }
        });
        screen.send_if(
            (rows, cols) != (board.rows, board.cols),
            Play::Draw(Stroke::Resize { rows, cols }),
        );
    }
    ui.columns_const(|[left, right]| {
        let undo = left.add_enabled_ui(drawing.can_undo(), |ui| wide(ui, t!("undo"), false)).inner;
        screen.send_if(undo.on_hover_text(text::chord("Z")).clicked(), Play::Undo);
        screen.send_if(wide(right, t!("clear"), false).clicked(), Play::Draw(Stroke::Clear));
    });
    screen.send_if(wide(ui, t!("draw-loaded"), false).clicked(), Play::DrawLoaded);
    match drawing.picture {
        Picture::Board(_) => screen.send_if(
            wide(ui, t!("play-drawn"), true).on_hover_text("P").clicked(),
            Play::DrawnBoard,
        ),
        Picture::Shapes(_) if drawing.replay.is_none() => {
            note(ui, t!("needs-corners"), theme::BLAST)
        }
        Picture::Shapes(_) => screen.send_if(wide(ui, t!("watch"), true).clicked(), Play::Watch),
    }
    editor::transcript(ui, screen);
}
