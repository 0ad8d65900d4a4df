//! The sentence under a game against the robots.

use super::arduino_game::{ArduinoGame, GameStatus, RefusedMove};
use crate::{
    modes::play::games::{
        hint_stage::HintStage,
        open_game::{GameOrigin, OpenGame},
    },
    play::{level::LevelId, search::Prospect},
    text::{self, t},
};

/// The sentence that says what to do next, or why a move was refused.
pub fn of(open: &OpenGame<ArduinoGame>) -> String {
    let game = &open.game;
    match game.status() {
        GameStatus::Caught(_) => return t!("game-caught"),
        GameStatus::Won if open.origin == GameOrigin::Link => return t!("game-won-by-link"),
        GameStatus::Won => return t!("game-won"),
        GameStatus::Playing => {}
    }
    if !game.has_robots() {
        return t!("game-no-robots");
    }
    if let Some(hint) = hint(game) {
        return hint;
    }
    match game.pressed.and_then(|pressed| pressed.1) {
        Some(RefusedMove::OffBoard) => t!("game-off-board"),
        Some(RefusedMove::Guarded) => t!("game-guarded"),
        None if game.is_hopeless() && game.case.moves.is_empty() => t!("never-winnable"),
        None if game.board().is_some_and(|board| board.robot_count() == 1) => t!("game-lone-robot"),
        None if game.is_hopeless() => t!("game-lost"),
        None => game.preview.as_deref().map_or_else(|| tip(game), text::play::preview),
    }
}

/// The words of the hint that was asked for, unless it is that no win is left.
fn hint(game: &ArduinoGame) -> Option<String> {
    if game.hint_stage == HintStage::NotAsked {
        return None;
    }
    let Some(advice) = &game.advice else { return Some(t!("hint-searching")) };
    match &advice.prospect {
        Prospect::Lost => None,
        Prospect::Unknown => Some(t!("hint-unknown")),
        Prospect::Win(_) if game.hint_stage == HintStage::Idea => {
            Some(t!("hint-robots", robots = game.hinted_robots.len()))
        }
        Prospect::Win(line) => {
            Some(t!("hint-move", digit = line.first()?.digit(), moves = line.len()))
        }
    }
}

fn tip(game: &ArduinoGame) -> String {
    match game.level.as_ref().map(|level| level.id) {
        Some(LevelId::Campaign(2)) => t!("game-tip-preview"),
        Some(LevelId::Campaign(3)) => t!("game-tip-cross"),
        Some(LevelId::Campaign(4)) => t!("game-tip-undo"),
        _ => t!("game-goal"),
    }
}
