//! A phone's Back closes whatever lies over the mode: a menu, a dialog or a sheet.

use bevy::prelude::*;
use bevy_egui::egui::Popup;

use super::{
    key_focus::KeyFocus,
    slots::{CloseSheet, Egui},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(close_menu_or_sheet);
}

/// Each dialog observes this too, and closes.
#[derive(Event)]
pub struct GoBack;

fn close_menu_or_sheet(
    _: On<GoBack>,
    mut commands: Commands,
    context: If<Res<Egui>>,
    focus: Res<KeyFocus>,
) {
    if focus.is_covered {
        Popup::close_all(&context);
    } else {
        commands.trigger(CloseSheet);
    }
}
