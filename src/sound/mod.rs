//! How the live events sound. Every sample is made by code.

mod cues;
mod speaker;
mod synth;

use bevy::prelude::App;

pub fn plugin(app: &mut App) {
    app.add_plugins((cues::plugin, speaker::plugin));
}
