//! Files: choosing one, opening it, saving a case, and exporting a picture.

pub mod commands;
pub mod export_menu;
pub mod exporting;
pub mod saving;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((commands::plugin, saving::plugin, exporting::plugin, export_menu::plugin));
}
