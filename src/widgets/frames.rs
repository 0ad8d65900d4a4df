//! The frames that both layouts are made of.

use bevy::math::Vec2;
use bevy_egui::egui::{Context, Frame, Margin, Panel, Ui};

use crate::board::theme;

/// The smallest window, in points, in which panels can stand beside the board.
pub const LEAST_SIZE: Vec2 = Vec2::new(780.0, 520.0);

/// Only a page can be this narrow.
pub fn is_phone(context: &Context) -> bool {
    context.content_rect().width() < LEAST_SIZE.x - 10.0
}

pub fn plain_panel(panel: Panel, margin_x: i8, margin_y: i8) -> Panel {
    let frame = Frame::new().fill(theme::PANEL).inner_margin(Margin::symmetric(margin_x, margin_y));
    panel.resizable(false).show_separator_line(false).frame(frame)
}

/// A strip above or below the board. It covers whatever a zoomed board would show there.
pub fn band(panel: Panel, height: f32) -> Panel {
    let frame = Frame::new().fill(theme::BACKGROUND).inner_margin(Margin::symmetric(16, 0));
    plain_panel(panel, 0, 0).exact_size(height).frame(frame)
}

/// Columns, which on a phone stand one above the other.
pub fn side_by_side(ui: &mut Ui, count: usize, mut contents: impl FnMut(&mut Ui, usize)) {
    if is_phone(ui.ctx()) {
        for side in 0..count {
            contents(ui, side);
        }
    } else {
        ui.columns(count, |sides| {
            for (side, ui) in sides.iter_mut().enumerate() {
                contents(ui, side);
            }
        });
    }
}
