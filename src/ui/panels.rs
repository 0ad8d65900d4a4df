//! The frames that both layouts are made of.

use bevy::math::Vec2;
use bevy_egui::egui::{Context, Frame, Margin, Panel};

use crate::board::theme;

/// The least that panels can stand side by side in, in points.
pub const LEAST_SIZE: Vec2 = Vec2::new(780.0, 520.0);

/// Only a page can be this narrow.
pub fn is_phone(context: &Context) -> bool {
    context.content_rect().width() < LEAST_SIZE.x - 10.0
}

pub fn plain(panel: Panel, margin_x: i8, margin_y: i8) -> Panel {
    let frame = Frame::new().fill(theme::PANEL).inner_margin(Margin::symmetric(margin_x, margin_y));
    panel.resizable(false).show_separator_line(false).frame(frame)
}

/// It lies over whatever a zoomed board would show there.
pub fn band(panel: Panel, height: f32) -> Panel {
    let frame = Frame::new().fill(theme::BACKGROUND).inner_margin(Margin::symmetric(16, 0));
    plain(panel, 0, 0).exact_size(height).frame(frame)
}

pub fn transport() -> Panel {
    plain(Panel::bottom("transport"), 14, 8).exact_size(73.0)
}
