//! What a move would do, found by letting the live rules play it on a world of their own.

use std::collections::HashMap;

use bevy_ecs::prelude::*;

use crate::{
    case::{
        ArduinoCase, Board, Case,
        arduino::{Cell, Move},
    },
    live::{
        Journal, Mistakes, Script, Simulation,
        arduino::{Blast, Phase, Player, Position, Robot},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub step: Move,
    pub player: Cell,
    pub caught: bool,
    /// Where each robot comes from and lands. No robot moves if the player walks into one.
    pub robots: Vec<Position>,
    pub blasts: Vec<Blast>,
}

impl Preview {
    /// What a move would do, or `None` for a move off the board.
    pub fn of(board: &Board, step: Move) -> Option<Self> {
        let player = board.player.after(step);
        if !board.contains(player) {
            return None;
        }
        let case = Case::Arduino(ArduinoCase { board: board.clone(), moves: vec![step] });
        let (script, mut world) = (Script::prepare(&case, Mistakes::NONE).ok()?, World::new());
        let mut simulation = Simulation::start(&mut world, script, Journal::default());
        simulation.seek(&mut world, Phase::PER_TURN - 1);
        let mut positions = world.query_filtered::<&Position, With<Robot>>();
        let mut robots: Vec<Position> =
            positions.iter(&world).filter(|it| it.from != it.cell).copied().collect();
        simulation.seek(&mut world, Phase::PER_TURN);
        let mut blasts: Vec<Blast> = world.query::<&Blast>().iter(&world).copied().collect();
        robots.sort_unstable();
        blasts.sort_unstable();
        let caught = world.query::<&Player>().single(&world).ok()?.caught.is_some();
        Some(Self { step, player, caught, robots, blasts })
    }
}

/// The robots that explode first on a line of moves, by the cells on which they stand now.
pub fn first_to_explode(board: &Board, line: &[Move]) -> Vec<Cell> {
    let mut board = board.clone();
    // For each robot's present cell, this holds the cell that it started from.
    let mut starts = HashMap::new();
    for &step in line {
        let Some(preview) = Preview::of(&board, step) else { break };
        let start_of = |robot: &Position| starts.get(&robot.from).copied().unwrap_or(robot.from);
        if let Some(blast) = preview.blasts.first() {
            return preview
                .robots
                .iter()
                .filter(|it| it.cell == blast.cell)
                .map(start_of)
                .collect();
        }
        starts = preview.robots.iter().map(|robot| (robot.cell, start_of(robot))).collect();
        board =
            Board::new(board.rows, board.cols, preview.player).with_robots(starts.keys().copied());
    }
    Vec::new()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{solver::arduino::Chase, testing};

    #[test]
    fn the_robots_of_the_first_blast_are_traced_back_to_where_they_stand() {
        let input = "5 8 R....... .R...... .......I ........ R....... 555";
        let Ok(Case::Arduino(game)) = input.parse() else { panic!() };
        let mut robots = first_to_explode(&game.board, &game.moves);
        robots.sort_unstable();
        assert_eq!(robots, [Cell::new(0, 0), Cell::new(4, 0)]);
    }

    proptest! {
        #![proptest_config(testing::seeded(300))]

        #[test]
        fn a_preview_is_what_the_solver_makes_of_the_move(case in testing::arduino_case(), digit in 1..=9_u8) {
            let (board, step) = (case.board, Move::from_digit(digit).unwrap());
            let preview = Preview::of(&board, step);
            prop_assert_eq!(preview.is_some(), board.contains(board.player.after(step)));
            if let Some(Preview { player, caught, robots, blasts, .. }) = preview {
                let mut chase = Chase::new(board.clone());
                prop_assert_eq!(caught, chase.step(step).is_err());
                let survivors = robots.iter().map(|it| it.cell).filter(|&at| blasts.iter().all(|it| it.cell != at));
                let after = Board::new(board.rows, board.cols, player).with_robots(survivors);
                prop_assert!(caught || after == *chase.board());
            }
        }
    }
}
