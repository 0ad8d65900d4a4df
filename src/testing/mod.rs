//! Seeded strategies for small cases, and naive rules to check the real ones against.

pub mod oracle;

use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

use crate::case::{
    ArduinoCase, Board, Case, PatternCase, SnakeCase,
    arduino::{Cell, Move},
    geometry::{Heading, Point, Side},
    snake::Turn,
};

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(8972);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub fn any_case() -> impl Strategy<Value = Case> {
    prop_oneof![
        arduino_case().prop_map(Case::Arduino),
        snake_case().prop_map(Case::Snake),
        pattern_case().prop_map(Case::Pattern),
    ]
}

/// Small boards, some of them wider than two words of a bit row. Few robots start near the player,
/// so that games last.
pub fn arduino_case() -> impl Strategy<Value = ArduinoCase> {
    let cols = prop_oneof![1..12, 60..140];
    (1..12, cols, any::<Index>(), vec(any::<Index>(), 0..90), 0..9, vec(1..=9_u8, 0..14)).prop_map(
        |(rows, cols, player, robots, clearing, digits)| {
            let cells: Vec<Cell> = Board::new(rows, cols, Cell::new(0, 0)).cells().collect();
            let mut at = *player.get(&cells);
            let far = |c: &Cell| (c.row - at.row).abs().max((c.col - at.col).abs()) > clearing;
            let robots = robots.iter().map(|robot| *robot.get(&cells)).filter(far);
            let board = Board::new(rows, cols, at).with_robots(robots);
            let mut moves: Vec<Move> = digits.into_iter().filter_map(Move::from_digit).collect();
            moves.retain(|&step| {
                let stays_on = board.contains(at.after(step));
                at = if stays_on { at.after(step) } else { at };
                stays_on
            });
            ArduinoCase { board, moves }
        },
    )
}

fn turns(longest: u32, most: usize) -> impl Strategy<Value = Vec<Turn>> {
    let turn = (1..=longest, prop::sample::select(&Side::BOTH[..]));
    vec(turn.prop_map(|(seconds, side)| Turn { seconds, side }), 0..most)
}

pub fn snake_case() -> impl Strategy<Value = SnakeCase> {
    (1..30_u32, prop_oneof![turns(2, 20), turns(5, 30), turns(14, 12)])
        .prop_map(|(half_side, turns)| SnakeCase { half_side, turns })
}

/// A path that may meet itself.
pub fn any_path() -> impl Strategy<Value = Vec<Point>> {
    prop_oneof![turns(3, 30), turns(12, 40)].prop_map(|turns| trace(&turns, |_| true))
}

/// Small patterns in which neither shape meets itself. Half of the triggers are cut from the snake.
pub fn pattern_case() -> impl Strategy<Value = PatternCase> {
    let shape = |most| {
        prop_oneof![turns(1, most), turns(3, most)]
            .prop_map(|turns| trace(&turns, |path| oracle::first_contact(path).is_none()))
            .prop_filter("a shape has a corner", |path| path.len() >= 3)
    };
    (shape(50), shape(6), any::<Option<(Index, bool)>>(), 3..8_usize).prop_map(
        |(snake, mut trigger, cut, points)| {
            if let Some((start, reversed)) = cut {
                let start = start.index(snake.len() - 2);
                trigger = snake[start..].iter().take(points).copied().collect();
                if reversed {
                    trigger.reverse();
                }
            }
            PatternCase::new(snake, trigger)
        },
    )
}

/// Follows the turns, leaving out each that would make the path fail `allowed`.
fn trace(turns: &[Turn], allowed: impl Fn(&[Point]) -> bool) -> Vec<Point> {
    let (mut path, mut heading) = (vec![Point::new(3, -2)], Heading::North);
    for turn in turns {
        path.push(path[path.len() - 1].ahead(heading.turned(turn.side), turn.seconds));
        if allowed(&path) {
            heading = heading.turned(turn.side);
        } else {
            path.pop();
        }
    }
    path
}
