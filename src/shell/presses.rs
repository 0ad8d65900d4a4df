//! Keeps a press of the mouse or a finger from landing on a control that the user has not seen.
//!
//! A control is known by its id. A button whose words say what it does has those words in its id.

use bevy::prelude::*;
use bevy_egui::egui::{self, Context, Event, Id, IdMap, Pos2, RawInput, WidgetRect};

use super::slots::{Egui, PanelOrder};
use crate::widgets::access;

/// Nobody sees a control and presses it within this many seconds.
const REACTION: f64 = 0.25;

/// A press is the second half of a double click if it comes this soon after a release, in seconds,
/// and this near to it, in points.
pub const DOUBLE_CLICK: f64 = 0.4;
const DOUBLE_CLICK_DISTANCE: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, note_controls.in_set(PanelOrder::End));
}

#[derive(Default)]
struct Presses {
    /// The controls of the last frame, from back to front.
    controls: Vec<WidgetRect>,
    /// When each of those controls was first on the screen.
    shown_since: IdMap<f64>,
    last_click: Option<Click>,
    pressed_control: Option<Id>,
    /// The events that are left for the next frame.
    waiting: Vec<Event>,
    has_just_released: bool,
    is_dropping: bool,
}

#[derive(Clone, Copy)]
struct Click {
    time: f64,
    place: Pos2,
    control: Option<Id>,
}

/// Any change of the controls is followed by another frame. So the window never sleeps on a layout
/// that egui has not finished, and a new control is timed from when it has been drawn.
fn note_controls(context: Res<Egui>) {
    let mut controls = access::reachable_now(&context);
    controls.retain(|widget| widget.sense.interactive());
    let presses = context.plugin_or_default::<Presses>();
    let mut presses = presses.lock();
    if presses.controls != controls || !presses.waiting.is_empty() {
        presses.controls = controls;
        context.request_repaint();
    }
}

impl egui::Plugin for Presses {
    fn debug_name(&self) -> &'static str {
        "presses"
    }

    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        let last_time = context.input(|state| state.time);
        // Events that have waited keep their time, or slow frames would pull a double click apart.
        if !self.waiting.is_empty() {
            input.time = Some(last_time + 0.001);
        }
        let now = input.time.unwrap_or(last_time + f64::from(input.predicted_dt));
        let since = |id| self.shown_since.get(&id).copied().unwrap_or(now);
        self.shown_since = self.controls.iter().map(|it| (it.id, since(it.id))).collect();

        self.waiting.append(&mut input.events);
        input.events = self.events_of_this_frame();
        input.events.retain(|event| match *event {
            Event::PointerButton { pos, pressed: true, .. } => self.lets_press(pos, now),
            Event::PointerButton { pos, pressed: false, .. } => self.lets_release(pos, now),
            _ => true,
        });
    }
}

impl Presses {
    /// A frame gets one press or one release. So the board knows what is under a finger before the
    /// finger lifts, and what a click has changed is laid out before the next press.
    fn events_of_this_frame(&mut self) -> Vec<Event> {
        let is_button = |event: &Event| matches!(event, Event::PointerButton { .. });
        let allowed = if self.has_just_released { 0 } else { 1 };
        let mut buttons = (0..self.waiting.len()).filter(|&at| is_button(&self.waiting[at]));
        let end = buttons.nth(allowed).unwrap_or(self.waiting.len());
        let events = Vec::from_iter(self.waiting.drain(..end));
        self.has_just_released =
            events.iter().any(|it| matches!(it, Event::PointerButton { pressed: false, .. }));
        events
    }

    fn lets_press(&mut self, place: Pos2, now: f64) -> bool {
        let control = self.controls.iter().rfind(|it| it.interact_rect.contains(place));
        let control = control.map(|it| it.id);
        let is_new = control.is_some_and(|id| now - self.shown_since[&id] < REACTION);
        let was_meant_for_another = self.last_click.is_some_and(|click| {
            now - click.time < DOUBLE_CLICK
                && click.place.distance(place) < DOUBLE_CLICK_DISTANCE
                && self.has_replaced(control, click)
        });
        self.pressed_control = control;
        self.is_dropping = is_new || was_meant_for_another;
        !self.is_dropping
    }

    /// True if this control stands in place of the clicked one, and is not just its neighbour.
    fn has_replaced(&self, control: Option<Id>, click: Click) -> bool {
        let has_gone = click.control.is_some_and(|id| !self.shown_since.contains_key(&id));
        has_gone || control.is_some_and(|id| self.shown_since[&id] > click.time)
    }

    fn lets_release(&mut self, place: Pos2, now: f64) -> bool {
        if std::mem::take(&mut self.is_dropping) {
            return false;
        }
        self.last_click = Some(Click { time: now, place, control: self.pressed_control });
        true
    }
}
