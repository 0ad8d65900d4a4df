//! One turn of the chase, as a chain of systems.

use bevy_ecs::prelude::*;

use super::{ArduinoScript, Blast, Catch, Cost, Phase, Player, Position, Robot, Scorch, turn_at};
use crate::{
    case::{Board, Checkpoint, arduino::Cell},
    live::{
        Clock, Happening, Journal,
        chain::{Chain, NamedSystem, system},
    },
};

/// The systems that a mistake can replace.
pub struct ArduinoRules {
    pub chase: NamedSystem,
    pub catch: NamedSystem,
    pub explode: NamedSystem,
}

impl ArduinoRules {
    pub fn correct() -> Self {
        Self {
            chase: system(chase_player),
            catch: system(catch_player),
            explode: system(explode_crowded_cells),
        }
    }

    pub fn add_to(self, chain: &mut Chain) {
        let during = |phase| move |clock: Res<Clock>| Phase::at(clock.step) == phase;
        chain.always(system(begin_phase));
        chain.when(during(Phase::Move), [system(move_player), system(aim_robots)]);
        chain.when(during(Phase::Chase), [self.chase, self.catch]);
        chain.when(during(Phase::Explode), [system(tally_cost), self.explode]);
        chain.always(system(report_phase));
    }
}

fn begin_phase(
    mut commands: Commands,
    mut clock: ResMut<Clock>,
    blasts: Query<(Entity, &Blast)>,
    positions: Query<&mut Position>,
) {
    for (entity, &blast) in blasts {
        commands.entity(entity).despawn();
        commands.spawn(Scorch { blast, step: clock.step });
    }
    clock.step = clock.target.min(clock.step + 1);
    for mut position in positions {
        if position.from != position.cell {
            position.from = position.cell;
        }
    }
}

fn move_player(
    player: Single<(&mut Player, &mut Position), Without<Robot>>,
    robots: Query<&Position, With<Robot>>,
    script: Res<ArduinoScript>,
    clock: Res<Clock>,
    mut journal: ResMut<Journal>,
) {
    let (mut player, mut position) = player.into_inner();
    let step = script.moves[turn_at(clock.step) as usize - 1];
    position.cell = position.cell.after(step);
    if robots.iter().any(|robot| robot.cell == position.cell) {
        player.caught = Some(Catch::WalkedIntoRobot);
    } else {
        journal.note(clock.step, Happening::Moved(step));
    }
}

/// Each robot picks, of its eight steps, the one that ends nearest the player.
fn aim_robots(player: Single<&Position, With<Player>>, robots: Query<(&mut Robot, &Position)>) {
    const STEPS: [(i32, i32); 8] =
        [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
    let target = player.cell;
    let distance = |cell: Cell| (cell.row - target.row).abs() + (cell.col - target.col).abs();
    for (mut robot, position) in robots {
        let mut nearest = i32::MAX;
        for (down, right) in STEPS {
            let cell = Cell::new(position.cell.row + down, position.cell.col + right);
            if distance(cell) < nearest {
                (nearest, robot.aim) = (distance(cell), cell);
            }
        }
    }
}

fn chase_player(robots: Query<(&Robot, &mut Position)>) {
    for (robot, mut position) in robots {
        position.cell = robot.aim;
    }
}

fn catch_player(
    mut player: Single<(&mut Player, &Position)>,
    robots: Query<&Position, With<Robot>>,
) {
    if robots.iter().any(|robot| robot.cell == player.1.cell) {
        player.0.caught = Some(Catch::Reached);
    }
}

fn explode_crowded_cells(
    mut commands: Commands,
    robots: Query<(Entity, &Position), With<Robot>>,
    script: Res<ArduinoScript>,
) {
    for (cell, crowd) in crowded_cells(&robots, &script.board) {
        explode(&mut commands, cell, &crowd);
    }
}

/// Each cell that holds two robots or more, with those robots.
pub fn crowded_cells(
    robots: &Query<(Entity, &Position), With<Robot>>,
    board: &Board,
) -> Vec<(Cell, Vec<Entity>)> {
    let index = |cell: Cell| (cell.row * board.cols + cell.col) as usize;
    let mut counts = vec![0_u8; (board.rows * board.cols) as usize];
    for (_, position) in robots.iter() {
        counts[index(position.cell)] += 1;
    }
    let mut crowded: Vec<(Cell, Entity)> = robots
        .iter()
        .map(|(entity, position)| (position.cell, entity))
        .filter(|&(cell, _)| counts[index(cell)] > 1)
        .collect();
    crowded.sort_unstable();
    let crowds = crowded.chunk_by(|a, b| a.0 == b.0);
    crowds.map(|crowd| (crowd[0].0, crowd.iter().map(|robot| robot.1).collect())).collect()
}

pub fn explode(commands: &mut Commands, cell: Cell, robots: &[Entity]) {
    for &robot in robots.iter() {
        commands.entity(robot).despawn();
    }
    commands.spawn(Blast { cell, robots: robots.len() as u32 });
}

fn tally_cost(robots: Query<&Robot>, mut cost: ResMut<Cost>) {
    let robots = robots.iter().len() as u64;
    cost.pairwise += robots * robots.saturating_sub(1) / 2;
    cost.sorting += robots * u64::from(robots.next_power_of_two().ilog2());
    cost.counting += robots;
}

fn report_phase(
    player: Single<(&Player, &Position)>,
    robots: Query<&Position, With<Robot>>,
    blasts: Query<&Blast>,
    script: Res<ArduinoScript>,
    mut clock: ResMut<Clock>,
    mut journal: ResMut<Journal>,
) {
    let (step, turn) = (clock.step, turn_at(clock.step));
    if let Some(largest) = blasts.iter().map(|blast| blast.robots).max() {
        let robots = blasts.iter().map(|blast| blast.robots).sum();
        journal.note(step, Happening::Exploded { robots, largest });
    }
    if let Some(catch) = player.0.caught {
        journal.note(step, Happening::Caught(catch));
        journal.reach(step, Checkpoint::Caught { turn });
        clock.ended = true;
    } else if matches!(Phase::at(step), Phase::Start | Phase::Explode) {
        let board = Board::new(script.board.rows, script.board.cols, player.1.cell)
            .with_robots(robots.iter().map(|position| position.cell));
        journal.reach(step, Checkpoint::Board { turn, board });
        clock.ended = turn as usize == script.moves.len();
    }
}
