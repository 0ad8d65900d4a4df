//! What Kraj is doing: the states, and a plugin for each activity.
//!
//! Each plugin owns a resource, and changes it when it observes one of its commands. Panels and
//! keys only read the resources and trigger the commands.

pub mod arduino_game;
pub mod clipboard;
pub mod compressed_axes;
pub mod drawing;
pub mod exporting;
pub mod faults;
pub mod frame;
pub mod game;
mod game_caption;
pub mod judging;
pub mod learning;
pub mod levels;
pub mod loaded;
pub mod loading;
pub mod notices;
pub mod open_case;
pub mod overview;
pub mod pace;
pub mod picture;
pub mod playback;
pub mod profile;
mod profile_store;
pub mod questions;
pub mod quitting;
pub mod replay;
pub mod reruns;
pub mod round;
pub mod saving;
pub mod scene;
pub mod sharing;
pub mod snake_game;
pub mod sources;
pub mod states;
pub mod stored_source;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
pub mod title;
pub mod visiting;
pub mod walkthrough;
pub mod work;
pub mod work_store;

use bevy::prelude::App;

pub use profile_store::ProfileStore;

/// A [`ProfileStore`] must be there first, if anything is to be kept.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        (frame::plugin, states::plugin, scene::plugin),
        (notices::plugin, faults::plugin, questions::plugin),
        (profile::plugin, profile_store::plugin, work::plugin),
        (loading::plugin, replay::plugin, learning::plugin, title::plugin),
        (arduino_game::plugin, levels::plugin, snake_game::plugin, drawing::plugin),
        (sources::plugin, judging::plugin, reruns::plugin),
        (sharing::plugin, visiting::plugin),
        (exporting::plugin, saving::plugin, clipboard::plugin, quitting::plugin),
    ));
}
