//! What the board shows: loaded cases, their timelines, and the scene. Nothing here knows a mode.

pub mod agreement;
pub mod camera;
pub mod compressed_axes;
pub mod fading;
pub mod frame;
pub mod ghost;

pub mod live_state;
pub mod loaded_case;
pub mod mark_entity;
pub mod marks;
pub mod open_case;
pub mod pace;
pub mod per_problem;
pub mod playback;
pub mod progress;
pub mod replay;
pub mod scene;
pub mod standing;
pub mod track;
pub mod user_program;
pub mod victory;

use bevy::prelude::*;

use user_program::UserPrograms;

/// An export uses this too, on a world of its own.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        frame::plugin,
        scene::plugin,
        victory::plugin,
        camera::plugin,
        progress::plugin,
    ))
    .init_resource::<UserPrograms>();
}
