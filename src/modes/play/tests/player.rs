//! A player who knows the solution of whichever game is in front.

use bevy::prelude::KeyCode;

use crate::{
    case::{Problem, arduino::Move},
    modes::{
        play::{
            arduino::arduino_game::ArduinoGame,
            find::find_game::FindGame,
            fold::{commands::LayLeg, fold_game::FoldGame},
            games::{
                game::{Game, GameProgress},
                open_game::{GameOrigin, OpenGame},
            },
        },
        testing::Kraj,
    },
    play::level::LevelId,
};

/// What can be seen of any game.
pub struct Seen {
    pub level: Option<LevelId>,
    pub origin: GameOrigin,
    pub progress: GameProgress,
    pub stars: Option<u8>,
}

pub trait SeesGame {
    fn seen(&self) -> Seen;

    /// Makes the solution's next move.
    fn make_move(&mut self) -> &mut Self;

    fn progress(&self) -> GameProgress {
        self.seen().progress
    }

    fn win(&mut self) -> &mut Self {
        while self.seen().stars.is_none() {
            self.make_move();
        }
        self
    }
}

fn seen<G: Game>(kraj: &Kraj) -> Seen {
    let open = kraj.get::<OpenGame<G>>();
    Seen {
        level: open.level,
        origin: open.origin,
        progress: open.game.progress(),
        stars: open.game.stars(),
    }
}

impl SeesGame for Kraj {
    fn seen(&self) -> Seen {
        match self.problem() {
            Problem::Arduino => seen::<ArduinoGame>(self),
            Problem::Snake => seen::<FoldGame>(self),
            Problem::Pattern => seen::<FindGame>(self),
        }
    }

    fn make_move(&mut self) -> &mut Self {
        if self.seen().stars.is_some() {
            return self;
        }
        match self.problem() {
            Problem::Arduino => {
                let game = &self.get::<OpenGame<ArduinoGame>>().game;
                let solution = &game.line;
                let step = solution.get(game.case.moves.len()).unwrap_or(&Move::STAY);
                self.play(&step.digit().to_string())
            }
            Problem::Snake => {
                let game = &self.get::<OpenGame<FoldGame>>().game;
                let side = game.fold.solution[game.sides.len()];
                self.send(LayLeg(game.fold.head_after(&game.sides).1.turned(side)))
            }
            Problem::Pattern => {
                let game =
                    &mut self.world_mut().resource_mut::<OpenGame<FindGame>>().into_inner().game;
                let Some(&place) = game.missing().first() else {
                    return self.press(KeyCode::KeyC).press(KeyCode::Enter);
                };
                game.hold(game.stencil_on(place));
                self.press(KeyCode::Enter)
            }
        }
    }
}
