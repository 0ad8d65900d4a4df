//! FileChooser: choosing one, opening it, saving a case, and exporting a picture.

#[cfg_attr(not(target_family = "wasm"), path = "desktop_chooser.rs")]
#[cfg_attr(target_family = "wasm", path = "page_chooser.rs")]
mod chooser;
pub mod commands;
pub mod export_menu;
pub mod exporting;
mod file_purpose;
pub mod saving;

use bevy::prelude::*;

pub use chooser::FileChooser;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((commands::plugin, saving::plugin, exporting::plugin, export_menu::plugin));
}
