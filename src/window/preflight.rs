//! Finds out that there is no display or no graphics adapter before Bevy panics over it.

use std::panic::{self, AssertUnwindSafe};

use bevy::{app::PluginGroupBuilder, prelude::App, tasks::block_on};

#[derive(Debug)]
pub enum Missing {
    Display,
    Adapter,
}

pub fn add_plugins(app: &mut App, plugins: PluginGroupBuilder) -> Result<(), Missing> {
    let uses_x11 = cfg!(all(unix, not(target_os = "macos")));
    if uses_x11 && std::env::var_os("DISPLAY").is_none_or(|display| display.is_empty()) {
        return Err(Missing::Display);
    }
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    block_on(instance.request_adapter(&wgpu::RequestAdapterOptions::default()))
        .map_err(|_| Missing::Adapter)?;

    // A process gets one event loop, so the only way to test the display is to let Bevy try it.
    let report = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let added = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(plugins);
    }));
    panic::set_hook(report);
    added.map_err(|_| Missing::Display)
}
