//! Kraj's own errors, from a system or from a job that panicked, reach the user as notices.

use std::sync::{Mutex, PoisonError};

use bevy::{ecs::error::ErrorContext, prelude::*};

use super::notices::Notice;
use crate::{platform::job, stage::frame::Frame, text::t};

/// Bevy's error handler is a plain function, with no world to write to.
static UNREPORTED: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// This resource exists only in an app that has [`handle`] as its error handler.
#[derive(Resource)]
struct Reporting;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, report.run_if(resource_exists::<Reporting>).in_set(Frame::Present));
}

/// Turns errors into notices. Without this call, as in tests, an error is a panic.
pub fn report_to_user(app: &mut App) {
    app.set_error_handler(handle).insert_resource(Reporting);
}

fn handle(error: BevyError, _: ErrorContext) {
    let cause = error.to_string().lines().next().unwrap_or_default().into();
    UNREPORTED.lock().unwrap_or_else(PoisonError::into_inner).push(cause);
    job::wake();
}

fn report(mut commands: Commands) {
    for cause in UNREPORTED.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
        commands.trigger(Notice::lasting(t!("own-fault", cause = cause)));
    }
}
