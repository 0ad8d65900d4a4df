//! Keeps the window within what the screen and the adapter allow, and the text within the window.

use bevy::{
    prelude::*,
    render::renderer::RenderDevice,
    window::{Monitor, PrimaryMonitor, PrimaryWindow, WindowCreated, WindowResizeConstraints},
};

use crate::{
    shell::{profile::Profile, slots::Egui},
    stage::frame::Incoming,
    widgets::frames::{LEAST_SIZE, largest_zoom},
};

pub const LEAST: WindowResizeConstraints = WindowResizeConstraints {
    min_width: LEAST_SIZE.x,
    min_height: LEAST_SIZE.y,
    max_width: f32::INFINITY,
    max_height: f32::INFINITY,
};

/// The share of the screen that a new window may take. The rest is for its frame and a task bar.
const SHARE: Vec2 = Vec2::new(0.94, 0.86);

pub(super) fn plugin(app: &mut App) {
    let systems = (fit_screen.run_if(on_message::<WindowCreated>), fit_adapter, scale_text);
    app.add_systems(Incoming::Events, systems.chain());
}

fn fit_screen(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
) {
    let primary = monitors.iter().find(|&(_, is_primary)| is_primary);
    let Some((monitor, _)) = primary.or(monitors.iter().next()) else { return };
    let screen = monitor.physical_size();
    if screen.min_element() > 0 {
        shrink_to(&mut window, (screen.as_vec2() * SHARE).as_uvec2());
    }
}

/// Shrinks the window to the adapter's largest texture, because a larger one is a fatal error.
fn fit_adapter(mut window: Single<&mut Window, With<PrimaryWindow>>, device: Res<RenderDevice>) {
    shrink_to(&mut window, UVec2::splat(device.limits().max_texture_dimension_2d));
}

fn shrink_to(window: &mut Mut<Window>, most: UVec2) {
    let size = window.physical_size().min(most);
    if size != window.physical_size() {
        window.resolution.set_physical_resolution(size.x, size.y);
    }
}

fn scale_text(
    context: Res<Egui>,
    profile: Res<Profile>,
    window: Single<&Window, With<PrimaryWindow>>,
) {
    let zoom =
        (profile.text_percent as f32 / 100.0).min(largest_zoom(window.size(), false)).max(0.5);
    if zoom != context.zoom_factor() {
        context.set_zoom_factor(zoom);
    }
}
