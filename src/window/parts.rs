//! The plugins that a window and a page have in common.

use bevy::{
    app::PluginGroupBuilder,
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
};
use bevy_egui::{EguiContext, EguiGlobalSettings, EguiPlugin};

use super::{bevy_egui_fixes, sleep};
use crate::{
    board::{self, theme},
    lesson_view, modes,
    platform::storage::Storage,
    shell::{self, faults, slots::Egui, store::writing::Writer},
    stage,
};

/// An app with no plugins yet. It keeps progress and settings if it is given a place for them.
pub fn empty_app(storage: Option<Storage>) -> App {
    let mut app = App::new();
    faults::report_to_user(&mut app);
    if let Some(storage) = storage {
        app.insert_resource(Writer::new(storage));
    }
    app
}

pub fn engine(window: Window) -> PluginGroupBuilder {
    DefaultPlugins
        // Closing goes through `Quit`, which waits for the store.
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        // A sleeping window would not wait for a shader that is still compiling.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off".into(), ..default() })
}

/// Adds Kraj's own plugins. This must come after the engine's plugins.
pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None })
        .add_plugins((
            stage::plugin,
            board::plugin,
            lesson_view::plugin,
            board::renderer::plugin,
            shell::plugin,
            modes::plugin,
        ))
        .add_plugins((bevy_egui_fixes::plugin, sleep::plugin));
    #[cfg(any(feature = "sound", not(target_os = "linux")))]
    app.add_plugins(crate::sound::plugin);
    spawn_camera(app.world_mut());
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
