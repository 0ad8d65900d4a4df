//! The commands that the user has clicked in this frame. They take effect once the frame is drawn.

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::egui::Response;

/// Any event, waiting to be triggered.
pub struct Action(Box<dyn FnOnce(&mut World) + Send + Sync>);

impl<E: for<'a> Event<Trigger<'a>: Default>> From<E> for Action {
    fn from(event: E) -> Self {
        Self(Box::new(|world| world.trigger(event)))
    }
}

impl Action {
    pub fn trigger(self, world: &mut World) {
        self.0(world);
        world.flush();
    }
}

#[derive(Resource, Default)]
pub struct Actions(Vec<Action>);

impl Actions {
    pub fn send(&mut self, command: impl Into<Action>) {
        self.0.push(command.into());
    }

    pub fn on_click(&mut self, widget: Response, command: impl Into<Action>) {
        if widget.clicked() {
            self.send(command);
        }
    }
}

pub fn trigger_all(world: &mut World) {
    for action in std::mem::take(&mut world.resource_mut::<Actions>().0) {
        action.trigger(world);
        world.write_message(RequestRedraw);
    }
}
