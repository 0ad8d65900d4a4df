//! Puts the workbench, the view and the panels together as a Bevy app.

mod bevy_egui_fixes;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod glibc;
mod language;
mod preflight;

use std::{path::Path, time::Duration};

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    ecs::error,
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::{
        PrimaryWindow, RequestRedraw, WindowCloseRequested, WindowCreated, WindowResizeConstraints,
        WindowResized,
    },
    winit::{EventLoopProxyWrapper, UpdateMode, WINIT_WINDOWS, WinitSettings, WinitUserEvent},
};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass};

use crate::{
    panel,
    text::Language,
    view::{self, theme},
    workbench::{Command, Workbench, job, shot},
};
pub use preflight::Missing;

/// The narrowest that the panels can be laid out, in points.
const LEAST_WIDTH: f32 = 780.0;

/// Runs until the window is closed. `language` overrides the saved one for this run.
pub fn open(commands: Vec<Command>, language: Option<Language>) -> Result<(), Missing> {
    let folder = dirs::config_dir().map(|config| config.join("kraj"));
    let mut app = app(folder.as_deref())?;
    app.world_mut().resource_mut::<Workbench>().language_for_now = language;
    app.world_mut().write_message_batch(commands);
    app.run();
    Ok(())
}

/// Keeps progress and settings in `folder`, if there is one.
pub fn app(folder: Option<&Path>) -> Result<App, Missing> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    glibc::return_large_blocks();
    let mut app = App::new();
    app.set_error_handler(error::warn);
    preflight::add_plugins(&mut app, engine())?;
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    let [red, green, blue, _] = theme::BACKGROUND.to_array();
    app.add_plugins((
        EguiPlugin { bindless_mode_array_size: None },
        bevy_egui_fixes::plugin,
        language::plugin,
    ))
    .insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
    .insert_resource(ClearColor(Color::srgb_u8(red, green, blue)))
    .insert_resource(Workbench::new(folder))
    .init_resource::<panel::Forms>()
    .add_message::<Command>()
    .add_systems(Startup, (spawn_camera, let_jobs_wake_the_window))
    .add_systems(
        Update,
        (
            style_egui,
            panel::keys::read,
            run_workbench,
            shot::perform,
            name_window,
            set_icon.run_if(on_message::<WindowCreated>),
        )
            .chain(),
    )
    .add_systems(EguiPrimaryContextPass, (panel::show, draw_board).chain());
    view::install(app.world_mut());
    Ok(app)
}

fn engine() -> bevy::app::PluginGroupBuilder {
    let window = Window {
        title: "Kraj".into(),
        name: Some("kraj".into()),
        resize_constraints: WindowResizeConstraints {
            min_width: LEAST_WIDTH,
            min_height: 520.0,
            ..default()
        },
        ..default()
    };
    DefaultPlugins
        // Closing goes through the workbench, which asks about unsaved work.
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

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

fn let_jobs_wake_the_window(proxy: Res<EventLoopProxyWrapper>) {
    let proxy = (**proxy).clone();
    job::wake_with(move || {
        proxy.send_event(WinitUserEvent::WakeUp).ok();
    });
}

fn style_egui(
    mut contexts: EguiContexts,
    bench: Res<Workbench>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut styled: Local<bool>,
) -> Result {
    let context = contexts.ctx_mut()?;
    if !std::mem::replace(&mut *styled, true) {
        theme::apply(context);
        context.set_fonts(theme::fonts(None));
    }
    let zoom =
        (bench.profile.text_percent as f32 / 100.0).min(window.width() / LEAST_WIDTH).max(0.5);
    if zoom != context.zoom_factor() {
        context.set_zoom_factor(zoom);
    }
    Ok(())
}

fn run_workbench(
    mut bench: ResMut<Workbench>,
    mut shot: ResMut<shot::Shot>,
    mut commands: MessageReader<Command>,
    mut close_requests: MessageReader<WindowCloseRequested>,
    mut resizes: MessageReader<WindowResized>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut exit: MessageWriter<AppExit>,
    time: Res<Time<Real>>,
) {
    // Time spent asleep, or stalled, is not time that a game has run.
    let seconds = if bench.is_moving() { time.delta_secs_f64().min(0.25) } else { 0.0 };
    for command in commands.read().cloned().chain(close_requests.read().map(|_| Command::Quit)) {
        bench.apply(command);
    }
    bench.tick(seconds);
    *shot = bench.shot();
    if bench.is_done() {
        exit.write(AppExit::Success);
    }
    // The first frames go by before the renderer is ready, and egui learns a new size a frame late.
    if resizes.read().count() > 0 || bench.is_moving() || time.elapsed_secs() < 1.0 {
        redraw.write(RequestRedraw);
    }
}

fn draw_board(world: &mut World) {
    if world.contains_resource::<view::Canvas>() {
        world.run_schedule(view::Draw);
    }
}

fn name_window(bench: Res<Workbench>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let title = panel::window_title(&bench);
    if window.title != title {
        window.title = title;
    }
}

/// Exclusive, because winit's windows live on the main thread.
fn set_icon(_: &mut World) {
    const SIZE: u32 = 96;
    let icon = winit::window::Icon::from_rgba(view::icon(SIZE as usize), SIZE, SIZE).ok();
    WINIT_WINDOWS
        .with_borrow(|all| all.windows.values().for_each(|it| it.set_window_icon(icon.clone())));
}
