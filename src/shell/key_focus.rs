//! Whether the keys belong to the board, or to a text field, a menu or a dialog.

use bevy::prelude::*;
use bevy_egui::egui::Popup;

use super::slots::{Egui, PanelOrder};
use crate::widgets::focus::{self, Bookmark};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeyFocus>()
        .add_systems(Update, (release.in_set(PanelOrder::Begin), update.in_set(PanelOrder::End)));
}

/// The state of the panels when they were last laid out.
#[derive(Resource, Default)]
pub struct KeyFocus {
    /// A menu or a dialog lies over the panels.
    pub is_covered: bool,
    pub in_text_field: bool,
    /// The arrow keys go from item to item.
    pub in_menu: bool,
    /// Some widget has the focus, so Enter presses it and Escape leaves it.
    pub on_widget: bool,
    has_drawn_dialog: bool,
    wants_release: bool,
    bookmark: Bookmark,
}

impl KeyFocus {
    pub fn captures_keys(&self) -> bool {
        self.is_covered || self.in_text_field
    }

    /// Every dialog calls this in each frame in which it is open.
    pub fn note_dialog(&mut self) {
        self.has_drawn_dialog = true;
    }

    /// Takes the focus from whatever widget has it, so that Enter belongs to the board again.
    pub fn return_to_board(&mut self) {
        self.on_widget = false;
        self.wants_release = true;
    }
}

fn release(context: Res<Egui>, mut focus: ResMut<KeyFocus>) {
    if std::mem::take(&mut focus.wants_release) {
        context.memory_mut(|memory| memory.stop_text_input());
    }
}

fn update(context: Res<Egui>, focus: ResMut<KeyFocus>) {
    let focus = focus.into_inner();
    focus::ring(&context);
    let has_menu = Popup::is_any_open(&context);
    focus.is_covered = std::mem::take(&mut focus.has_drawn_dialog) || has_menu;
    focus.bookmark.update(&context, focus.is_covered);
    focus.in_text_field = context.text_edit_focused();
    focus.in_menu = has_menu && !focus.in_text_field;
    focus.on_widget = context.memory(|memory| memory.focused().is_some());
}
