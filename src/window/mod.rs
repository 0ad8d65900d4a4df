//! Puts the plugins together as a Bevy app in a window, with the workarounds that its crates need.

#[cfg(all(feature = "sound", target_os = "linux"))]
mod alsa;
mod bevy_egui_fixes;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod glibc;
mod preflight;
mod size;
mod sleep;

use bevy::{
    app::PluginGroupBuilder,
    log::{Level, LogPlugin},
    prelude::*,
    render::{
        RenderPlugin,
        error_handler::{RenderErrorHandler, RenderErrorPolicy},
    },
    window::{WindowCloseRequested, WindowCreated},
    winit::WINIT_WINDOWS,
};
use bevy_egui::{EguiContext, EguiGlobalSettings, EguiPlugin};

use crate::{
    app::{self, ProfileStore, faults, frame::Frame, profile::Profile, quitting::Quit},
    board::{self, theme},
    platform::settings::Settings,
    text::{self, Language},
    ui::{self, Egui},
};
pub use preflight::WindowError;

/// Runs until the window is closed. `language` overrides the saved one for this run.
pub fn open(
    language: Option<Language>,
    first: impl FnOnce(&mut Commands),
) -> Result<(), WindowError> {
    let mut app = app(Settings::of_user())?;
    language.or(app.world().resource::<Profile>().language).into_iter().for_each(text::speak);
    first(&mut app.world_mut().commands());
    app.world_mut().flush();
    preflight::run(app)
}

/// Keeps progress and settings, if it is given a place for them.
pub fn app(settings: Option<Settings>) -> Result<App, WindowError> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    glibc::return_large_blocks();
    #[cfg(all(feature = "sound", target_os = "linux"))]
    alsa::hush();
    let mut app = App::new();
    faults::report_to_user(&mut app);
    settings.into_iter().for_each(|settings| _ = app.insert_resource(ProfileStore::new(settings)));
    preflight::add_plugins(&mut app, engine())?;
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None })
        .add_plugins((app::plugin, board::plugin, board::renderer::plugin, ui::plugin))
        .add_plugins((bevy_egui_fixes::plugin, size::plugin, sleep::plugin))
        .insert_resource(RenderErrorHandler(|error, world, _| {
            preflight::stop(world, format!("{:?} {}", error.ty, error.description));
            RenderErrorPolicy::StopRendering
        }))
        .add_systems(
            Update,
            (
                ask_to_quit.run_if(on_message::<WindowCloseRequested>),
                set_icon.run_if(on_message::<WindowCreated>),
            )
                .in_set(Frame::Keys),
        );
    #[cfg(any(feature = "sound", not(target_os = "linux")))]
    app.add_plugins(crate::sound::plugin);
    spawn_camera(app.world_mut());
    Ok(app)
}

fn engine() -> PluginGroupBuilder {
    let window = Window {
        title: "Kraj".into(),
        name: Some("kraj".into()),
        resize_constraints: size::LEAST,
        ..default()
    };
    DefaultPlugins
        // Closing goes through `Quit`, which asks about unsaved work.
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        // A sleeping window would not wait for a shader that is still compiling.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off".into(), ..default() })
        // It only sets a flag, which a sleeping window never reads.
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
}

/// One camera draws the board and then egui over it. Its context is not bevy_egui's primary one,
/// whose pass comes after `Update`: the panels must be laid out before the board is.
fn spawn_camera(world: &mut World) {
    world.resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    let mut context = EguiContext::default();
    theme::apply(context.get_mut());
    world.insert_resource(Egui(context.get_mut().clone()));
    world.spawn((board::renderer::camera(), context));
}

fn ask_to_quit(mut commands: Commands) {
    commands.trigger(Quit);
}

/// Exclusive, because winit's windows live on the main thread.
fn set_icon(_: &mut World) {
    const SIZE: u32 = 96;
    let icon = winit::window::Icon::from_rgba(board::atlas::icon(SIZE as usize), SIZE, SIZE).ok();
    WINIT_WINDOWS
        .with_borrow(|all| all.windows.values().for_each(|it| it.set_window_icon(icon.clone())));
}
