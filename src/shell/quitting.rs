//! Closing the window: Kraj asks if the store cannot keep something, and leaves nothing half done.

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    files::exporting::{ExportCommand, Exporting},
    questions::Questions,
    requests::{StillRunningRequest, ask},
    store::writing::would_lose_work,
};
use crate::text::t;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Quit>, mut commands: Commands| commands.queue(ask_or_leave))
        .add_systems(PostUpdate, leave.run_if(resource_exists::<Leaving>));
}

#[derive(Event)]
pub struct Quit;

/// Kraj is about to exit. Whoever has work under way cancels it.
#[derive(Event)]
pub struct StopWork;

#[derive(Resource)]
struct Leaving;

fn ask_or_leave(world: &mut World) {
    let mut losses = Vec::new();
    if world.resource::<Exporting>().progress().is_some() {
        losses.push(t!("ask-quit-export"));
    }
    if would_lose_work(world) {
        losses.push(t!("ask-quit-unsaved"));
    }
    if losses.is_empty() {
        world.insert_resource(Leaving);
        return;
    }
    let words = t!("ask-quit", losses = losses.join(" "));
    world
        .resource_mut::<Questions>()
        .ask(words, t!("quit"), |commands| commands.insert_resource(Leaving));
}

fn leave(world: &mut World) {
    world.trigger(StopWork);
    world.trigger(ExportCommand::Cancel);
    if ask::<StillRunningRequest>(world).0 {
        world.write_message(RequestRedraw);
    } else {
        world.write_message(AppExit::Success);
    }
}
