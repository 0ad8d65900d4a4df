//! The round of the snake game.

use bevy::prelude::World;
use serde::{Deserialize, Serialize};

use super::part::Part;
use crate::{
    app::{
        overview::Overview,
        profile::Profile,
        round::{Phase, Round},
        snake_game::SnakeGame,
        states::Mode,
        work_store::Document,
    },
    case::{Case, Problem},
    play::stages::STAGES,
};

const NAME: &str = "round";

#[derive(Serialize, Deserialize)]
struct Stored {
    stage: usize,
    input: String,
    second: u64,
}

pub fn part(app: &Overview) -> Option<Part> {
    let round = &app.snake.round;
    let second = round.position as u64;
    if second == 0 {
        return None;
    }
    let input = Case::Snake(round.snake.case.clone()).to_string();
    let part = Part::new(NAME, Stored { stage: round.stage, input, second });
    Some(part.unfinished_if(round.phase != Phase::Over, Mode::Play, Problem::Snake))
}

pub fn restore(work: &Document, world: &mut World) {
    if let Some(Stored { stage, input, second }) = work.part(NAME)
        && let Ok(Case::Snake(case)) = input.parse()
        && stage < STAGES.len()
    {
        world.resource_mut::<SnakeGame>().round = Round::resumed(stage, &case.turns, second);
        // A restart takes its stage from the profile.
        world.resource_mut::<Profile>().snake_trigger = stage;
    }
}
