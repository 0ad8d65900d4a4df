//! A long page over everything else.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Button, Id, Modal, ScrollArea, Ui};

use super::command::HelpCommand;
use crate::{
    case::Problem,
    shell::{key_focus::KeyFocus, slots::Egui},
    text::{self, t},
    widgets::{actions::Actions, focus, frames::is_sideways},
};

#[derive(SystemParam)]
pub struct LongDialog<'w> {
    context: Res<'w, Egui>,

    actions: ResMut<'w, Actions>,
    focus: ResMut<'w, KeyFocus>,
}

impl LongDialog<'_> {
    /// `footer` stands beside the button that closes the dialog.
    pub fn show(
        &mut self,
        id: &str,
        title: String,
        width: f32,
        contents: impl FnOnce(&mut Ui, &mut Actions),
        footer: impl FnOnce(&mut Ui, &mut Actions),
    ) {
        self.focus.note_dialog();
        let (room, actions) = (self.context.content_rect(), &mut *self.actions);
        let modal =
            Modal::new(Id::new(id)).frame(egui::Frame::window(&self.context.global_style()));
        let modal = modal.show(&self.context, |ui| {
            ui.set_width((room.width() * 0.9 - 14.0).min(width));
            ui.heading(title);
            let is_narrow = ui.available_width() < 600.0;
            let around = if is_narrow {
                270.0
            } else if is_sideways(ui.ctx()) {
                160.0
            } else {
                190.0
            };
            let height = room.height() - around;
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                focus::turn_pages(ui);
                contents(ui, actions);
                focus::reveal(ui);
            });
            ui.separator();
            ui.horizontal_wrapped(|ui| {
                footer(ui, actions);
                ui.add_space((ui.available_size_before_wrap().x - 90.0).max(0.0));
                let close = ui.add(Button::new(t!("close")).min_size([84.0, 28.0].into()));
                actions.on_click(close, HelpCommand::Close);
            });
        });
        if modal.should_close() {
            actions.send(HelpCommand::Close);
        }
    }
}

pub fn problem_title(problem: Problem) -> String {
    format!("{} · {}", text::input::problem(problem), problem.number())
}
