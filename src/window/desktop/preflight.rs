//! Finds out why the window cannot open or go on, where Bevy would only panic or log.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, OnceLock},
};

use bevy::{app::PluginGroupBuilder, prelude::*, tasks::block_on};

use crate::platform::job::Panic;

#[derive(Debug, PartialEq)]
pub enum WindowError {
    NoDisplay,
    NoAdapter,
    /// The window has stopped. The text is the cause, in the words of whatever failed.
    Stopped(String),
}

/// Why the app stopped. This value outlives the app, which is gone once it has run.
#[derive(Resource, Clone, Default)]
struct Cause(Arc<OnceLock<String>>);

pub fn add_plugins(app: &mut App, plugins: PluginGroupBuilder) -> Result<(), WindowError> {
    let uses_x11 = cfg!(all(unix, not(target_os = "macos")));
    if uses_x11 && std::env::var_os("DISPLAY").is_none_or(|display| display.is_empty()) {
        return Err(WindowError::NoDisplay);
    }
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    block_on(instance.request_adapter(&wgpu::RequestAdapterOptions::default()))
        .map_err(|_| WindowError::NoAdapter)?;

    // A process gets one event loop, so the only way to test the display is to let Bevy try it.
    let report = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let added = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(plugins)));
    panic::set_hook(report);
    added.map_err(|payload| explain(payload.into()))
}

fn explain(Panic(cause): Panic) -> WindowError {
    if cause.starts_with("Failed to build event loop") {
        WindowError::NoDisplay
    } else {
        WindowError::Stopped(cause)
    }
}

pub fn run(mut app: App) -> Result<(), WindowError> {
    let cause = app.world_mut().get_resource_or_init::<Cause>().clone();
    match panic::catch_unwind(AssertUnwindSafe(|| app.run()))
        .map_err(|payload| explain(payload.into()))?
    {
        AppExit::Success => Ok(()),
        AppExit::Error(code) => {
            Err(WindowError::Stopped(cause.0.get().cloned().unwrap_or(format!("status {code}"))))
        }
    }
}

/// Ends the app with an error.
pub fn stop(world: &mut World, cause: String) {
    world.get_resource_or_init::<Cause>().0.get_or_init(|| cause);
    world.write_message(AppExit::error());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_failed_event_loop_is_called_a_missing_display() {
        assert_eq!(
            explain(Panic("Failed to build event loop: Os(..)".into())),
            WindowError::NoDisplay
        );
        assert_eq!(
            explain(Panic("libxkbcommon is missing".into())),
            WindowError::Stopped("libxkbcommon is missing".into())
        );
    }

    #[test]
    fn an_app_that_stops_or_panics_gives_its_cause() {
        let ending = |system: fn(&mut World)| {
            let mut app = App::new();
            app.add_systems(Update, system);
            run(app)
        };
        assert_eq!(ending(|_| {}), Ok(()));
        assert_eq!(
            ending(|world| stop(world, "device lost".into())),
            Err(WindowError::Stopped("device lost".into()))
        );
        assert_eq!(ending(|_| panic!("a bug")), Err(WindowError::Stopped("a bug".into())));
    }
}
