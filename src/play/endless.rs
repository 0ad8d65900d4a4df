//! Seeded levels without end, each built around a winning path.
//!
//! Under the judge's rules a random board can almost never be won. So a path is chosen first, and
//! only the robots that it leads into each other stay on the board.

use rand::{RngExt, SeedableRng};

use super::search::{Prospect, shortest_win};
use crate::{
    case::{
        ArduinoCase, Board,
        arduino::{Cell, Move},
    },
    generate::{
        Random,
        arduino::{best_move, scatter},
    },
    platform::tasks,
    solver::arduino::Chase,
};

/// How many boards with the right crowd are searched before the best so far is taken.
const CANDIDATES: usize = 40;

/// Past this level, boards stop growing.
const LARGEST: u32 = 24;

/// A board, with the shortest win that was found. Saved records name these boards by seed and
/// number, so they must never change.
pub async fn won_game(seed: u32, number: u32) -> ArduinoCase {
    let mut random = Random::seed_from_u64(u64::from(seed) << 32 | u64::from(number));
    let grade = number.min(LARGEST) as usize;
    let par = 3 + grade / 3;
    let mut best: Option<ArduinoCase> = None;
    for _ in 0..CANDIDATES {
        tasks::pause().await;
        let mut won = candidate(&mut random, grade);
        if best.as_ref().is_some_and(|best| best.moves.len() >= won.moves.len()) {
            continue;
        }
        if let Prospect::Win(line) = shortest_win(&won.board, &|| false).await {
            won.moves = std::cmp::min_by_key(line, won.moves, Vec::len);
        }
        let miss = |case: &ArduinoCase| case.moves.len().abs_diff(par);
        best = best.into_iter().chain([won]).min_by_key(miss);
        if best.as_ref().is_some_and(|best| best.moves.len() >= par) {
            break;
        }
    }
    best.unwrap_or_else(|| candidate(&mut random, grade))
}

/// A won game with about the grade's number of robots, which standing still does not win.
fn candidate(random: &mut Random, grade: usize) -> ArduinoCase {
    let (rows, cols) = (7 + grade as i32 / 2, 9 + grade as i32 * 2 / 3);
    let robots = 3 + grade * 3 / 2;
    let density = 1.5 * robots as f64 / f64::from(rows * cols);
    loop {
        let player = Cell::new(random.random_range(1..rows - 1), random.random_range(1..cols - 1));
        let mut crowd = scatter(random, Board::new(rows, cols, player), density);
        while crowd.remaining() > 0 {
            let step = best_move(random, &crowd, |step| crowd.catchers(step));
            crowd = crowd.after(step);
        }
        let mut won = crowd.case;
        // The last robots may have been taken off the board, so the win can come sooner.
        won.moves.truncate(moves_to_win(&won.board, won.moves.iter().copied()).unwrap_or(0));
        let idle = moves_to_win(&won.board, std::iter::repeat(Move::STAY));
        if won.board.robot_count().abs_diff(robots) <= robots / 8 && idle.is_none() {
            return won;
        }
    }
}

fn moves_to_win(board: &Board, mut moves: impl Iterator<Item = Move>) -> Option<usize> {
    let (mut chase, mut made) = (Chase::new(board.clone()), 0);
    while chase.robots_remain() {
        chase.step(moves.next()?).ok()?;
        made += 1;
    }
    Some(made)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        case::Case,
        play::{
            level::{Level, LevelId},
            puzzle::tests::two_years,
        },
        testing::oracle,
    };

    #[test]
    fn levels_are_won_by_their_solutions_and_not_by_standing_still() {
        for seed in [1, 2, 8972] {
            let levels: Vec<ArduinoCase> =
                (1..=20).map(|number| tasks::at_once(won_game(seed, number))).collect();
            for ArduinoCase { board, moves: solution } in &levels {
                let play = |moves| Case::Arduino(ArduinoCase { board: board.clone(), moves });
                assert!(!oracle::answer(&play(solution.clone())).contains(['R', 'k']), "{board}");
                assert!(oracle::answer(&play(vec![Move::STAY; 30])).starts_with("kraj"), "{board}");
            }
            let (first, last) = (&levels[0], &levels[19]);
            assert!(last.board.robot_count() > 4 * first.board.robot_count());
            assert!(last.moves.len() >= 2 * first.moves.len());
        }
    }

    #[test]
    fn two_years_of_dailies_are_won_by_their_solutions_and_not_by_standing_still() {
        for date in two_years() {
            let Level { board, solution, .. } = tasks::at_once(Level::build(LevelId::Daily(date)));
            let play = |moves| Case::Arduino(ArduinoCase { board: board.clone(), moves });
            assert!(!oracle::answer(&play(solution)).contains(['R', 'k']), "{date}");
            assert!(oracle::answer(&play(vec![Move::STAY; 30])).starts_with("kraj"), "{date}");
        }
    }

    #[test]
    fn the_boards_and_pars_that_saved_records_name_never_change() {
        let mut levels = String::new();
        for (seed, number) in
            [1, 8972].into_iter().flat_map(|seed| [1, 7, 24].map(|number| (seed, number)))
        {
            let ArduinoCase { board, moves } = tasks::at_once(won_game(seed, number));
            levels += &format!("seed {seed}, level {number}, par {}\n{board}", moves.len());
        }
        assert_eq!(levels, include_str!("../../tests/released/levels.txt"));
    }
}
