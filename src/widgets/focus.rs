//! Looks after the keyboard's focus, which egui leaves to the app.

use bevy_egui::egui::{
    Context, Event, Id, Key, Response, ScrollArea, Stroke, StrokeKind, Ui, style::ScrollAnimation,
    vec2,
};

use crate::board::theme;

fn focused(context: &Context) -> Option<Response> {
    context.read_response(context.memory(|memory| memory.focused())?)
}

/// Brings the focus back to where it was, once a menu or a dialog has closed.
#[derive(Default)]
pub struct Bookmark {
    place: Option<Id>,
    covered: bool,
}

impl Bookmark {
    pub fn update(&mut self, context: &Context, covered: bool) {
        match (self.covered, covered, self.place) {
            (true, false, Some(place)) => {
                context.memory_mut(|memory| memory.request_focus(place));
                // The dialog still blocks the panels for one more frame.
                context.request_repaint();
                if context.memory(|memory| memory.top_modal_layer().is_some()) {
                    return;
                }
            }
            (false, false, _) => self.place = context.memory(|memory| memory.focused()),
            _ => {}
        }
        self.covered = covered;
    }
}

/// Keeps the focus inside the menu that `ui` is in. For a user of the keys it starts on `first`.
pub fn hold_in_menu(ui: &Ui, first: &Response) {
    ui.memory_mut(|memory| memory.set_modal_layer(ui.layer_id()));
    let now = focused(ui.ctx()).filter(|it| it.layer_id == ui.layer_id()).map(|it| it.id);
    let before = ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or_default(ui.id().with("focus")), now)
    });
    // The menu's own frame takes the focus too, between the last item and the first.
    let frame = ui.layer_id().id.with("move");
    match (before, now) {
        (_, Some(item)) if item != frame => {}
        (Some(before), Some(_)) => go_round(ui, before, frame),
        _ if uses_keys(ui.ctx()) => first.request_focus(),
        _ => {}
    }
}

/// Moves the focus from one end of a menu to the other.
fn go_round(ui: &Ui, from: Id, frame: Id) {
    let items: Vec<Id> = ui.ctx().viewport(|viewport| {
        let widgets = viewport.prev_pass.widgets.get_layer(ui.layer_id());
        widgets.filter(|it| it.sense.is_focusable() && it.id != frame).map(|it| it.id).collect()
    });
    let other_end = if items.first() == Some(&from) { items.last() } else { items.first() };
    if let Some(&item) = other_end {
        ui.memory_mut(|memory| memory.request_focus(item));
    }
}

/// Whether a key was pressed more recently than a mouse button.
fn uses_keys(context: &Context) -> bool {
    let now = context.input(|input| {
        input.events.iter().rev().find_map(|event| match event {
            Event::Key { .. } => Some(true),
            Event::PointerButton { .. } => Some(false),
            _ => None,
        })
    });
    context.data_mut(|data| {
        let known = data.get_temp_mut_or_default(Id::new("uses keys"));
        *known = now.unwrap_or(*known);
        *known
    })
}

/// Outlines the focused widget, however it is painted. A text field needs no outline, because it
/// has a caret.
pub fn ring(context: &Context) {
    if !context.text_edit_focused()
        && let Some(widget) = focused(context)
    {
        let (painter, stroke) =
            (context.layer_painter(widget.layer_id), Stroke::new(2.0, theme::TEXT));
        if widget.interact_rect.is_positive() {
            painter.rect_stroke(widget.interact_rect, 6, stroke, StrokeKind::Middle);
        }
    }
}

/// A scroll area that fills `ui`, and goes to the widget which Tab has reached.
pub fn scrolled(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        contents(ui);
        reveal(ui);
    });
}

/// Scrolls to the widget that Tab has reached. Call it at the end of a scroll area's contents.
pub fn reveal(ui: &Ui) {
    let Some(widget) = focused(ui.ctx()) else { return };
    let before =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(ui.id(), ui.id()), widget.id));
    if before != widget.id
        && widget.layer_id == ui.layer_id()
        && ui.min_rect().contains(widget.rect.center())
    {
        ui.scroll_to_rect_animation(widget.rect.expand(6.0), None, ScrollAnimation::none());
    }
}

/// Lets Page Up and Page Down move the scroll area that `ui` is in.
pub fn turn_pages(ui: &Ui) {
    let pages =
        ui.input(|it| it.num_presses(Key::PageUp) as f32 - it.num_presses(Key::PageDown) as f32);
    if pages != 0.0 {
        ui.scroll_with_delta(vec2(0.0, pages * ui.clip_rect().height() * 0.8));
    }
}
