//! How a round ended, and what to do next.

use bevy_egui::egui::Ui;

use super::{
    round::{Round, RoundStatus},
    rounds::{Rounds, SnakeCommand},
};
use crate::{
    board::theme,
    modes::play::ending,
    play::stages::Stage,
    text::t,
    widgets::{actions::Actions, buttons::KeyButton, scores::star_row},
};

pub fn is_due(round: &Round) -> bool {
    round.status == RoundStatus::Over && ending::is_due(round.fading, round.position as u64)
}

pub fn show(ui: &mut Ui, actions: &mut Actions, rounds: &Rounds) {
    let round = &rounds.current;
    let (title, colour) = match round.stars() {
        0 => (t!("round-lost"), theme::FAULT),
        3 => (t!("perfect-title"), theme::BLAST),
        _ => (t!("round-won"), theme::SNAKE),
    };
    ending::show(ui, actions, title, colour, |ui| {
        star_row(ui, round.stars());
        ui.label(t!("round-summary", score = round.score(), second = round.position as u64));
        if let Some(&goal) = Stage::at(round.stage).goals.get(usize::from(round.stars())) {
            ui.weak(t!("next-star", goal = goal));
        }
        let mut buttons = Vec::new();
        if rounds.next_stage().is_some() {
            buttons.push(KeyButton::new(t!("next-level"), "Enter", SnakeCommand::Continue));
            buttons.push(KeyButton::new(t!("retry"), "R", SnakeCommand::Restart));
        } else {
            buttons.push(KeyButton::new(t!("retry"), "Enter", SnakeCommand::Continue));
        }
        buttons.push(KeyButton::new(t!("watch"), "V", SnakeCommand::Watch));
        buttons
    });
}
