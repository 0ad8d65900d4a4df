//! The arduino game. A level's board is stored too, so that it need not be built again.

use bevy::prelude::World;
use serde::{Deserialize, Serialize};

use super::part::Part;
use crate::{
    app::{
        arduino_game::ArduinoGame,
        game::{Game, Standing},
        overview::Overview,
        states::Mode,
        work_store::Document,
    },
    case::{Case, Problem, arduino::Move},
    link,
    play::level::Level,
};

const NAME: &str = "game";

#[derive(Serialize, Deserialize)]
struct Stored {
    input: String,
    /// With the digits of its solution.
    level: Option<(link::Level, String)>,
}

pub fn part(app: &Overview) -> Option<Part> {
    let game = app.game()?;
    let level = game.level.as_ref().map(|it| (it.id.into(), Move::digits(&it.solution)));
    let is_begun = !game.case.moves.is_empty() && game.standing() == Standing::Playing;
    let part = Part::new(NAME, Stored { input: game.replay.case.to_string(), level });
    Some(part.unfinished_if(is_begun, Mode::Play, Problem::Arduino))
}

pub fn restore(work: &Document, world: &mut World) {
    if let Some(game) = work.part(NAME).and_then(read) {
        world.resource_mut::<ArduinoGame>().resume(game);
    }
}

fn read(stored: Stored) -> Option<Game> {
    let Ok(Case::Arduino(case)) = stored.input.parse() else { return None };
    let mut level = None;
    if let Some((id, solution)) = stored.level {
        let solution = Move::from_digits(&solution).ok()?;
        level = Some(Level { id: id.id()?, board: case.board.clone(), solution });
    }
    Game::new(case, level).ok()
}
