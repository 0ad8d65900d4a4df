//! Bloom, which only the desktop has: some phones' browsers draw it wrong, and a page cannot tell which.

use bevy::{
    camera::Hdr,
    post_process::bloom::{Bloom, BloomCompositeMode, BloomPrefilter},
    prelude::*,
    render::renderer::RenderAdapter,
};

use crate::{shell::profile::Profile, stage::frame::Frame};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, switch.run_if(resource_changed::<Profile>).in_set(Frame::Present));
}

/// Switches bloom on or off. Only light that adds up past white blooms, so words stay sharp. A
/// software renderer gets no bloom, because it would cost too much.
fn switch(
    mut commands: Commands,
    camera: Single<Entity, With<Camera2d>>,
    adapter: Res<RenderAdapter>,
    profile: Res<Profile>,
) {
    // Asking for a texture that the adapter cannot draw into would be fatal.
    let is_able = adapter.features().contains(wgpu::Features::RG11B10UFLOAT_RENDERABLE);
    if profile.calm || !is_able || adapter.get_info().device_type == wgpu::DeviceType::Cpu {
        commands.entity(*camera).remove::<(Bloom, Hdr)>();
    } else {
        commands.entity(*camera).insert(Bloom {
            intensity: 0.3,
            prefilter: BloomPrefilter { threshold: 1.0, threshold_softness: 0.1 },
            composite_mode: BloomCompositeMode::Additive,
            ..Bloom::NATURAL
        });
    }
}
