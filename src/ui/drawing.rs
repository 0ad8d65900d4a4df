//! The tools for drawing a board, or a snake and a trigger.

use bevy_egui::egui::{DragValue, Ui};

use super::{
    editor,
    game_widgets::key_button,
    screen::Screen,
    widgets::{choices, heading, note, sentence, wide},
};
use crate::{
    app::{
        drawing::DrawingCommand,
        picture::{Picture, Stroke, Tool},
        states::{Mode, Navigate},
    },
    board::theme,
    case::{limits::Quantity, pattern::Role},
    text::{self, t},
};

pub fn tools(ui: &mut Ui, screen: &mut Screen) {
    let drawing = screen.app.drawing();
    let (names, tools) = match drawing.picture {
        Picture::Board(_) => {
            screen
                .send_if(wide(ui, t!("back-to-game"), false).clicked(), Navigate::Mode(Mode::Play));
            ([t!("tool-robot"), t!("tool-player")], [Tool::Robot, Tool::Player])
        }
        Picture::Shapes(_) => {
            let roles = [Role::Snake, Role::Trigger];
            (roles.map(|role| sentence(&text::input::role(role))), roles.map(Tool::Point))
        }
    };
    heading(ui, t!("heading-draw"));
    if let Some(index) = choices(ui, &names, tools.iter().position(|&tool| tool == drawing.tool)) {
        screen.send(Stroke::Choose(tools[index]));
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
        screen.send_if((rows, cols) != (board.rows, board.cols), Stroke::Resize { rows, cols });
    }
    ui.columns_const(|[left, right]| {
        let undo = left.add_enabled_ui(drawing.can_undo(), |ui| wide(ui, t!("undo"), false)).inner;
        screen.send_if(undo.on_hover_text(text::chord("Z")).clicked(), Stroke::Undo);
        screen.send_if(wide(right, t!("clear"), false).clicked(), Stroke::Clear);
    });
    screen.send_if(wide(ui, t!("draw-loaded"), false).clicked(), DrawingCommand::StartFromLoaded);
    match drawing.picture {
        Picture::Board(_) => screen.send_if(
            key_button(ui, &t!("play-drawn"), "P", 42.0, true).clicked(),
            DrawingCommand::Play,
        ),
        Picture::Shapes(_) if drawing.replay.is_none() => {
            note(ui, t!("needs-corners"), theme::BLAST)
        }
        Picture::Shapes(_) => screen.send_if(
            key_button(ui, &t!("watch"), "V", 42.0, true).clicked(),
            DrawingCommand::Watch,
        ),
    }
    editor::transcript(ui, screen);
}
