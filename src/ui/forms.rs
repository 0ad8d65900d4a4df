//! What only the panels need to remember.

use bevy::prelude::Resource;
use bevy_egui::egui::Rect;

#[cfg(not(target_family = "wasm"))]
use super::file_dialog::Files;
#[cfg(target_family = "wasm")]
use super::file_picker::Files;
use super::{case_picture::CasePictures, focus::Bookmark, touch::Touch};
use crate::{
    app::states::Activity,
    case::{arduino::Move, geometry::Point},
    generate::Size,
};

#[derive(Resource, Default)]
pub struct Forms {
    pub(super) files: Files,
    pub(super) generator: Generator,
    pub(super) export: ExportForm,
    pub(super) go_to: GoTo,
    pub(super) camera: CameraKeys,
    pub(super) help: bool,
    pub(super) statement: bool,
    pub(super) pictures: CasePictures,
    /// In a game: the input and the Live and Solver cards.
    pub(super) comparison: bool,
    pub(super) wants_save: bool,
    /// The move that is held with Shift, or has had its first tap.
    pub(super) previewed_key: Option<Move>,
    /// A pointer that has rested since the last key previews nothing.
    pub(super) pointer_moved: bool,
    pub(super) touch: Touch,
    /// On a phone: the one that is open, of an activity's sheets.
    pub(super) sheet: Option<(Activity, usize)>,
    /// Where a page is to lay its own editor.
    pub source_area: Option<Rect>,
    pub(super) bookmark: Bookmark,
    /// Keys belong to a text field, a menu or a dialog, and not to the board.
    pub captures_keys: bool,
    pub in_text_field: bool,
    /// Arrows go from item to item.
    pub in_menu: bool,
    /// Enter presses the focused widget, and Escape leaves it.
    pub(super) has_focus: bool,
    pub(super) drops_focus: bool,
}

pub struct Generator {
    pub size: Size,
    pub seed: u32,
}

impl Default for Generator {
    fn default() -> Self {
        Self { size: Size::Small, seed: 1 }
    }
}

pub struct ExportForm {
    pub size: usize,
    pub pace: usize,
    pub is_light: bool,
    pub counters: bool,
    /// A GIF's steps; `None` is all of them.
    pub steps: Option<[u64; 2]>,
}

impl Default for ExportForm {
    fn default() -> Self {
        Self { size: 1, pace: 1, is_light: false, counters: true, steps: None }
    }
}

/// The field that takes a step's number.
#[derive(Default)]
pub struct GoTo {
    /// `None` while it only shows the current step.
    pub typed: Option<String>,
    pub wants_focus: bool,
}

/// The presses since the last frame.
#[derive(Default)]
pub struct CameraKeys {
    pub pans: Point,
    pub zooms: i32,
}
