//! Problem 10875: the head and each leg are entities, and a step is one second.
//!
//! Each new leg is cast ahead against every earlier one. That is quadratic on purpose: it is the
//! method that a learner can follow, and it shares nothing with the solver's sweep.

mod mistakes;
mod rules;

use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::{Actor, Clock, Mistakes, Refusal, chain::Chain};
use crate::case::{
    SnakeCase,
    geometry::{Heading, Point, Side},
    snake::Turn,
};

const MAX_TURNS: u32 = 10_000;

#[derive(Resource, Clone)]
pub struct SnakeScript {
    pub half_side: u32,
    turns: Arc<[Turn]>,
    /// The first cell of the body.
    tail: Point,
    pub(super) mistakes: Mistakes,
}

impl SnakeScript {
    pub(super) fn prepare(case: &SnakeCase, mistakes: Mistakes) -> Result<Self, Refusal> {
        if case.turns.len() > MAX_TURNS as usize {
            return Err(Refusal::TooManyTurns { limit: MAX_TURNS });
        }
        mistakes::check_size(case, mistakes)?;
        let preparation = mistakes::preparation_with(mistakes);
        Ok(Self {
            half_side: case.half_side,
            turns: case.turns.iter().map(preparation.read.function).collect(),
            tail: (preparation.tail.function)(),
            mistakes,
        })
    }
}

#[derive(Component)]
#[require(Actor, Cast)]
pub struct Head {
    pub cell: Point,
    pub heading: Heading,
    /// How many turns the head has made, which is also how many legs lie behind the one that it draws.
    pub turns: u32,
    /// The cells travelled on that leg.
    pub travelled: u32,
    pub ending: Option<Ending>,
    pub legs_checked: u64,
}

/// A straight stretch of the body, both ends included.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Actor)]
pub struct Leg {
    /// The first leg has the number 1.
    pub number: u32,
    pub from: Point,
    pub to: Point,
    pub heading: Heading,
}

/// Marks the leg that the head is drawing.
#[derive(Component)]
struct Growing;

/// What lies ahead on the current leg. This is worked out before the head moves along the leg.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq)]
pub struct Cast {
    /// The cells up to the next turn or the first one off the board, whichever is nearer.
    pub reach: u32,
    /// How many of the older legs, from the first on, are checked.
    pub older_legs: u32,
    /// Everything that the leg would meet.
    pub candidates: Vec<Hit>,
    /// The candidate that the head will run into.
    pub hit: Option<Hit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// The distance from the start of the leg.
    pub distance: u32,
    pub obstacle: Obstacle,
}

/// What the head can hit. The order is by age: the legs with the oldest first, and then the other
/// obstacles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Obstacle {
    /// A leg, by its index from 0.
    Leg(u32),
    /// A cell that is remembered as visited, rightly or not.
    Remembered,
    Wall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Hit(Obstacle),
    /// The count has stopped while the snake is still alive.
    Stopped,
}

pub(super) fn add_rules(chain: &mut Chain, mistakes: Mistakes) {
    let preparation = mistakes::preparation_with(mistakes);
    chain.prepared_by(preparation.read);
    chain.prepared_by(preparation.tail);
    mistakes::rules_with(mistakes).add_to(chain);
}

pub(super) fn spawn(world: &mut World, script: &SnakeScript) {
    let (cell, heading) = (Point::ORIGIN, Heading::East);
    let head = Head { cell, heading, turns: 0, travelled: 0, ending: None, legs_checked: 0 };
    world.spawn((Name::new("Head"), head));
    world.spawn((
        Name::new("Leg 1"),
        Leg { number: 1, from: script.tail, to: cell, heading },
        Growing,
    ));
}

#[derive(Clone, Debug, PartialEq)]
pub struct SnakeMoment {
    pub second: u64,
    pub head: Point,
    pub heading: Heading,
    pub leg: u32,
    /// The turn made at this very second.
    pub turned: Option<Side>,
    pub cast: Cast,
    pub ending: Option<Ending>,
    pub legs_checked: u64,
}

impl SnakeMoment {
    pub(super) fn of(world: &mut World) -> Option<Self> {
        let (head, cast) = world.query::<(&Head, &Cast)>().single(world).ok()?;
        let turn = if head.travelled == 0 { head.turns.checked_sub(1) } else { None };
        Some(Self {
            second: world.resource::<Clock>().step,
            head: head.cell,
            heading: head.heading,
            leg: head.turns,
            turned: turn.map(|turn| world.resource::<SnakeScript>().turns[turn as usize].side),
            cast: cast.clone(),
            ending: head.ending,
            legs_checked: head.legs_checked,
        })
    }
}
