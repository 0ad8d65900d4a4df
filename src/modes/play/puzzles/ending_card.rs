//! How a puzzle ended, and what to do next.

use bevy_egui::egui::Ui;

use super::{
    open_puzzle::{OpenPuzzle, PuzzleCommand},
    puzzle_game::PuzzleGame,
};
use crate::{
    board::theme,
    modes::play::{daily, ending},
    play::puzzle::{LEVELS, PuzzleLevel},
    shell::profile::Profile,
    text::t,
    widgets::{actions::Actions, buttons::KeyButton, scores::star_row},
};

/// `summary` says what the stars were given for.
pub fn show<Game: PuzzleGame>(
    ui: &mut Ui,
    actions: &mut Actions,
    open: &OpenPuzzle<Game>,
    profile: &Profile,
    summary: String,
) {
    let watch = KeyButton::new(t!("watch"), "V", PuzzleCommand::Watch);
    let go_on = |words| KeyButton::new(words, "Enter", PuzzleCommand::Continue);
    let Some(stars) = open.own_stars() else {
        return ending::show(ui, actions, t!("linked-game-title"), theme::PLAYER, |ui| {
            ui.label(open.game.summary());
            vec![go_on(t!("try-it-yourself")), watch]
        });
    };
    let took_effort = match open.level {
        PuzzleLevel::Daily(date) => daily::took_effort(profile, Game::PUZZLE.problem(), date),
        PuzzleLevel::Numbered(_) => false,
    };
    let (title, colour) = match stars {
        0 => (t!("puzzle-lost"), theme::FAULT),
        3 if !took_effort => (t!("perfect-title"), theme::BLAST),
        _ => (t!("puzzle-won"), theme::SNAKE),
    };
    ending::show(ui, actions, title, colour, |ui| {
        star_row(ui, stars);
        ui.label(summary);
        let retry = KeyButton::new(t!("retry"), "R", PuzzleCommand::Retry);
        match open.level {
            _ if stars == 0 => vec![go_on(t!("retry")), watch],
            PuzzleLevel::Numbered(LEVELS) => vec![go_on(t!("daily")), retry, watch],
            PuzzleLevel::Numbered(_) => vec![go_on(t!("next-level")), retry, watch],
            PuzzleLevel::Daily(date) => {
                let copy = daily::show_on_card(ui, profile, Game::PUZZLE.problem(), date);
                vec![go_on(t!("next-level")), retry, copy]
            }
        }
    });
}
