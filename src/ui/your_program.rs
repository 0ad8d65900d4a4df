//! Replay's third card: what the user's program makes of the loaded case.

use bevy_egui::egui::{FontId, Ui};

use super::{
    screen::Screen,
    widgets::{answer_lines, card},
};
use crate::{
    app::overview::Yours,
    board::theme,
    text::{self, t},
};

pub fn show(ui: &mut Ui, screen: &mut Screen) {
    let (mark, words, colour) = match screen.app.yours() {
        None => return,
        Some(Yours::Running) => ("", "…".into(), theme::CARD),
        Some(Yours::Printed(output, true)) => ("✓", text::report::answer(output), theme::SNAKE),
        Some(Yours::Printed(output, false)) => ("✗", text::report::answer(output), theme::FAULT),
        Some(Yours::Failed(verdict)) => ("✗", verdict.code().into(), theme::FAULT),
        Some(Yours::NotRun(error)) => ("", text::judge::error(error), theme::CARD),
    };
    card(ui, theme::tint(theme::CARD, colour, 0.12), |ui| {
        let name = format!("{} {mark}", t!("heading-program"));
        answer_lines(ui, screen, name, None, words, FontId::monospace(21.0));
    });
}
