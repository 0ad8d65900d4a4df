//! The frames that both layouts are made of.

use bevy::math::Vec2;
use bevy_egui::egui::{Context, Frame, Margin, Panel, Ui};

use crate::board::theme;

/// The smallest window, in points, in which panels can stand beside the board.
pub const LEAST_SIZE: Vec2 = Vec2::new(780.0, 520.0);

/// The smallest sizes, in points, that a phone's two layouts need.
const LEAST_UPRIGHT: Vec2 = Vec2::new(360.0, 600.0);
const LEAST_SIDEWAYS: Vec2 = Vec2::new(700.0, 360.0);

/// A window that is lower than this, in points, is a phone held sideways.
const SIDEWAYS_BELOW: f32 = 435.0;

/// The least side of a control on a phone. It is still 24 points where a small page is zoomed out.
pub const FINGER: f32 = 27.0;

pub fn is_phone(context: &Context) -> bool {
    context.content_rect().width() < LEAST_SIZE.x - 10.0 || is_sideways(context)
}

pub fn is_sideways(context: &Context) -> bool {
    let size = context.content_rect().size();
    size.y < SIDEWAYS_BELOW && size.x > size.y
}

/// A control's side: as it is for a mouse, but on a phone large enough for a finger.
pub fn touchable(context: &Context, side: f32) -> f32 {
    if is_phone(context) { side.max(FINGER) } else { side }
}

/// The largest zoom at which a window of this size has room for its layout. Only a page may get a
/// phone's layout.
pub fn largest_zoom(size: Vec2, is_page: bool) -> f32 {
    let least = if !is_page {
        LEAST_SIZE.with_y(SIDEWAYS_BELOW + 1.0)
    } else if size.x < size.y {
        LEAST_UPRIGHT
    } else if size.y < SIDEWAYS_BELOW {
        LEAST_SIDEWAYS
    } else {
        LEAST_SIZE
    };
    (size / least).min_element()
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

/// Columns, which in a phone's narrow room stand one above the other.
pub fn side_by_side(ui: &mut Ui, count: usize, mut contents: impl FnMut(&mut Ui, usize)) {
    if is_phone(ui.ctx()) && ui.available_width() < 600.0 {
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
