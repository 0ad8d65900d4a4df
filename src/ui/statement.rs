//! The problem in front, told fully enough to solve it.

use bevy_egui::egui::{Button, Context, Frame, Id, Modal, RichText, ScrollArea};

use super::{
    focus,
    screen::Screen,
    widgets::{heading, listing, note},
};
use crate::{
    board::theme,
    gallery::Example,
    text::{self, t},
};

pub fn show(context: &Context, screen: &mut Screen) {
    let (problem, room) = (screen.app.problem(), context.content_rect());
    let modal = Modal::new(Id::new("statement")).frame(Frame::window(&context.global_style()));
    let modal = modal.show(context, |ui| {
        ui.set_width((room.width() - 80.0).min(720.0));
        ui.heading(format!("{} · {}", text::input::problem(problem), problem.number()));
        let height = room.height() - 170.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            focus::turn_pages(ui);
            for part in ["rules", "input", "output", "limits"] {
                heading(ui, t!(&format!("statement-{part}")));
                let words = t!(&format!("statement-{}-{part}", problem.name()));
                words.lines().for_each(|line| _ = ui.label(RichText::new(line).size(14.0)));
            }
            heading(ui, t!("statement-examples"));
            let short = |it: &&Example| it.exposes.is_some() && it.input.lines().count() < 14;
            for example in Example::of(problem).filter(short).take(3) {
                note(ui, text::input::example_name(example), theme::MUTED);
                let lines = |text: &str| text.lines().map(String::from).collect();
                ui.columns_const(|[input, output]| {
                    listing(input, (t!("label-input"), lines(example.input)), theme::TEXT);
                    listing(output, (t!("label-both"), lines(example.answer)), theme::SNAKE);
                });
            }
        });
        ui.separator();
        ui.add_sized([84.0, 28.0], Button::new(t!("close"))).clicked()
    });
    screen.forms.statement = !(modal.inner || modal.should_close());
}
