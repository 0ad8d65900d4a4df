//! A scrolling list of millions of rows. egui's own list counts in `f32` points, which is too
//! coarse for that.

use bevy_egui::egui::{Id, Rect, Sense, Ui, UiBuilder, pos2, vec2};

use crate::board::theme;

pub struct Rows {
    pub id: Id,
    pub count: usize,
    pub height: f32,
    /// The current row, which is scrolled into view whenever it changes.
    pub current: Option<usize>,
}

impl Rows {
    pub fn show(self, ui: &mut Ui, area: Rect, mut row: impl FnMut(&mut Ui, usize, Rect)) {
        let fits = f64::from((area.height() / self.height).floor().max(1.0));
        let last_top = (self.count as f64 - fits).max(0.0);
        let (mut top, shown): (f64, Option<usize>) =
            ui.data(|data| data.get_temp(self.id)).unwrap_or_default();
        if self.current != shown
            && let Some(current) = self.current
        {
            let lead = (fits / 4.0).floor();
            top = top.clamp(current as f64 + 1.0 + lead - fits, current as f64 - lead);
        }
        if ui.rect_contains_pointer(area) && last_top > 0.0 {
            let wheel = ui.input_mut(|input| std::mem::take(&mut input.smooth_scroll_delta.y));
            top -= f64::from(wheel / self.height);
        }
        let mut body = area;
        if last_top > 0.0 {
            body.max.x -= 9.0;
            let track = Rect { min: pos2(body.right(), area.top()), ..area };
            top =
                scroll_bar(ui, self.id, track, top / last_top, fits / self.count as f64) * last_top;
        }
        top = top.clamp(0.0, last_top);
        ui.data_mut(|data| data.insert_temp(self.id, (top, self.current)));

        let mut list = ui.new_child(UiBuilder::new().id_salt(self.id).max_rect(body));
        list.shrink_clip_rect(body.with_max_y(body.top() + fits as f32 * self.height));
        for index in top as usize..self.count.min((top + fits).ceil() as usize) {
            let corner = body.min + vec2(0.0, (index as f64 - top) as f32 * self.height);
            row(&mut list, index, Rect::from_min_size(corner, vec2(body.width(), self.height)));
        }
    }
}

/// Gives how far down the list now is, from 0 to 1.
fn scroll_bar(ui: &Ui, id: Id, track: Rect, share: f64, visible: f64) -> f64 {
    let length = (track.height() * visible as f32).max(24.0);
    let travel = (track.height() - length).max(1.0);
    let response = ui.interact(track, id.with("bar"), Sense::DRAG);
    let dragged =
        response.interact_pointer_pos().map(|at| (at.y - track.top() - length / 2.0) / travel);
    let share = dragged.map_or(share, f64::from).clamp(0.0, 1.0);
    let thumb =
        Rect::from_min_size(track.min + vec2(3.0, travel * share as f32), vec2(5.0, length));
    ui.painter().rect_filled(thumb, 3, if response.hovered() { theme::TEXT } else { theme::MUTED });
    share
}
