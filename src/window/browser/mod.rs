//! Kraj on a page, whose scripts are in `web/src`.

mod inbox;
mod mirror;
mod summary;
mod tab;

use std::process::ExitCode;

use bevy::{
    app::PanicHandlerPlugin,
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
    window::PrimaryWindow,
};

use super::parts;
use crate::{
    platform::{page, storage::Storage},
    shell::{profile::Profile, slots::Egui},
    stage::frame::Incoming,
    text,
    widgets::frames::largest_zoom,
};

/// Starts the app, which goes on after this has returned.
pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| page::fail(&panic.to_string())));
    let size = page::canvas_size();
    let window = Window {
        // Bevy's own first size, times a dense screen's pixel ratio, can pass the adapter's limit.
        resolution: (size[0], size[1]).into(),
        title: "Kraj".into(),
        canvas: Some("#board".into()),
        fit_canvas_to_parent: true,
        // A phone's keyboard needs this, and pasting by keys cannot have it.
        prevent_default_event_handling: page::is_touch_screen(),
        ..default()
    };
    text::set_for_touch(page::is_touch_screen());
    let mut app = parts::empty_app(Storage::of_user());
    app.add_plugins(parts::engine(window).disable::<PanicHandlerPlugin>())
        .add_plugins((parts::plugin, inbox::plugin, mirror::plugin, summary::plugin, tab::plugin))
        .insert_resource(RenderErrorHandler(|error, _, _| {
            page::fail(&format!("{:?} {}", error.ty, error.description));
            RenderErrorPolicy::StopRendering
        }))
        .add_systems(Incoming::Events, scale_text)
        .add_systems(Last, (|| page::ready()).run_if(run_once));
    app.world().resource::<Profile>().use_language();
    tab::resume(app.world_mut());
    app.run();
    ExitCode::SUCCESS
}

/// A page can have any size. One that is too small for its layout is drawn smaller.
fn scale_text(
    context: Res<Egui>,
    profile: Res<Profile>,
    window: Single<&Window, With<PrimaryWindow>>,
) {
    let wanted = profile.text_percent as f32 / 100.0 / page::stretch();
    let zoom = wanted.min(largest_zoom(window.size(), true)).max(0.5 / page::stretch());
    if zoom != context.zoom_factor() {
        context.set_zoom_factor(zoom);
    }
}
