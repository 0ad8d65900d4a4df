//! The sentence under a game against the robots.

use super::game::{Game, GameStatus, RefusedMove};
use crate::{
    play::{level::LevelId, preview::Preview, search::Prospect},
    text::{self, t},
};

/// The sentence that says what to do next, or why a move was refused.
pub fn of(game: &Game, preview: Option<&Preview>) -> String {
    let prospect = game.advice.as_ref().map(|advice| &advice.prospect);
    match (game.status(), game.pressed.and_then(|pressed| pressed.1), prospect) {
        (GameStatus::Caught(_), ..) => t!("game-caught"),
        (GameStatus::Won, ..) if game.is_won_by_someone_else() => t!("game-won-by-link"),
        (GameStatus::Won, ..) => t!("game-won"),
        (_, _, None) if game.wants_hint => t!("hint-searching"),
        (_, _, Some(Prospect::Unknown)) if game.wants_hint => t!("hint-unknown"),
        (_, _, Some(Prospect::Win(line))) if game.wants_hint => {
            t!("hint-move", digit = line.first().map_or(5, |step| step.digit()), moves = line.len())
        }
        (_, Some(RefusedMove::OffBoard), _) => t!("game-off-board"),
        (_, Some(RefusedMove::Guarded), _) => t!("game-guarded"),
        (_, _, Some(Prospect::Lost)) if game.case.moves.is_empty() => t!("never-winnable"),
        (_, _, Some(Prospect::Lost)) if game.board().is_some_and(|it| it.robot_count() == 1) => {
            t!("game-lone-robot")
        }
        (_, _, Some(Prospect::Lost)) => t!("game-lost"),
        _ if let Some(preview) = preview => text::play::preview(preview),
        _ => match game.level.as_ref().map(|level| level.id) {
            Some(LevelId::Campaign(2)) => t!("game-tip-preview"),
            Some(LevelId::Campaign(3)) => t!("game-tip-cross"),
            Some(LevelId::Campaign(4)) => t!("game-tip-undo"),
            _ => t!("game-goal"),
        },
    }
}
