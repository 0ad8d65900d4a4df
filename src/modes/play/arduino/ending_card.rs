//! The endings that only the arduino has: being caught, and the end of the campaign.

use bevy_egui::egui::{RichText, Ui};

use super::{
    arduino_game::{ArduinoGame, GameStatus},
    commands::ArduinoCommand,
    pars::Pars,
};
use crate::{
    board::theme,
    case::Problem,
    modes::play::{
        ending,
        games::{
            commands::GameCommand,
            ending_card::{self, go_on, watch},
            open_game::{GameOrigin, OpenGame},
        },
    },
    play::{campaign, level::LevelId},
    shell::{
        handover::CheckProgram,
        mode::{Mode, Navigate},
        profile::Profile,
    },
    text::{self, t},
    widgets::{actions::Actions, buttons::KeyButton, scores::star_row},
};

const LAST_LEVEL: LevelId = LevelId::Campaign(campaign::LEVELS);

pub fn is_due(game: &ArduinoGame) -> bool {
    !game.is_playing() && ending::is_due(game.fading, game.replay.timeline.length)
}

pub fn show(
    ui: &mut Ui,
    actions: &mut Actions,
    open: &OpenGame<ArduinoGame>,
    pars: &Pars,
    profile: &Profile,
) {
    let (game, records) = (&open.game, profile.records());
    let moves = game.case.moves.len();
    if let GameStatus::Caught(turn) = game.status() {
        let title = t!("caught-title", turn = turn);
        return ending::show(ui, actions, title, theme::FAULT, |ui| caught(ui, game, turn));
    }
    if open.origin == GameOrigin::Link {
        let summary = t!("linked-win-summary", moves = moves);
        return ending_card::show_linked(ui, actions, t!("linked-win-title"), summary);
    }
    let Some(level) = &game.level else {
        let summary = match game.par() {
            Some(par) => t!("won-summary", moves = moves, par = par),
            None => t!("moves-made", moves = moves),
        };
        return ending_card::show(ui, actions, open, profile, t!("won-title"), summary);
    };
    let summary = t!("won-summary", moves = moves, par = level.par());
    if level.id != LAST_LEVEL || records.first_unsolved(Problem::Arduino).is_some() {
        return ending_card::show(ui, actions, open, profile, t!("won-title"), summary);
    }
    ending::show(ui, actions, t!("campaign-won"), theme::BLAST, |ui| {
        star_row(ui, level.stars(moves as u32));
        ui.label(summary);
        let stars =
            LevelId::campaign(Problem::Arduino).map(|id| u32::from(pars.stars(id, records)));
        ui.label(t!("campaign-next", stars = stars.sum::<u32>(), most = 3 * campaign::LEVELS));
        vec![
            ending_card::onward::<ArduinoGame>(LAST_LEVEL, profile),
            KeyButton::new(t!("snake-game"), "]", Navigate::To(Mode::Play, Problem::Snake)),
            KeyButton::new(t!("title-judge"), "F4", CheckProgram(None)),
        ]
    });
}

fn caught(ui: &mut Ui, game: &ArduinoGame, turn: u32) -> Vec<KeyButton> {
    let answer = RichText::new(format!("kraj {turn}")).monospace().size(12.0).color(theme::MUTED);
    ui.label(answer).on_hover_text(t!("hint-kraj"));
    let back = match game.last_chance() {
        Some(moves) if moves + 1 < game.case.moves.len() => {
            KeyButton::new(t!("rewind"), "Home", ArduinoCommand::Rewind)
        }
        _ => KeyButton::new(t!("undo"), &text::chord("Z"), GameCommand::Undo),
    };
    vec![go_on(t!("retry")), back, watch()]
}
