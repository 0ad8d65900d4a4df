//! What the three daily boards share: their results, the line to copy, and the calendar.

mod calendar;
#[cfg(test)]
mod tests;

use bevy_egui::egui::{Align, Layout, RichText, Ui};
use time::Date;

use super::levels::OpenLevel;
use crate::{
    board::theme,
    case::Problem,
    platform::{address, clock},
    play::{level::LevelId, records::Records},
    shell::clipboard::ClipboardCommand,
    text::{self, t},
    widgets::{actions::Actions, buttons::KeyButton, scores::named_tiles},
};

pub use calendar::return_to_open_month;

/// Stands in place of the map of levels while a daily board is played.
pub fn show(ui: &mut Ui, actions: &mut Actions, records: &Records, problem: Problem, date: Date) {
    let tiles = Problem::ALL.map(|it| (text::input::problem(it), records.daily(it, date).stars));
    if let Some(index) = named_tiles(ui, &tiles, problem as usize) {
        actions.send(OpenLevel::new(Problem::ALL[index], LevelId::Daily(date)));
    }
    ui.horizontal(|ui| {
        let streak = t!("streak", days = records.streak(clock::today()));
        ui.label(RichText::new(streak).color(theme::BLAST));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            actions.on_click(ui.button(t!("copy-result")), copy_result(records, date));
        });
    });
    if let Some(day) = calendar::show(ui, records, date) {
        actions.send(OpenLevel::new(problem, LevelId::Daily(day)));
    }
}

/// On the card of a solved daily: writes what the win took, and returns the button that copies it.
pub fn show_on_card(ui: &mut Ui, records: &Records, problem: Problem, date: Date) -> KeyButton {
    let effort = text::play::effort(records.daily(problem, date));
    ui.label(RichText::new(effort.unwrap_or_else(|| t!("effort-none"))).color(theme::BLAST));
    KeyButton::new(t!("copy-result"), "", copy_result(records, date))
}

/// True if the day's board took a restart, an undo or a hint. Its win is then not called perfect.
pub fn took_effort(records: &Records, problem: Problem, date: Date) -> bool {
    text::play::effort(records.daily(problem, date)).is_some()
}

fn copy_result(records: &Records, date: Date) -> ClipboardCommand {
    ClipboardCommand::Copy(result_line(records, date, &address::of("")))
}

fn result_line(records: &Records, date: Date, site: &str) -> String {
    let results = Problem::ALL.map(|problem| records.solved_daily(problem, date));
    text::play::daily_line(date, results, records.streak(clock::today()), site)
}
