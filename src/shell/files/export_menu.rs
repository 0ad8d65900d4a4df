//! The Export menu in the top bar, and the progress of an export.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{DragValue, Popup, PopupCloseBehavior, Ui};

use super::{
    commands::FileCommand,
    exporting::{ExportCommand, Exporting},
};
use crate::{
    board::{icons::icon, theme},
    export::{Content, Look, PictureFile, Subject},
    shell::profile::Profile,
    text::{self, t},
    widgets::{
        access,
        actions::Actions,
        buttons::{choices, named_button, wide_button},
        focus,
        labels::note,
    },
};

/// The sizes to choose from, in thirds of the picture's usual size.
const SIZES: [u16; 3] = [2, 3, 6];
const PACES: [f64; 4] = [0.5, 1.0, 2.0, 4.0];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ExportForm>();
}

/// What the mode in front can export. The menu is shown only while this holds something.
#[derive(Component, Clone, Default)]
pub struct Exportable(pub Option<ExportSource>);

#[derive(Clone)]
pub struct ExportSource {
    pub content: Content,
    /// The step that a still picture shows.
    pub step: u64,
    /// The last step that a GIF may show.
    pub last_step: u64,
}

#[derive(Resource)]
struct ExportForm {
    size: usize,
    pace: usize,
    is_light: bool,
    counters: bool,
    /// A GIF's first and last step. This is `None` while the menu is closed.
    steps: Option<[u64; 2]>,
}

impl Default for ExportForm {
    fn default() -> Self {
        Self { size: 1, pace: 1, is_light: false, counters: true, steps: None }
    }
}

#[derive(SystemParam)]
pub struct ExportMenu<'w, 's> {
    form: ResMut<'w, ExportForm>,
    exportable: Query<'w, 's, &'static Exportable>,
    exporting: Res<'w, Exporting>,
    profile: Res<'w, Profile>,
}

impl ExportMenu<'_, '_> {
    pub fn show(&mut self, ui: &mut Ui, actions: &mut Actions, is_roomy: bool) {
        if let Some(done) = self.exporting.progress() {
            let button = ui.button(format!("{:.0}% ✗", done * 100.0));
            actions.on_click(button.on_hover_text(t!("cancel-export")), ExportCommand::Cancel);
        } else if let Ok(Exportable(Some(source))) = self.exportable.single() {
            let menu = Popup::menu(&named_button(ui, icon::EXPORT, t!("export"), is_roomy))
                .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
            if menu.show(|ui| self.form.show(ui, actions, source, self.profile.calm)).is_none() {
                self.form.steps = None;
            }
        }
    }
}

impl ExportForm {
    fn show(&mut self, ui: &mut Ui, actions: &mut Actions, source: &ExportSource, calm: bool) {
        let is_replay = matches!(source.content, Content::Replay(..));
        ui.set_style(ui.ctx().global_style());
        ui.set_width(300.0);
        let sizes = SIZES.map(|thirds| source.content.layout().map(|side| side * thirds / 3));
        let names = sizes.map(|[width, height]| format!("{width}×{height}"));
        self.size = choices(ui, &names, Some(self.size)).unwrap_or(self.size);
        ui.horizontal(|ui| {
            ui.checkbox(&mut self.is_light, t!("export-light"));
            if is_replay {
                ui.checkbox(&mut self.counters, t!("export-counters"));
            }
        });
        let still = wide_button(ui, t!("export-png"), false);
        focus::hold_in_menu(ui, &still);
        ui.separator();
        let [from, to] = self.steps.get_or_insert([0, source.last_step]);
        ui.horizontal(|ui| {
            ui.label(t!("export-steps"));
            access::name(&ui.add(DragValue::new(from).range(0..=*to)), &t!("export-first-step"));
            ui.label("–");
            let last = ui.add(DragValue::new(to).range(*from..=source.last_step.max(*from)));
            access::name(&last, &t!("export-last-step"));
        });
        ui.horizontal(|ui| {
            ui.label(t!("export-pace"));
            let paces = PACES.map(|pace| format!("{pace}×"));
            self.pace = choices(ui, &paces, Some(self.pace)).unwrap_or(self.pace);
        });
        let moving = wide_button(ui, t!("export-gif"), false);
        if is_replay {
            note(ui, t!("export-note"), theme::MUTED);
        }

        let (subject, name) = if still.clicked() {
            (Subject::Png(source.step), "step.png")
        } else if moving.clicked() {
            (Subject::Gif(*from..=*to), if is_replay { "replay.gif" } else { "lesson.gif" })
        } else {
            return;
        };
        let look = Look {
            size: sizes[self.size],
            pace: PACES[self.pace],
            is_light: self.is_light,
            counters: self.counters,
            calm,
        };
        let picture = PictureFile {
            content: source.content.clone(),
            subject,
            look,
            language: text::language(),
        };
        actions.send(FileCommand::Export(Arc::new(picture), name));
        ui.close();
    }
}
