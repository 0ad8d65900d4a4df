//! A card over the board, which says where to drop a file.

use bevy_egui::egui::{Align2, Area, Context, Frame, Id, Rect, RichText, Stroke};

use crate::board::theme;

pub fn show(context: &Context, board: Rect, words: String) {
    let frame = Frame::new()
        .fill(theme::PANEL)
        .stroke(Stroke::new(1.5, theme::PLAYER))
        .corner_radius(12)
        .inner_margin(16);
    let area = Area::new(Id::new("banner")).pivot(Align2::CENTER_CENTER).fixed_pos(board.center());
    area.show(context, |ui| {
        frame.show(ui, |ui| {
            ui.label(RichText::new(words).font(theme::bold(22.0)).color(theme::PLAYER))
        });
    });
}
