//! A card over the board, as at the end of a game.

use bevy_egui::egui::{Align2, Area, Color32, Context, Frame, Id, Rect, RichText, Stroke, Ui};

use crate::board::theme;

pub fn show(
    context: &Context,
    board: Rect,
    at_top: bool,
    title: String,
    colour: Color32,
    contents: impl FnOnce(&mut Ui),
) {
    let frame = Frame::new()
        .fill(theme::PANEL)
        .stroke(Stroke::new(1.5, colour))
        .corner_radius(12)
        .inner_margin(11);
    let pivot = if at_top { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM };
    let place = pivot.pos_in_rect(&board.shrink(6.0));
    Area::new(Id::new(("banner", &title))).pivot(pivot).fixed_pos(place).show(context, |ui| {
        frame.show(ui, |ui| {
            ui.set_width((board.width() - 60.0).min(400.0));
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.label(RichText::new(title).font(theme::bold(22.0)).color(colour));
                contents(ui);
            });
        });
    });
}
