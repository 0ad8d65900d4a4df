//! How a game ended, and what to do next.

use bevy_egui::egui::{RichText, Ui};

use super::{
    game::{Game, GameStatus},
    games::GameCommand,
    levels::{self, LevelCommand, Levels},
};
use crate::{
    board::theme,
    case::Problem,
    modes::play::{daily, ending},
    play::{
        campaign,
        level::{Level, LevelId},
    },
    shell::{
        handover::CheckProgram,
        mode::{Mode, Navigate},
        profile::Profile,
    },
    text::{self, t},
    widgets::{actions::Actions, buttons::KeyButton, scores::star_row},
};

pub fn is_due(game: &Game) -> bool {
    !game.is_playing() && ending::is_due(game.fading, game.replay.timeline.length)
}

pub fn show(ui: &mut Ui, actions: &mut Actions, game: &Game, levels: &Levels, profile: &Profile) {
    let mut show_card = |title, colour, contents: &dyn Fn(&mut Ui) -> Vec<KeyButton>| {
        ending::show(ui, actions, title, colour, contents);
    };

    let moves = game.case.moves.len();
    match (game.status(), &game.level) {
        (GameStatus::Playing, _) => {}
        (GameStatus::Won, _) if game.is_won_by_someone_else() => {
            show_card(t!("linked-win-title"), theme::PLAYER, &|ui| {
                ui.label(t!("linked-win-summary", moves = moves));
                vec![
                    KeyButton::new(t!("try-it-yourself"), "Enter", LevelCommand::Continue),
                    watch(),
                ]
            });
        }
        (GameStatus::Won, Some(level)) => {
            let took_effort = game
                .daily_date()
                .is_some_and(|date| daily::took_effort(profile, Problem::Arduino, date));
            let (title, colour) = if ends_campaign(level.id, profile) {
                (t!("campaign-won"), theme::BLAST)
            } else if game.stars() == Some(3) && !took_effort {
                (t!("perfect-title"), theme::BLAST)
            } else {
                (t!("won-title"), theme::SNAKE)
            };
            show_card(title, colour, &|ui| level_won(ui, level, moves as u32, levels, profile));
        }
        (GameStatus::Won, None) => show_card(t!("won-title"), theme::SNAKE, &|ui| {
            ui.label(t!("moves-made", moves = moves));
            vec![retry(), watch()]
        }),
        (GameStatus::Caught(turn), _) => {
            show_card(t!("caught-title", turn = turn), theme::FAULT, &|ui| caught(ui, game, turn));
        }
    }
}

fn retry() -> KeyButton {
    KeyButton::new(t!("retry"), "Enter", LevelCommand::Continue)
}

fn watch() -> KeyButton {
    KeyButton::new(t!("watch"), "V", GameCommand::Watch)
}

fn caught(ui: &mut Ui, game: &Game, turn: u32) -> Vec<KeyButton> {
    let answer = RichText::new(format!("kraj {turn}")).monospace().size(12.0).color(theme::MUTED);
    ui.label(answer).on_hover_text(t!("hint-kraj"));
    let back = match game.last_chance() {
        Some(moves) if moves + 1 < game.case.moves.len() => {
            KeyButton::new(t!("rewind"), "Home", GameCommand::Rewind)
        }
        _ => KeyButton::new(t!("undo"), &text::chord("Z"), GameCommand::Undo),
    };
    vec![retry(), back, watch()]
}

/// True for the campaign's last level, once every level is won.
fn ends_campaign(id: LevelId, profile: &Profile) -> bool {
    id == LevelId::Campaign(campaign::LEVELS)
        && !matches!(levels::next(id, profile), LevelId::Campaign(_))
}

fn level_won(
    ui: &mut Ui,
    level: &Level,
    moves: u32,
    levels: &Levels,
    profile: &Profile,
) -> Vec<KeyButton> {
    star_row(ui, level.stars(moves));
    ui.label(t!("won-summary", moves = moves, par = level.par()));
    let onward = match levels::next(level.id, profile) {
        _ if matches!(level.id, LevelId::Daily(_)) => t!("next-level"),
        LevelId::Daily(_) => t!("daily"),
        LevelId::Endless { .. } if !matches!(level.id, LevelId::Endless { .. }) => t!("endless"),
        _ => t!("next-level"),
    };
    let onward = KeyButton::new(onward, "Enter", LevelCommand::Continue);
    let again = KeyButton::new(t!("retry"), "R", GameCommand::Restart);
    if let LevelId::Daily(date) = level.id {
        vec![onward, again, daily::show_on_card(ui, profile, Problem::Arduino, date)]
    } else if ends_campaign(level.id, profile) {
        let total = levels.total(LevelId::campaign(), profile);
        ui.label(t!("campaign-next", stars = total, most = 3 * campaign::LEVELS));
        vec![
            onward,
            KeyButton::new(t!("snake-game"), "]", Navigate::To(Mode::Play, Problem::Snake)),
            KeyButton::new(t!("title-judge"), "F4", CheckProgram(None)),
        ]
    } else {
        vec![onward, again, watch()]
    }
}
