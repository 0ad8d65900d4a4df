//! What the three daily boards share: their results, the line to copy, and the calendar.

mod calendar;
#[cfg(test)]
mod tests;

use bevy::prelude::Event;
use bevy_egui::egui::{Align, Layout, RichText, Ui};
use time::Date;

use crate::{
    board::theme,
    case::Problem,
    platform::{address, clock},
    shell::{clipboard::ClipboardCommand, profile::Profile},
    text::{self, t},
    widgets::{actions::Actions, buttons::KeyButton, scores::named_tiles},
};

pub use calendar::return_to_open_month;

/// Shows a problem's daily board. That problem's game observes this.
#[derive(Event, Clone, Copy)]
pub struct OpenDaily(pub Problem, pub Date);

/// Stands in place of the map of levels while a daily board is played.
pub fn show(ui: &mut Ui, actions: &mut Actions, profile: &Profile, problem: Problem, date: Date) {
    let tiles = Problem::ALL.map(|it| (text::input::problem(it), profile.daily(it, date).stars));
    if let Some(index) = named_tiles(ui, &tiles, problem as usize) {
        actions.send(OpenDaily(Problem::ALL[index], date));
    }
    ui.horizontal(|ui| {
        let streak = t!("streak", days = profile.streak(clock::today()));
        ui.label(RichText::new(streak).color(theme::BLAST));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            actions.on_click(ui.button(t!("copy-result")), copy_result(profile, date));
        });
    });
    if let Some(day) = calendar::show(ui, profile, date) {
        actions.send(OpenDaily(problem, day));
    }
}

/// On the card of a solved daily: writes what the win took, and returns the button that copies it.
pub fn show_on_card(ui: &mut Ui, profile: &Profile, problem: Problem, date: Date) -> KeyButton {
    let effort = text::play::effort(profile.daily(problem, date));
    ui.label(RichText::new(effort.unwrap_or_else(|| t!("effort-none"))).color(theme::BLAST));
    KeyButton::new(t!("copy-result"), "", copy_result(profile, date))
}

/// True if the day's board took a restart, an undo or a hint. Its win is then not called perfect.
pub fn took_effort(profile: &Profile, problem: Problem, date: Date) -> bool {
    text::play::effort(profile.daily(problem, date)).is_some()
}

fn copy_result(profile: &Profile, date: Date) -> ClipboardCommand {
    ClipboardCommand::Copy(result_line(profile, date, &address::of("")))
}

fn result_line(profile: &Profile, date: Date, site: &str) -> String {
    let results = Problem::ALL.map(|problem| profile.solved_daily(problem, date));
    text::play::daily_line(date, results, profile.streak(clock::today()), site)
}

/// A board of this day that is still to be solved.
pub fn unsolved(profile: &Profile, date: Date) -> Option<OpenDaily> {
    let problem = Problem::ALL.into_iter().find(|&it| profile.solved_daily(it, date).is_none())?;
    Some(OpenDaily(problem, date))
}
