//! The panels on an app with no window, found by their labels.

use std::{
    thread,
    time::{Duration, Instant},
};

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
};
use bevy_egui::egui;
use egui_kittest::{Harness, Node, kittest::Queryable};

use super::kraj::{Kraj, PATIENCE};
use crate::{
    board::{self, theme},
    shell::{clipboard::Pasted, presses::DOUBLE_CLICK, slots::Egui},
};

/// egui needs this many frames to measure and to place a new dialog or menu.
const LAYOUT_FRAMES: usize = 3;

/// While the app has this, its replays and games stand still. egui's own time goes on.
#[derive(Resource)]
pub struct StoppedClock;

pub struct Panels(pub Harness<'static, Option<Kraj>>);

impl Panels {
    pub fn new() -> Self {
        Self::sized([1280.0, 720.0])
    }

    /// The panels in a window of this size, in points.
    pub fn sized(size: [f32; 2]) -> Self {
        Self::prepared(size, |_| {})
    }

    /// `prepare` gets egui's context before the first frame.
    pub fn prepared(size: [f32; 2], prepare: impl FnOnce(&egui::Context)) -> Self {
        let frame = |ui: &mut egui::Ui, kraj: &mut Option<Kraj>| {
            if let Some(kraj) = kraj {
                kraj.insert_resource(Egui(ui.ctx().clone()));
                if kraj.world().contains_resource::<StoppedClock>() {
                    kraj.update();
                } else {
                    kraj.pass(0.05);
                }
            }
        };
        let mut harness =
            Harness::builder().with_size(size).with_step_dt(0.05).build_ui_state(frame, None);
        theme::apply(&harness.ctx);
        prepare(&harness.ctx);
        *harness.state_mut() =
            Some(Kraj::start(App::new(), (board::plugin, crate::lesson_view::plugin)));
        let mut panels = Self(harness);
        panels.settle();
        panels
    }

    pub fn playing() -> Self {
        let mut panels = Self::new();
        panels.click("Play: 1 · First blast");
        panels
    }

    pub fn replaying(case: &str) -> Self {
        let mut panels = Self::new();
        panels.send(Pasted(case.into()));
        panels
    }

    /// The app, for looking at it and for sending commands. Its frames run only through the panels.
    pub fn kraj(&mut self) -> &mut Kraj {
        self.0.state_mut().as_mut().unwrap()
    }

    /// Runs frames until the jobs are done, and then until egui has laid out what they changed.
    pub fn settle(&mut self) -> &mut Self {
        self.0.step();
        self.wait("the jobs", |panels| !panels.kraj().is_busy() && !panels.kraj().is_validating());
        self.0.run_steps(LAYOUT_FRAMES);
        self
    }

    fn wait(&mut self, what: &str, is_done: impl Fn(&mut Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        loop {
            self.0.step();
            if is_done(self) {
                return;
            }
            assert!(Instant::now() < deadline, "gave up waiting for {what}");
            // Frames without a rest would take a core from the work that is being waited for.
            thread::sleep(Duration::from_millis(20));
        }
    }

    pub fn send(&mut self, command: impl for<'a> Event<Trigger<'a>: Default>) -> &mut Self {
        self.kraj().trigger(command);
        self.settle()
    }

    pub fn find<'a>(&'a self, label: &'a str) -> Node<'a> {
        self.0.get_all_by_label_contains(label).last().unwrap()
    }

    pub fn shows(&self, label: &str) -> bool {
        self.0.query_all_by_label_contains(label).next().is_some()
    }

    pub fn wait_for(&mut self, label: &str) -> &mut Self {
        self.wait(label, |panels| panels.shows(label));
        self.settle()
    }

    /// Lets egui's time pass, so that the next press is a click of its own, on a control that has been seen.
    pub fn rest(&mut self) -> &mut Self {
        self.0.step();
        let later = self.0.ctx.input(|input| input.time) + DOUBLE_CLICK;
        self.0.input_mut().time = Some(later);
        self.0.step();
        self.0.input_mut().time = None;
        self
    }

    /// Clicks the last widget with exactly this label, which is the topmost one.
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.rest().0.get_all_by_label(label).last().unwrap().click();
        self.settle()
    }

    /// Presses or releases a key, given by its place and by what the keyboard's layout makes of it.
    pub fn key(&mut self, key_code: KeyCode, logical_key: Key, down: bool) -> &mut Self {
        let state = if down { ButtonState::Pressed } else { ButtonState::Released };
        let input = KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        };
        self.kraj().world_mut().write_message(input);
        self
    }

    pub fn tap(&mut self, place: KeyCode, text: &str) -> &mut Self {
        self.key(place, Key::Character(text.into()), true).key(
            place,
            Key::Character(text.into()),
            false,
        )
    }
}
