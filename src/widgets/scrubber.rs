//! The timeline: how far a replay or a lesson has come, with marks along the way.

use bevy_egui::egui::{
    self, Color32, Painter, Rect, Response, Sense, Stroke, Ui,
    accesskit::{Action, ActionData, Role},
    pos2, vec2,
};

use super::{actions::Actions, frames::touchable};
use crate::{
    board::theme,
    stage::{
        pace::Pace,
        playback::{Playback, Transport},
    },
    text::t,
};

/// Marks that are closer than this many points would run together.
const MARK_PITCH: f32 = 5.0;

pub const HEIGHT: f32 = 22.0;

/// The bar, for its owner to paint marks on.
pub struct Scrubber<'a> {
    painter: &'a Painter,
    bar: Rect,
    pace: &'a Pace,
}

impl Scrubber<'_> {
    pub fn mark(&self, step: u64, colour: Color32) {
        let centre = pos2(self.x_of_step(step), self.bar.center().y);
        self.painter.rect_filled(Rect::from_center_size(centre, vec2(2.5, 13.0)), 0, colour);
    }

    /// A red triangle above the bar.
    pub fn flag(&self, step: u64) {
        let tip = pos2(self.x_of_step(step), self.bar.top() - 3.0);
        let corners = vec![tip, tip + vec2(-5.0, -8.0), tip + vec2(5.0, -8.0)];
        self.painter.add(egui::Shape::convex_polygon(corners, theme::FAULT, Stroke::NONE));
    }

    /// The last step whose mark would run into the mark of this step.
    pub fn last_step_under_mark(&self, step: u64) -> u64 {
        let fraction = self.fraction_at(self.x_of_step(step) + MARK_PITCH);
        self.pace.position_at(fraction * self.pace.duration()) as u64
    }

    fn x_of_time(&self, seconds: f64) -> f32 {
        self.bar.left() + self.bar.width() * (seconds / self.pace.duration()) as f32
    }

    fn x_of_step(&self, step: u64) -> f32 {
        self.x_of_time(self.pace.time_at(step as f64))
    }

    fn fraction_at(&self, x: f32) -> f64 {
        f64::from((x - self.bar.left()) / self.bar.width()).clamp(0.0, 1.0)
    }
}

pub fn show(
    ui: &mut Ui,
    actions: &mut Actions,
    pace: &Pace,
    playback: &Playback,
    paint_marks: impl FnOnce(&Scrubber),
) {
    let size = vec2(ui.available_width(), touchable(ui.ctx(), HEIGHT));
    let (rect, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
    serve_screen_reader(
        &response,
        actions,
        playback.seconds(pace) / pace.duration().max(f64::MIN_POSITIVE),
    );
    let (painter, bar) = (ui.painter(), rect.shrink2(vec2(8.0, (size.y - 5.0) / 2.0)));
    let scrubber = Scrubber { painter, bar, pace };
    let head = scrubber.x_of_time(playback.seconds(pace));
    painter.rect_filled(bar, 3, theme::LINE);
    painter.rect_filled(bar.with_max_x(head), 3, theme::PLAYER);
    paint_marks(&scrubber);
    let radius = if response.hovered() { 8.5 } else { 7.0 };
    painter.circle_filled(pos2(head, bar.center().y), radius, theme::TEXT);
    if let Some(pointer) = response.interact_pointer_pos() {
        actions.send(Transport::Scrub(scrubber.fraction_at(pointer.x)));
    }
}

/// To a screen reader the bar is a slider from 0 to 100.
fn serve_screen_reader(bar: &Response, actions: &mut Actions, fraction: f64) {
    bar.ctx.accesskit_node_builder(bar.id, |node| {
        node.set_role(Role::Slider);
        node.set_label(t!("timeline"));
        node.set_numeric_value((fraction * 100.0).round());
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(100.0);
        node.add_action(Action::SetValue);
    });
    bar.ctx.input(|input| {
        for request in input.accesskit_action_requests(bar.id, Action::SetValue) {
            if let Some(ActionData::NumericValue(percent)) = request.data {
                actions.send(Transport::Scrub((percent / 100.0).clamp(0.0, 1.0)));
            }
        }
    });
}
