//! The Export menu, and the progress of an export.

use std::sync::Arc;

use bevy_egui::egui::{DragValue, Popup, PopupCloseBehavior, Ui};

use super::{
    focus,
    screen::Screen,
    widgets::{choices, note, wide},
};
use crate::{
    app::{exporting::ExportCommand, states::Mode},
    board::theme,
    export::{Picture, Subject},
    text::{self, t},
};

const SIZES: [[u16; 2]; 3] = [[480, 360], [720, 540], [1440, 1080]];

pub fn show(ui: &mut Ui, screen: &mut Screen) {
    if let Some(done) = screen.app.exporting.progress() {
        let button =
            ui.button(format!("{:.0}% ✗", done * 100.0)).on_hover_text(t!("cancel-export"));
        screen.send_if(button.clicked(), ExportCommand::Cancel);
    } else if screen.app.mode() == Mode::Replay && screen.app.open_case().replay().is_some() {
        let menu = Popup::menu(&ui.button(t!("export")))
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        if menu.show(|ui| form(ui, screen)).is_none() {
            screen.forms.export.steps = None;
        }
    }
}

fn form(ui: &mut Ui, screen: &mut Screen) {
    let (app, form) = (screen.app, &mut screen.forms.export);
    let Some(replay) = app.open_case().replay() else { return };
    ui.set_style(ui.ctx().global_style());
    ui.set_width(300.0);
    let sizes = SIZES.map(|[width, height]| format!("{width}×{height}"));
    form.size = choices(ui, &sizes, Some(form.size)).unwrap_or(form.size);
    let still = wide(ui, t!("export-png"), false);
    focus::hold_in_menu(ui, &still);
    let still = still.clicked().then(|| (Subject::Png(app.playback().step()), "step.png"));
    ui.separator();
    // The last step's number can be the very answer that teaching hides.
    let last = if app.replays.teaching { app.playback().step() } else { replay.timeline.length };
    let [from, to] = form.steps.get_or_insert([0, last]);
    ui.horizontal(|ui| {
        ui.label(t!("export-steps"));
        ui.add(DragValue::new(from).range(0..=*to));
        ui.label("–");
        ui.add(DragValue::new(to).range(*from..=last.max(*from)));
    });
    let moving = wide(ui, t!("export-gif"), false)
        .clicked()
        .then_some((Subject::Gif(*from..=*to), "replay.gif"));
    note(ui, t!("export-note"), theme::MUTED);
    if let Some((subject, name)) = still.or(moving) {
        let (size, axes, calm) = (SIZES[form.size], app.replays.axes(replay), app.profile.calm);
        let picture = Picture {
            replay: replay.clone(),
            subject,
            size,
            axes,
            calm,
            language: text::language(),
        };
        screen.forms.files.export(Arc::new(picture), name);
        ui.close();
    }
}
