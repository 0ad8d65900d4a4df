//! How a game ended, and what to do next.

use bevy_egui::egui::Ui;

use super::{commands::GameCommand, daily, game::Game, levels, open_game::OpenGame};
use crate::{
    board::theme,
    modes::play::ending,
    play::level::LevelId,
    shell::profile::Profile,
    text::t,
    widgets::{actions::Actions, buttons::KeyButton, scores::star_row},
};

pub fn watch() -> KeyButton {
    KeyButton::new(t!("watch"), "V", GameCommand::Watch)
}

pub fn go_on(words: String) -> KeyButton {
    KeyButton::new(words, "Enter", GameCommand::Continue)
}

/// The card of a game that a link has brought. `summary` says how it went.
pub fn show_linked(ui: &mut Ui, actions: &mut Actions, title: String, summary: String) {
    ending::show(ui, actions, title, theme::PLAYER, |ui| {
        ui.label(summary);
        vec![go_on(t!("try-it-yourself")), watch()]
    });
}

/// `won` is the title for a win that is not perfect, and `summary` says what the stars were given for.
pub fn show<G: Game>(
    ui: &mut Ui,
    actions: &mut Actions,
    open: &OpenGame<G>,
    profile: &Profile,
    won: String,
    summary: String,
) {
    let Some(stars) = open.own_stars() else {
        return show_linked(ui, actions, t!("linked-game-title"), open.game.summary());
    };
    let records = profile.records();
    let took_effort =
        open.daily_date().is_some_and(|date| daily::took_effort(records, G::PROBLEM, date));
    let (title, colour) = match stars {
        0 => (t!("puzzle-lost"), theme::FAULT),
        3 if !took_effort => (t!("perfect-title"), theme::BLAST),
        _ => (won, theme::SNAKE),
    };
    ending::show(ui, actions, title, colour, |ui| {
        star_row(ui, stars);
        ui.label(summary);
        let (Some(level), 1..) = (open.level, stars) else {
            return vec![go_on(t!("retry")), watch()];
        };
        let last = match level.date() {
            Some(date) => daily::show_on_card(ui, records, G::PROBLEM, date),
            None => watch(),
        };
        let retry = KeyButton::new(t!("retry"), "R", GameCommand::Restart);
        vec![onward::<G>(level, profile), retry, last]
    });
}

/// The button that leads on from a won level. It names another series, if it leads there.
pub fn onward<G: Game>(won: LevelId, profile: &Profile) -> KeyButton {
    go_on(match (won, levels::next(G::PROBLEM, won, profile).id) {
        (LevelId::Campaign(_), LevelId::Daily(_)) => t!("daily"),
        (LevelId::Campaign(_), LevelId::Endless { .. }) => t!("endless"),
        _ => t!("next-level"),
    })
}
