//! Keeps the keyboard's focus in sight, which egui leaves to its user.

use bevy_egui::egui::{
    Context, Key, Response, ScrollArea, Stroke, StrokeKind, Ui, style::ScrollAnimation, vec2,
};

use crate::view::theme;

fn focused(context: &Context) -> Option<Response> {
    context.read_response(context.memory(|memory| memory.focused())?)
}

/// Outlines the focused widget, however it is painted. A text field has its caret.
pub fn ring(context: &Context) {
    if let Some(widget) = focused(context).filter(|_| !context.text_edit_focused()) {
        let (painter, stroke) =
            (context.layer_painter(widget.layer_id), Stroke::new(2.0, theme::TEXT));
        if widget.interact_rect.is_positive() {
            painter.rect_stroke(widget.interact_rect, 6, stroke, StrokeKind::Middle);
        }
    }
}

/// A scroll area that goes to the widget which Tab has reached.
pub fn scrolled(ui: &mut Ui, area: ScrollArea, contents: impl FnOnce(&mut Ui)) {
    area.show(ui, |ui| {
        contents(ui);
        let Some(widget) = focused(ui.ctx()) else { return };
        let before = ui
            .data_mut(|data| std::mem::replace(data.get_temp_mut_or(ui.id(), ui.id()), widget.id));
        if before != widget.id
            && widget.layer_id == ui.layer_id()
            && ui.min_rect().contains(widget.rect.center())
        {
            ui.scroll_to_rect_animation(widget.rect.expand(6.0), None, ScrollAnimation::none());
        }
    });
}

/// Lets Page Up and Page Down move the scroll area that `ui` is in.
pub fn turn_pages(ui: &Ui) {
    let pages =
        ui.input(|it| it.num_presses(Key::PageUp) as f32 - it.num_presses(Key::PageDown) as f32);
    if pages != 0.0 {
        ui.scroll_with_delta(vec2(0.0, pages * ui.clip_rect().height() * 0.8));
    }
}
