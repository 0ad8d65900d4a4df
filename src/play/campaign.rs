//! The named levels. Each is an ordinary case in `assets/levels`, whose moves are a shortest win.

use crate::case::{ArduinoCase, Case};

macro_rules! levels {
    ($($name:literal)*) => { &[$(($name, include_str!(concat!("../../assets/levels/", $name, ".in")))),*] };
}

pub const LEVELS: u32 = FILES.len() as u32;

/// Saved records name a level by its name, so a board that changes needs a new one.
const FILES: &[(&str, &str)] = levels!(
    "first-blast" "line-up" "column" "wait" "triple" "pincer" "wall" "partner" "two-at-once"
    "corridor" "closer" "around" "chain" "double-back" "odd-one" "patience" "siege" "last-stand"
);

pub fn name(number: u32) -> &'static str {
    FILES[number as usize - 1].0
}

pub fn won_game(number: u32) -> ArduinoCase {
    read(FILES[number as usize - 1].1)
}

/// The level that plays itself when Kraj opens.
pub fn title_game() -> Case {
    Case::Arduino(read(include_str!("../../assets/levels/title.in")))
}

fn read(text: &str) -> ArduinoCase {
    let Ok(Case::Arduino(game)) = text.parse() else { unreachable!("a test reads every level") };
    game
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{
        case::{Board, arduino::Move},
        solver::arduino::Chase,
        testing::oracle,
        validate::validate,
    };

    /// Tries every line of moves, with nothing left out.
    fn fewest_moves(board: &Board, moves: &[Move]) -> Option<usize> {
        let mut layer = HashSet::from([Chase::new(board.clone())]);
        for made in 0.. {
            if layer.is_empty() || layer.iter().any(|chase| !chase.robots_remain()) {
                return if layer.is_empty() { None } else { Some(made) };
            }
            let after = |chase: &Chase, step: Move| {
                if !board.contains(chase.board().player.after(step)) {
                    return None;
                }
                let mut next = chase.clone();
                if next.step(step).is_ok() { Some(next) } else { None }
            };
            layer = layer
                .iter()
                .flat_map(|chase| moves.iter().filter_map(move |&step| after(chase, step)))
                .collect();
        }
        None
    }

    #[test]
    fn every_level_is_won_by_its_moves_and_by_no_fewer() {
        let all: Vec<Move> = Move::all().collect();
        for number in 1..=LEVELS {
            let (game, name) = (won_game(number), name(number));
            assert_eq!(fewest_moves(&game.board, &all), Some(game.moves.len()), "{name}");
            // Only the first level is meant to be won by almost any moves.
            assert_eq!(fewest_moves(&game.board, &[Move::STAY]).is_some(), number == 1, "{name}");
            let case = Case::Arduino(game);
            assert!(
                validate(&case).is_empty() && !oracle::answer(&case).contains(['R', 'k']),
                "{name}"
            );
        }
        assert!(!oracle::answer(&title_game()).contains(['R', 'k']));
    }

    #[test]
    fn the_first_eighteen_pars_rise_from_three() {
        let pars: Vec<usize> = (1..=18).map(|number| won_game(number).moves.len()).collect();
        assert!(pars.is_sorted() && pars[0] == 3 && pars[pars.len() - 1] >= 9, "{pars:?}");
    }

    #[test]
    fn the_level_about_waiting_cannot_be_done_at_par_without() {
        let restless: Vec<Move> = Move::all().filter(|&step| step != Move::STAY).collect();
        let game = read(FILES.iter().find(|file| file.0 == "wait").unwrap().1);
        assert_ne!(fewest_moves(&game.board, &restless), Some(game.moves.len()));
    }
}
