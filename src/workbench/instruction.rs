//! The line under the board where no step explains itself: what to do next, or why not.

use super::{
    Activity, Workbench,
    chase::{Game, Refused, Standing},
    drawing::Tool,
    hunt::State,
};
use crate::{
    play::search::Prospect,
    text::{self, t},
};

impl Workbench {
    pub(super) fn instruction(&self) -> Option<String> {
        match self.activity() {
            Activity::Replay => (self.desk().loaded.replay.as_ref().err())
                .map(|&refusal| t!("no-replay", refusal = text::input::refusal(refusal))),
            Activity::Judge => None,
            Activity::Chase => self.arcade.game.as_ref().map_or(Some(t!("building-level")), chase),
            Activity::Hunt => match self.arcade.round.state {
                State::Ready => Some(t!("hunt-ready")),
                State::Running => Some(t!("hunt-running")),
                State::Paused => Some(t!("hunt-paused")),
                State::Over => None,
            },
            Activity::Draw => Some(match self.drawing().tool {
                _ if self.drawing().refused => t!("draw-refused"),
                Tool::Robot => t!("draw-robots"),
                Tool::Player => t!("draw-player"),
                Tool::Point(role) => t!("draw-points", shape = text::input::role(role)),
            }),
        }
    }
}

fn chase(game: &Game) -> Option<String> {
    let prospect = game.advice.as_ref().map(|advice| &advice.prospect);
    Some(match (game.standing(), game.pressed.and_then(|pressed| pressed.1), prospect) {
        (Standing::Caught(_), ..) => return None,
        (Standing::Won, ..) => t!("chase-won"),
        (_, _, None) if game.wants_hint => t!("hint-searching"),
        (_, _, Some(Prospect::Unknown)) if game.wants_hint => t!("hint-unknown"),
        (_, _, Some(Prospect::Win(line))) if game.wants_hint => {
            t!("hint-move", digit = line.first().map_or(5, |step| step.digit()), moves = line.len())
        }
        (_, Some(Refused::OffBoard), _) => t!("chase-off-board"),
        (_, Some(Refused::Guarded), _) => t!("chase-guarded"),
        (_, _, Some(Prospect::Lost)) => t!("chase-lost"),
        _ => t!("chase-goal"),
    })
}
