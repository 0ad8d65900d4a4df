//! What the shell asks of the modes. A request is an event, and whoever knows the answer observes it
//! and writes the answer into it.

use bevy::prelude::*;

use crate::{case::Case, link::Link, stage::frame::Frame, text::t};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<IsBusy>().add_systems(Update, note_busy.in_set(Frame::Describe));
}

/// Triggers a request, and returns it with its answer.
pub fn ask<Request: for<'a> Event<Trigger<'a>: Default> + Default>(world: &mut World) -> Request {
    let mut request = Request::default();
    world.trigger_ref(&mut request);
    request
}

/// Whether the user is waiting for something that they asked for.
#[derive(Event, Default)]
pub struct BusyRequest(pub bool);

/// The answer to [`BusyRequest`] in this frame.
#[derive(Resource, Default, PartialEq)]
pub struct IsBusy(pub bool);

fn note_busy(world: &mut World) {
    let is_busy = ask::<BusyRequest>(world).0;
    world.resource_mut::<IsBusy>().set_if_neq(IsBusy(is_busy));
}

/// The case on screen, or a message that says why it cannot be saved.
#[derive(Event)]
pub struct CaseRequest(pub Result<Case, String>);

impl Default for CaseRequest {
    fn default() -> Self {
        Self(Err(t!("cannot-save-nothing")))
    }
}

/// A link to what is on the screen, if a link can show it.
#[derive(Event, Default)]
pub struct LinkRequest(pub Option<Link>);

/// Whether something must still end before Kraj exits, such as a user's program or the writing of a file.
#[derive(Event, Default)]
pub struct StillRunningRequest(pub bool);

/// What a screen reader should hear, beside the notices and the board's caption.

#[derive(Event, Default)]
pub struct SpokenWordsRequest(pub Vec<String>);
