//! The Export menu, and the progress of an export.

use std::sync::Arc;

use bevy_egui::egui::{DragValue, Popup, PopupCloseBehavior, Ui};

use super::{
    focus,
    screen::Screen,
    widgets::{choices, icon, named_button, note, wide},
};
use crate::{
    app::{exporting::ExportCommand, states::Mode},
    board::theme,
    export::{Content, Look, Picture, Subject},
    text::{self, t},
};

/// In thirds of the layout's own size.
const SIZES: [u16; 3] = [2, 3, 6];
const PACES: [f64; 4] = [0.5, 1.0, 2.0, 4.0];

pub fn show(ui: &mut Ui, screen: &mut Screen, is_roomy: bool) {
    if let Some(done) = screen.app.exporting.progress() {
        let button =
            ui.button(format!("{:.0}% ✗", done * 100.0)).on_hover_text(t!("cancel-export"));
        screen.send_if(button.clicked(), ExportCommand::Cancel);
    } else if screen.app.track().is_some() {
        let menu = Popup::menu(&named_button(ui, icon::EXPORT, t!("export"), is_roomy))
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        if menu.show(|ui| form(ui, screen)).is_none() {
            screen.forms.export.steps = None;
        }
    }
}

fn form(ui: &mut Ui, screen: &mut Screen) {
    let (app, form) = (screen.app, &mut screen.forms.export);
    let content = match (app.mode(), app.lesson().shown(), app.open_case().replay()) {
        (Mode::Learn, Some(walkthrough), _) => Content::Lesson(walkthrough.clone()),
        (Mode::Replay, _, Some(replay)) => {
            Content::Replay(replay.clone(), app.replays.axes(replay))
        }
        _ => return,
    };
    ui.set_style(ui.ctx().global_style());
    ui.set_width(300.0);
    let sizes = SIZES.map(|thirds| content.layout().map(|side| side * thirds / 3));
    let names = sizes.map(|[width, height]| format!("{width}×{height}"));
    form.size = choices(ui, &names, Some(form.size)).unwrap_or(form.size);
    ui.horizontal(|ui| {
        ui.checkbox(&mut form.is_light, t!("export-light"));
        if app.mode() == Mode::Replay {
            ui.checkbox(&mut form.counters, t!("export-counters"));
        }
    });
    let still = wide(ui, t!("export-png"), false);
    focus::hold_in_menu(ui, &still);
    let still = still.clicked().then(|| (Subject::Png(app.playback().step()), "step.png"));
    ui.separator();
    // The last step's number can be the very answer that teaching hides.
    let last = if app.hides_ending() { app.playback().step() } else { content.track().length() };
    let [from, to] = form.steps.get_or_insert([0, last]);
    ui.horizontal(|ui| {
        ui.label(t!("export-steps"));
        ui.add(DragValue::new(from).range(0..=*to));
        ui.label("–");
        ui.add(DragValue::new(to).range(*from..=last.max(*from)));
    });
    ui.horizontal(|ui| {
        ui.label(t!("export-pace"));
        form.pace =
            choices(ui, &PACES.map(|it| format!("{it}×")), Some(form.pace)).unwrap_or(form.pace);
    });
    let moving = wide(ui, t!("export-gif"), false).clicked().then_some((
        Subject::Gif(*from..=*to),
        if app.mode() == Mode::Learn { "lesson.gif" } else { "replay.gif" },
    ));
    if app.mode() == Mode::Replay {
        note(ui, t!("export-note"), theme::MUTED);
    }
    if let Some((subject, name)) = still.or(moving) {
        let look = Look {
            size: sizes[form.size],
            pace: PACES[form.pace],
            is_light: form.is_light,
            counters: form.counters,
            calm: app.profile.calm,
        };
        let picture = Picture { content, subject, look, language: text::language() };
        screen.forms.files.export(Arc::new(picture), name);
        ui.close();
    }
}
