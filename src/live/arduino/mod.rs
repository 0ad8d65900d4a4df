//! Problem 8972: the player and each robot are entities, and a step is one phase of a turn.

mod mistakes;
mod rules;

use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::{Actor, Clock, Mistakes, Refusal, chain::Chain};
use crate::case::{
    ArduinoCase, Board,
    arduino::{Cell, Move},
};

const MAX_CELLS: u32 = 100_000;
const MAX_MOVES: u32 = 1_000;

#[derive(Resource, Clone)]
pub struct ArduinoScript {
    pub board: Arc<Board>,
    /// The moves up to the first one that leaves the board. A player whom a mistake has spared
    /// stops before that move.
    moves: Arc<[Move]>,
    pub(super) mistakes: Mistakes,
}

impl ArduinoScript {
    pub(super) fn prepare(case: &ArduinoCase, mistakes: Mistakes) -> Result<Self, Refusal> {
        if (case.board.rows * case.board.cols) as u32 > MAX_CELLS {
            return Err(Refusal::TooManyCells { limit: MAX_CELLS });
        }
        if case.moves.len() > MAX_MOVES as usize {
            return Err(Refusal::TooManyMoves { limit: MAX_MOVES });
        }
        Ok(Self { board: case.board.clone().into(), moves: case.moves_on_board().into(), mistakes })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Start,
    Move,
    Chase,
    Explode,
}

impl Phase {
    pub const PER_TURN: u64 = 3;

    pub fn at(step: u64) -> Self {
        match step % Self::PER_TURN {
            _ if step == 0 => Self::Start,
            1 => Self::Move,
            2 => Self::Chase,
            _ => Self::Explode,
        }
    }
}

/// The turn, counted from 1, that a step belongs to.
pub fn turn_at(step: u64) -> u32 {
    step.div_ceil(Phase::PER_TURN) as u32
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub cell: Cell,
    /// Where the figure stood one step ago.
    pub from: Cell,
}

#[derive(Component, Default)]
#[require(Actor)]
pub struct Player {
    pub caught: Option<Catch>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Catch {
    WalkedIntoRobot,
    Reached,
}

#[derive(Component)]
#[require(Actor)]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub struct Robot {
    /// The robot's place in reading order at the start, counted from 1.
    pub number: u32,
    /// The cell that the robot steps to in this turn.
    pub aim: Cell,
}

/// The explosion of the robots on one cell. It lasts for one step.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[require(Actor)]
pub struct Blast {
    pub cell: Cell,
    pub robots: u32,
}

/// Where a blast went off, and at which step. Only the board draws this, and no rule reads it.
#[derive(Component, Clone, Copy)]
#[require(Actor)]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub struct Scorch {
    pub blast: Blast,
    pub step: u64,
}

/// What finding the collisions has cost so far, in operations, by three methods.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    pub pairwise: u64,
    pub sorting: u64,
    pub counting: u64,
}

pub(super) fn add_rules(chain: &mut Chain, mistakes: Mistakes) {
    mistakes::rules_with(mistakes).add_to(chain);
}

pub(super) fn spawn(world: &mut World, script: &ArduinoScript) {
    let at = |cell| Position { cell, from: cell };
    world.insert_resource(Cost::default());
    world.spawn((Name::new("Player"), Player::default(), at(script.board.player)));
    let robots: Vec<_> = (1..)
        .zip(script.board.robots())
        .map(|(number, cell)| {
            (Name::new(format!("Robot {number}")), Robot { number, aim: cell }, at(cell))
        })
        .collect();
    world.spawn_batch(robots);
}

#[derive(Clone, Debug, PartialEq)]
pub struct ArduinoMoment {
    pub turn: u32,
    pub turns: u32,
    pub phase: Phase,
    pub last_move: Option<Move>,
    pub player: Cell,
    pub caught: Option<Catch>,
    pub robots: usize,
    /// The blasts of this step, in reading order.
    pub blasts: Vec<Blast>,
    /// How many robots are left on the cells of those blasts. Only a mistake leaves any.
    pub spared: u32,
    pub cost: Cost,
}

impl ArduinoMoment {
    pub(super) fn of(world: &mut World) -> Option<Self> {
        let mut blasts: Vec<Blast> = world.query::<&Blast>().iter(world).copied().collect();
        blasts.sort_unstable();
        let robots = world.query::<&Robot>().iter(world).len();
        let has_blast = |cell| blasts.binary_search_by_key(&cell, |blast| blast.cell).is_ok();
        let mut places = world.query_filtered::<&Position, With<Robot>>();
        let spared = places.iter(world).filter(|position| has_blast(position.cell)).count() as u32;
        let (player, position) = world.query::<(&Player, &Position)>().single(world).ok()?;
        let (step, moves) =
            (world.resource::<Clock>().step, &world.resource::<ArduinoScript>().moves);
        let turn = turn_at(step);
        Some(Self {
            turn,
            turns: moves.len() as u32,
            phase: Phase::at(step),
            last_move: turn.checked_sub(1).map(|index| moves[index as usize]),
            player: position.cell,
            caught: player.caught,
            robots,
            blasts,
            spared,
            cost: *world.resource(),
        })
    }
}
