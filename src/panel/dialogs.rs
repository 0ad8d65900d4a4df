//! What floats over the panels: the file dialog, questions, notices and help.

use std::path::PathBuf;

use bevy_egui::egui::{
    Align2, Area, Context, Frame, Id, Key, Label, Modal, Order, RichText, Stroke, Vec2, vec2,
};
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels};

use super::{
    Screen, help,
    widgets::{sentence, wide},
};
use crate::{
    text::{self, t},
    view::theme,
    workbench::{Command, Question},
};

#[derive(Clone, Copy)]
enum Errand {
    Open,
    SaveCase,
    Export,
}

#[derive(Default)]
pub struct Files {
    /// Made on first use, because it looks at every disk.
    dialog: Option<FileDialog>,
    errand: Option<Errand>,
    /// The field for a file's name, which has the focus when a save dialog opens.
    name_field: Option<Id>,
}

impl Files {
    pub fn is_open(&self) -> bool {
        self.errand.is_some()
    }

    pub fn open(&mut self) {
        self.begin(Errand::Open, "").pick_file();
    }

    fn save_case(&mut self) {
        let dialog = self.begin(Errand::SaveCase, "case.in");
        dialog.labels_mut().overwrite_file_modal_text = t!("ask-overwrite-pair");
        dialog.save_file();
    }

    pub fn export(&mut self, name: &str) {
        self.begin(Errand::Export, name).save_file();
    }

    fn begin(&mut self, errand: Errand, name: &str) -> &mut FileDialog {
        (self.errand, self.name_field) = (Some(errand), None);
        let dialog = self.dialog.get_or_insert_with(|| {
            FileDialog::new().anchor(Align2::CENTER_CENTER, Vec2::ZERO).default_size([700.0, 440.0])
        });
        dialog.config_mut().default_file_name = name.into();
        *dialog.labels_mut() = labels();
        dialog
    }

    fn update(&mut self, context: &Context) -> Option<(Errand, PathBuf)> {
        let (dialog, errand) = (self.dialog.as_mut()?, self.errand?);
        let picked =
            dialog.update(context).picked().is_some().then(|| dialog.take_picked()).flatten();
        if !matches!(errand, Errand::Open) {
            self.name_field = self.name_field.or(context.memory(|memory| memory.focused()));
        }
        // The dialog takes Escape in that field only as leaving the field.
        let escaped = context.input(|it| it.key_pressed(Key::Escape))
            && self
                .name_field
                .is_some_and(|id| context.memory(|memory| memory.had_focus_last_frame(id)));
        if escaped || *dialog.state() != DialogState::Open {
            self.errand = None;
        }
        Some((errand, picked?))
    }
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

pub fn show(context: &Context, screen: &mut Screen) {
    if std::mem::take(&mut screen.forms.wants_save) {
        match screen.bench.why_not_save() {
            Some(reason) => screen.send(Command::Warn(reason)),
            None => screen.forms.files.save_case(),
        }
    }
    match screen.forms.files.update(context) {
        Some((Errand::Open, path)) => screen.send(Command::open_file(path)),
        Some((Errand::SaveCase, path)) => screen.send(Command::Save(path)),
        Some((Errand::Export, path)) => screen.forms.exporter.start(path),
        None => {}
    }
    let dropped =
        context.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
    screen.commands.extend(dropped.map(Command::open_file));
    if screen.forms.help {
        help::show(context, screen);
    }
    question(context, screen);
    notice(context, screen);
}

fn question(context: &Context, screen: &mut Screen) {
    let Some(question) = &screen.bench.question else { return };
    let (words, yes) = match question {
        Question::ReplaceTyped(..) => (t!("ask-replace"), t!("discard")),
        Question::Abandon(_) => (t!("ask-abandon"), t!("discard")),
        Question::Overwrite { taken, .. } => {
            (t!("ask-overwrite", name = text::file_name(taken)), t!("dialog-overwrite"))
        }
        Question::Quit => (t!("ask-quit"), t!("quit")),
    };
    let modal = Modal::new(Id::new("question")).frame(Frame::window(&context.global_style())).show(
        context,
        |ui| {
            ui.set_width(340.0);
            ui.label(RichText::new(words).size(14.5));
            ui.add_space(6.0);
            ui.columns_const(|[left, right]| {
                let (no, yes) = (wide(left, t!("dialog-cancel"), false), wide(right, yes, false));
                if !yes.has_focus() && !no.has_focus() {
                    no.request_focus();
                }
                screen.send_if(no.clicked() || yes.clicked(), Command::Answer(yes.clicked()));
            });
        },
    );
    screen.send_if(modal.should_close(), Command::Answer(false));
}

fn notice(context: &Context, screen: &mut Screen) {
    let Some(notice) = &screen.bench.notice else { return };
    let colour = if notice.fades_in.is_some() { theme::SNAKE } else { theme::BLAST };
    let frame = Frame::new()
        .fill(theme::CARD)
        .stroke(Stroke::new(1.0, colour))
        .corner_radius(8)
        .inner_margin(10);
    let area = Area::new(Id::new(("notice", &notice.words))).order(Order::Foreground);
    area.anchor(Align2::CENTER_TOP, vec2(0.0, 60.0)).show(context, |ui| {
        frame.show(ui, |ui| {
            ui.set_max_width(440.0);
            ui.add(Label::new(sentence(&notice.words)).wrap());
            screen.send_if(
                notice.fades_in.is_none() && ui.button(t!("dismiss")).clicked(),
                Command::DismissNotice,
            );
        });
    });
}
