//! A long page about the problem in front, over everything else.

use bevy_egui::egui::{Button, Context, Frame, Id, Modal, ScrollArea, Ui};

use super::{focus, screen::Screen};
use crate::text::{self, t};

/// `footer` stands beside the button that closes it. Gives whether it stays open.
pub fn show(
    context: &Context,
    screen: &mut Screen,
    (id, width): (&str, f32),
    contents: fn(&mut Ui, &mut Screen),
    footer: fn(&mut Ui, &mut Screen),
) -> bool {
    let (problem, room) = (screen.app.problem(), context.content_rect());
    let modal = Modal::new(Id::new(id)).frame(Frame::window(&context.global_style()));
    let modal = modal.show(context, |ui| {
        ui.set_width((room.width() * 0.9 - 14.0).min(width));
        ui.heading(format!("{} · {}", text::input::problem(problem), problem.number()));
        let height = room.height() - if ui.available_width() < 600.0 { 260.0 } else { 170.0 };
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            focus::turn_pages(ui);
            contents(ui, screen);
        });
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            footer(ui, screen);
            ui.add_space((ui.available_size_before_wrap().x - 90.0).max(0.0));
            ui.add(Button::new(t!("close")).min_size([84.0, 28.0].into())).clicked()
        })
        .inner
    });
    !(modal.inner || modal.should_close())
}
