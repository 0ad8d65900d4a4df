//! Kraj in a window, with a file for each workaround that this needs.

#[cfg(all(feature = "sound", target_os = "linux"))]
mod alsa;
mod bloom;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod glibc;
mod preflight;
mod size;
#[cfg(windows)]
pub mod windows_console;

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
    window::{WindowCloseRequested, WindowCreated},
    winit::WINIT_WINDOWS,
};

use super::parts;
use crate::{
    board,
    platform::storage::Storage,
    shell::{profile::Profile, quitting::Quit, store::restoring},
    stage::frame::Incoming,
    text::{self, Language},
};

pub use preflight::WindowError;

/// Runs until the window is closed. `language` overrides the saved one for this run.
pub fn open(
    language: Option<Language>,
    first: impl FnOnce(&mut Commands),
) -> Result<(), WindowError> {
    let mut app = app(Storage::of_user())?;
    app.world().resource::<Profile>().use_language();
    if let Some(language) = language {
        text::set_language(language);
    }
    restoring::resume(app.world_mut(), None);
    first(&mut app.world_mut().commands());
    app.world_mut().flush();
    preflight::run(app)
}

/// Builds the app. It keeps progress and settings if it is given a place for them.
pub fn app(storage: Option<Storage>) -> Result<App, WindowError> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    glibc::return_large_blocks();
    #[cfg(all(feature = "sound", target_os = "linux"))]
    alsa::hush();
    let mut app = parts::empty_app(storage);
    let window = Window {
        title: "Kraj".into(),
        name: Some("kraj".into()),
        resize_constraints: size::LEAST,
        ..default()
    };
    // Bevy's Ctrl+C handler only sets a flag, which a sleeping window never reads.
    preflight::add_plugins(
        &mut app,
        parts::engine(window).disable::<TerminalCtrlCHandlerPlugin>(),
    )?;
    app.add_plugins((parts::plugin, bloom::plugin, size::plugin))
        .insert_resource(RenderErrorHandler(|error, world, _| {
            preflight::stop(world, format!("{:?} {}", error.ty, error.description));
            RenderErrorPolicy::StopRendering
        }))
        .add_systems(
            Incoming::Events,
            (
                ask_to_quit.run_if(on_message::<WindowCloseRequested>),
                set_icon.run_if(on_message::<WindowCreated>),
            ),
        );
    Ok(app)
}

fn ask_to_quit(mut commands: Commands) {
    commands.trigger(Quit);
}

/// Sets the window's icon. The system is exclusive, because winit's windows live on the main
/// thread.
fn set_icon(_: &mut World) {
    const SIZE: u32 = 96;
    let icon = winit::window::Icon::from_rgba(board::atlas::icon(SIZE as usize), SIZE, SIZE).ok();
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}
