mod levels;
mod links;
mod moves;
mod panels;

use super::{game::Game, games::Games, levels::Levels};
use crate::{
    case::{Problem, arduino::Move},
    modes::testing::Kraj,
    platform::tasks::at_once,
    play::level::{Level, LevelId},
    shell::{mode::Mode, profile::Profile},
};

fn game(kraj: &Kraj) -> &Game {
    kraj.get::<Games>().current.as_ref().unwrap()
}

fn level(kraj: &Kraj) -> LevelId {
    game(kraj).level.as_ref().unwrap().id
}

fn place(kraj: &Kraj) -> LevelId {
    kraj.get::<Profile>().place()
}

fn best_stars(kraj: &Kraj, id: LevelId) -> u8 {
    kraj.get::<Levels>().stars(id, kraj.get())
}

fn solution(id: LevelId) -> String {
    Move::digits(&at_once(Level::build(id)).solution)
}

fn in_play() -> Kraj {
    Kraj::in_mode(Mode::Play, Problem::Arduino)
}

/// Plays the current level's solution.
fn win(kraj: &mut Kraj) -> &mut Kraj {
    kraj.play(&solution(level(kraj)))
}
