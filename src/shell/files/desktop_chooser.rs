//! The dialog for opening and saving files, with what egui-file-dialog 0.15 needs to be used by keys.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Context, Id, Key, LayerId, Order, Vec2};
use egui_file_dialog::{DialogState, FileDialog, FileDialogKeyBindings, FileDialogLabels};

use super::file_purpose::FilePurpose;
use crate::{board::theme, case::Case, export::Export, text::t};

const ID: &str = "files";

#[derive(Resource, Default)]
pub struct FileChooser {
    /// Made on first use, because it looks at every disk.
    dialog: Option<FileDialog>,
    purpose: Option<FilePurpose>,
    /// It waits a frame, or it would take the Enter that opened it as a yes.
    just_opened: bool,
    /// The field for a file's name, which has the focus when a save dialog opens.
    name_field: Option<Id>,
}

impl FileChooser {
    pub fn is_open(&self) -> bool {
        self.purpose.is_some()
    }

    pub fn open(&mut self) {
        self.begin(FilePurpose::Open).pick_file();
    }

    pub fn save_case(&mut self, case: Case) {
        let dialog = self.begin(FilePurpose::SaveCase(case));
        dialog.labels_mut().overwrite_file_modal_text = t!("ask-overwrite-both");
        save_as(dialog, "case.in");
    }

    pub fn export(&mut self, export: Arc<dyn Export>, name: &str) {
        save_as(self.begin(FilePurpose::Export(export)), name);
    }

    fn begin(&mut self, purpose: FilePurpose) -> &mut FileDialog {
        (self.purpose, self.just_opened, self.name_field) = (Some(purpose), true, None);
        let dialog = self.dialog.get_or_insert_with(|| {
            FileDialog::new()
                .id(Id::new(ID))
                .anchor(Align2::CENTER_CENTER, Vec2::ZERO)
                .default_size([700.0, 440.0])
        });
        *dialog.labels_mut() = labels();
        dialog
    }

    /// Gives the path, in the frame in which it is picked.
    pub fn update(&mut self, context: &Context) -> Option<(FilePurpose, PathBuf)> {
        let (dialog, purpose) = (self.dialog.as_mut()?, self.purpose.as_ref()?);
        if std::mem::take(&mut self.just_opened) {
            context.request_repaint();
            return None;
        }
        // Its question about overwriting, which stands in the name field's place, takes Enter as a yes.
        let asking = self.name_field.is_some_and(|id| context.read_response(id).is_none());
        let (usual, keys) =
            (FileDialogKeyBindings::default(), &mut dialog.config_mut().keybindings);
        *keys = usual.clone();
        if asking {
            keys.submit.clear();
            let on_button = context
                .memory(|memory| memory.focused())
                .is_some_and(|id| Some(id) != self.name_field);
            if !on_button {
                keys.cancel.extend(usual.submit);
            }
        }
        // It writes the chosen name in the selection's colour, and ours is too dark to read.
        let style = context.global_style();
        context.global_style_mut(|it| {
            it.visuals.selection.bg_fill = theme::tint(theme::SELECTED, theme::PLAYER, 0.45)
        });
        let picked =
            dialog.update(context).picked().is_some().then(|| dialog.take_picked()).flatten();
        context.set_global_style(style);

        // It leaves the panels open to Tab, and takes Escape in the name field as only leaving that.
        let escaped = context.input(|it| it.key_pressed(Key::Escape));
        let escaped = context.memory_mut(|memory| {
            let layer = LayerId::new(Order::Middle, Id::new(ID));
            memory.set_modal_layer(layer);
            if !matches!(purpose, FilePurpose::Open) {
                self.name_field = self.name_field.or(memory.focused());
            }
            escaped && self.name_field.is_some_and(|id| memory.had_focus_last_frame(id))
        });
        let closed = escaped || *dialog.state() != DialogState::Open;
        if !closed {
            return None;
        }
        self.purpose.take().zip(picked)
    }
}

fn save_as(dialog: &mut FileDialog, name: &str) {
    let last = dialog.storage_mut().last_picked_dir.clone();
    let config = dialog.config_mut();
    config.default_file_name = free_name(last.as_ref().unwrap_or(&config.initial_directory), name);
    dialog.save_file();
}

/// `name`, or the same with the first number that makes it new to the folder.
fn free_name(folder: &Path, name: &str) -> String {
    let numbered = (2..).map(|number| name.replacen('.', &format!("-{number}."), 1));
    std::iter::once(name.into())
        .chain(numbered)
        .find(|name| !folder.join(name).exists())
        .unwrap_or_default()
}

fn labels() -> FileDialogLabels {
    let mut labels = FileDialogLabels::default();
    macro_rules! translate {
        ($($field:ident)*) => { $(labels.$field = t!(concat!("dialog-", stringify!($field)));)* };
    }
    translate!(
        title_select_file title_save_file cancel overwrite reload working_directory show_hidden
        show_system_files heading_pinned heading_places heading_devices heading_removable_devices
        home_dir desktop_dir documents_dir downloads_dir audio_dir pictures_dir videos_dir pin_folder
        unpin_folder rename_pinned_folder selected_file file_name open_button save_button
        cancel_button overwrite_file_modal_text err_empty_folder_name err_empty_file_name
        err_directory_exists err_file_exists
    );
    labels
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_name_offered_is_not_taken() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["case.in", "case-2.in", "case-3.in"] {
            assert_eq!(super::free_name(folder.path(), "case.in"), name);
            std::fs::write(folder.path().join(name), "").unwrap();
        }
    }
}
