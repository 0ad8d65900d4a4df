//! What floats over the panels: the file dialog, questions, notices and help.

use bevy_egui::egui::{
    Align2, Area, Context, Frame, Id, Label, Modal, Order, RichText, Stroke, vec2,
};

use super::{
    Screen,
    files::Errand,
    help,
    widgets::{sentence, wide},
};
use crate::{
    text::{self, t},
    view::theme,
    workbench::{Command, Question},
};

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
    let Some(notice) = screen.bench.notice.as_ref().filter(|_| !screen.forms.files.is_open())
    else {
        return;
    };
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
