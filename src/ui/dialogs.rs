//! What floats over the panels: the file dialog, questions, notices and help.

use bevy_egui::egui::{
    Align2, Area, Context, Frame, Id, Label, Modal, Order, RichText, Stroke, vec2,
};

use super::{
    errand::Errand,
    help,
    screen::Screen,
    statement,
    widgets::{sentence, wide},
};
use crate::{
    app::{
        exporting::ExportCommand,
        notices::{DismissNotices, Notice},
        questions::{Answer, Question},
        saving::Save,
        sources::OpenFile,
    },
    board::theme,
    text::t,
};

/// The latest that are shown at once.
const MAX_NOTICES: usize = 8;

pub fn show(context: &Context, screen: &mut Screen) {
    if std::mem::take(&mut screen.forms.wants_save) {
        match screen.app.case_to_save() {
            Ok(case) => screen.forms.files.save_case(case.clone()),
            Err(reason) => screen.send(Notice::bad(reason)),
        }
    }
    match screen.forms.files.update(context) {
        #[cfg(not(target_family = "wasm"))]
        Some((Errand::Open, path)) => screen.send(OpenFile(path)),
        Some((Errand::SaveCase(case), path)) => screen.send(Save(case, path)),
        Some((Errand::Export(export), path)) => screen.send(ExportCommand::Start(export, path)),
        None => {}
    }
    #[cfg(not(target_family = "wasm"))]
    let dropped =
        context.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
    #[cfg(not(target_family = "wasm"))]
    screen.actions.extend(dropped.map(|path| OpenFile(path).into()));
    if screen.forms.help {
        help::show(context, screen);
    }
    if screen.forms.statement {
        statement::show(context, screen);
    }
    question(context, screen);
    notices(context, screen);
}

fn question(context: &Context, screen: &mut Screen) {
    let Some(Question { words, yes, .. }) = screen.app.questions.open() else { return };
    let modal = Modal::new(Id::new("question")).frame(Frame::window(&context.global_style())).show(
        context,
        |ui| {
            ui.set_width((context.content_rect().width() - 50.0).min(340.0));
            ui.label(RichText::new(words).size(14.5));
            ui.add_space(6.0);
            ui.columns_const(|[left, right]| {
                let (no, yes) = (wide(left, t!("dialog-cancel"), false), wide(right, yes, false));
                if !yes.has_focus() && !no.has_focus() {
                    no.request_focus();
                }
                screen.send_if(no.clicked() || yes.clicked(), Answer(yes.clicked()));
            });
        },
    );
    screen.send_if(modal.should_close(), Answer(false));
}

fn notices(context: &Context, screen: &mut Screen) {
    let all = &screen.app.notices.0;
    let Some(last) = all.last().filter(|_| !screen.forms.files.is_open()) else { return };
    let stays = all.iter().any(|notice| notice.fades_in.is_none());
    let colour = if stays { theme::BLAST } else { theme::SNAKE };
    let frame = Frame::new()
        .fill(theme::CARD)
        .stroke(Stroke::new(1.0, colour))
        .corner_radius(8)
        .inner_margin(10);
    let area = Area::new(Id::new(("notices", all.len(), &last.words))).order(Order::Foreground);
    area.anchor(Align2::CENTER_TOP, vec2(0.0, 60.0)).show(context, |ui| {
        frame.show(ui, |ui| {
            ui.set_max_width((context.content_rect().width() - 50.0).min(440.0));
            for notice in &all[all.len().saturating_sub(MAX_NOTICES)..] {
                ui.add(Label::new(sentence(&notice.words)).wrap());
            }
            screen.send_if(stays && ui.button(t!("dismiss")).clicked(), DismissNotices);
        });
    });
}
