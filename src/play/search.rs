//! Looks for the shortest way to leave no robot on the board.

use std::collections::HashSet;

use crate::{
    case::{ArduinoCase, Board, arduino::Move},
    platform::tasks,
    solver::arduino::Chase,
};

/// How many 64-bit words of boards the search keeps for each move ahead. That is thousands of small
/// boards, or a few hundred large ones.
const BEAM_WORDS: usize = 60_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prospect {
    Win(Vec<Move>),
    /// Every line was tried, and none wins.
    Lost,
    /// None of the lines that were tried wins, but some lines were left out.
    Unknown,
}

/// What the player can still do, after some moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub prospect: Prospect,
    /// If there is no win from here, this is the last number of moves after which there was one.
    pub last_chance: Option<usize>,
}

pub async fn shortest_win(board: &Board, cancelled: &dyn Fn() -> bool) -> Prospect {
    search(board, cancelled).await.0
}

/// A breadth-first search. Where a layer is too wide, it keeps the boards with the fewest robots.
/// Also returns true if the prospect is proven, so that no shorter win can have been left out.
pub async fn search(board: &Board, cancelled: &dyn Fn() -> bool) -> (Prospect, bool) {
    let beam = BEAM_WORDS / board.bits.len() + 1;
    let mut layer = vec![(Chase::new(board.clone()), Vec::new())];
    let mut complete = true;
    while !layer.is_empty() && !cancelled() {
        if let Some((_, line)) = layer.iter().find(|(chase, _)| !chase.robots_remain()) {
            return (Prospect::Win(line.clone()), complete);
        }
        let (mut next, mut seen) = (Vec::new(), HashSet::new());
        for (chase, line) in &layer {
            tasks::pause().await;
            for step in safe_moves(chase) {
                let mut after = chase.clone();
                // A lone robot has nothing to explode with.
                let hopeful = after.step(step).is_ok() && after.board().robot_count() != 1;
                if hopeful && seen.insert(after.clone()) {
                    next.push((after, [line.as_slice(), &[step]].concat()));
                }
            }
        }
        if next.len() > beam {
            next.sort_by_cached_key(|(chase, _)| chase.board().robot_count());
            next.truncate(beam);
            complete = false;
        }
        layer = next;
    }
    if complete && layer.is_empty() { (Prospect::Lost, true) } else { (Prospect::Unknown, false) }
}

/// The moves that stay on the board and survive the turn.
pub fn safe_moves(chase: &Chase) -> impl Iterator<Item = Move> {
    Move::all().filter(|&step| {
        let cell = chase.board().player.after(step);
        chase.board().contains(cell) && !chase.is_deadly(cell)
    })
}

/// Works out the advice. `known` is a winning line from the start, which is used while the player
/// still follows it.
pub async fn advise(game: &ArduinoCase, known: &[Move], cancelled: &dyn Fn() -> bool) -> Advice {
    let prospect_after = async |moves: usize| {
        if let Some(rest) = known.strip_prefix(&game.moves[..moves]).filter(|it| !it.is_empty()) {
            return Prospect::Win(rest.to_vec());
        }
        let mut chase = Chase::new(game.board.clone());
        match game.moves[..moves].iter().try_for_each(|&step| chase.step(step)) {
            Ok(()) => shortest_win(chase.board(), cancelled).await,
            Err(_) => Prospect::Lost,
        }
    };
    let prospect = prospect_after(game.moves.len()).await;
    let earlier = if matches!(prospect, Prospect::Win(_)) { 0 } else { game.moves.len() };
    for moves in (0..earlier).rev() {
        if let Prospect::Win(_) = prospect_after(moves).await {
            return Advice { prospect, last_chance: Some(moves) };
        }
    }
    Advice { prospect, last_chance: None }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::case::Case;

    fn advice(input: &str) -> Advice {
        let Ok(Case::Arduino(game)) = input.parse() else { panic!("{input}") };
        tasks::at_once(advise(&game, &[], &|| false))
    }

    #[test]
    fn the_shortest_win_is_found() {
        let Prospect::Win(line) = advice("3 5 R.... ....I R....").prospect else { panic!() };
        assert_eq!(line.len(), 1);
    }

    #[test]
    fn a_lone_robot_always_wins() {
        assert_eq!(
            advice("3 5 R.... ....I ....."),
            Advice { prospect: Prospect::Lost, last_chance: None }
        );
    }

    #[test]
    fn a_lost_game_knows_its_last_chance() {
        // The robots meet only while the player keeps to the middle row.
        let advice = advice("3 4 R... ..I. R... 7");
        assert_eq!(advice, Advice { prospect: Prospect::Lost, last_chance: Some(0) });
    }
}
