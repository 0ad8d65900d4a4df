mod levels;
mod links;
mod moves;
mod panels;

use super::{arduino_game::ArduinoGame, pars::Pars};
use crate::{
    case::{Problem, arduino::Move},
    modes::{
        play::games::{
            levels::{self as shared_levels, OpenLevel},
            open_game::OpenGame,
        },
        testing::Kraj,
    },
    platform::tasks::at_once,
    play::level::{Level, LevelId},
    shell::mode::Mode,
};

fn open(kraj: &Kraj) -> &OpenGame<ArduinoGame> {
    kraj.get()
}

fn game(kraj: &Kraj) -> &ArduinoGame {
    &open(kraj).game
}

fn level(kraj: &Kraj) -> LevelId {
    open(kraj).level.unwrap()
}

fn go_to(id: LevelId) -> OpenLevel {
    OpenLevel::new(Problem::Arduino, id)
}

fn place(kraj: &Kraj) -> LevelId {
    shared_levels::place(Problem::Arduino, kraj.get())
}

fn best_stars(kraj: &Kraj, id: LevelId) -> u8 {
    kraj.get::<Pars>().stars(id, kraj.records())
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
