//! Wrong versions of the chase's systems.

use std::collections::{BTreeMap, HashSet};

use bevy_ecs::prelude::*;

use super::{
    ArduinoScript, Catch, Player, Position, Robot,
    rules::{ArduinoRules, crowded_cells, explode},
};
use crate::live::{Mistake, Mistakes, chain::system};

pub fn rules_with(mistakes: Mistakes) -> ArduinoRules {
    let mut rules = ArduinoRules::correct();
    for mistake in mistakes.iter() {
        match mistake {
            Mistake::ExplodeOnArrival => rules.chase = system(chase_one_by_one),
            Mistake::ExplodeInPairs => rules.explode = system(explode_in_pairs),
            Mistake::ExplodeBeforeCatch => rules.catch = system(catch_only_alone),
            _ => {}
        }
    }
    rules
}

/// Robots move in reading order, and one that steps onto another destroys both at once.
fn chase_one_by_one(
    mut commands: Commands,
    player: Single<&Position, (With<Player>, Without<Robot>)>,
    mut robots: Query<(Entity, &Robot, &mut Position)>,
) {
    let mut occupants: BTreeMap<_, _> =
        robots.iter().map(|(entity, _, position)| (position.cell, entity)).collect();
    let mut destroyed = HashSet::new();
    for entity in occupants.clone().into_values() {
        let Ok((_, robot, mut position)) = robots.get_mut(entity) else { continue };
        if destroyed.contains(&entity) {
            continue;
        }
        occupants.remove(&position.cell);
        position.cell = robot.aim;
        if robot.aim == player.cell {
            return;
        }
        if let Some(other) = occupants.insert(robot.aim, entity) {
            occupants.remove(&robot.aim);
            destroyed.insert(other);
            explode(&mut commands, robot.aim, &[entity, other]);
        }
    }
}

fn explode_in_pairs(
    mut commands: Commands,
    robots: Query<(Entity, &Position), With<Robot>>,
    script: Res<ArduinoScript>,
) {
    for (cell, crowd) in crowded_cells(&robots, &script.board) {
        explode(&mut commands, cell, &crowd[crowd.len() % 2..]);
    }
}

/// Robots that reach the player together destroy each other first.
fn catch_only_alone(
    mut commands: Commands,
    mut player: Single<(&mut Player, &Position)>,
    robots: Query<(Entity, &Position), With<Robot>>,
) {
    let cell = player.1.cell;
    let arrivals: Vec<Entity> =
        robots.iter().filter(|(_, robot)| robot.cell == cell).map(|robot| robot.0).collect();
    match arrivals.len() {
        0 => {}
        1 => player.0.caught = Some(Catch::Reached),
        _ => explode(&mut commands, cell, &arrivals),
    }
}
