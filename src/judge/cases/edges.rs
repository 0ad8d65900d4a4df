//! Cases at the ends of the judge's ranges, and others that small random ones never reach.

use super::words;
use crate::case::{
    ArduinoCase, Board, Case, PatternCase, Problem,
    arduino::{Cell, Move},
    geometry::Point,
    limits::Quantity,
};

/// The edge cases of a problem, with the small ones first.
pub fn edges(problem: Problem) -> Vec<Case> {
    match problem {
        Problem::Arduino => parsed(ARDUINO).chain(far_corners()).collect(),
        Problem::Snake => parsed(SNAKE).flat_map(with_mirror_image).collect(),
        Problem::Pattern => {
            parsed(PATTERN).flat_map(in_every_rotation).chain(words::cases()).collect()
        }
    }
}

const ARDUINO: &[&str] =
    &["1 1 I 5", "1 2 IR 6", "1 2 IR 5", "2 1 R I 55", "1 9 R...I...R 555", "3 3 RRR RIR RRR 5"];

const SNAKE: &[&str] = &[
    "1 0",
    "1 1  1 L",
    "1 1  2 L",
    "1 7  1 L 1 L 2 L 2 L 2 L 1 L 1 L",
    "3 2  200000000 L 200000000 L",
    "100000000 3  1 L 1 L 1 L",
    "100000000 0",
    "30000 0",
    // These have a head-on leg that ends inside the other leg, at its far end, and past it. The
    // last one is vertical.
    "9 5  4 L 1 L 6 L 1 L 4 R",
    "9 5  4 L 1 L 6 L 1 L 6 R",
    "9 5  4 L 1 L 6 L 1 L 8 R",
    "9 7  2 L 4 R 1 R 6 R 1 R 4 L 1 L",
    "9 7  2 L 4 R 1 R 6 R 1 R 6 L 1 L",
    "9 7  2 L 4 R 1 R 6 R 1 R 8 L 1 L",
    "100000000 4  100000000 L 100000000 L 200000000 L 200000000 L",
    "100000000 4  100000000 L 1 L 200000000 L 1 L",
    "100000000 5  99999999 L 99999999 L 1 L 99999998 R 99999999 L",
    // This snake goes back and forth across the whole board, until the time passes 2^31.
    "100000000 22  100000000 L 1 L 200000000 R 1 R 200000000 L 1 L 200000000 R 1 R 200000000 L 1 L
     200000000 R 1 R 200000000 L 1 L 200000000 R 1 R 200000000 L 1 L 200000000 R 1 R 200000000 L 1 L",
];

const PATTERN: &[&str] = &[
    "3 3  0 0 1 0 1 1  0 0 1 0 1 1",
    "3 4  0 0 5 0 5 5  0 0 1 0 1 1 2 1",
    // These have lengths of 2·10^9, whose products and sums overflow 32 bits.
    "3 3  -1000000000 -1000000000 1000000000 -1000000000 1000000000 1000000000  0 0 7 0 7 1000000000",
    "4 4  -1000000000 -1000000000 1000000000 -1000000000 1000000000 1000000000 -999999999 1000000000
     -1000000000 -1000000000 1000000000 -1000000000 1000000000 1000000000 -1000000000 1000000000",
    "5 4  0 0 65536 0 65536 65536 131072 65536 131072 131072  0 0 3 0 3 65536 70 65536",
    "5 4  0 0 50000 0 50000 50000 -50000 50000 -50000 -7  0 0 9 0 9 50000 0 50000",
];

/// Both shapes have all the points that the judge allows, and the trigger fits only when reversed.
pub fn longest_trigger() -> Case {
    let step = |at: i32| Point::new((at + 1) / 2 * 3 + i32::from(at > 2), at / 2 * 2);
    let snake: Vec<Point> = (0..Quantity::SnakePoints.limits().judge as i32).map(step).collect();
    Case::Pattern(PatternCase::new(snake.clone(), snake.into_iter().rev().collect()))
}

fn parsed(inputs: &'static [&str]) -> impl Iterator<Item = Case> {
    inputs.iter().filter_map(|input| input.parse().ok())
}

/// Cases on the full board: a chase into each corner, and a robot that comes from the opposite one.
fn far_corners() -> impl Iterator<Item = Case> {
    [(0, 0), (0, 99), (99, 0), (99, 99)].into_iter().flat_map(|(row, col)| {
        let inward = |rows: i32, cols: i32| Cell::new((row - rows).abs(), (col - cols).abs());
        let home = Move::toward(row - 50, col - 50);
        let game = |player, robots: &[Cell], moves: Vec<Move>| {
            Case::Arduino(ArduinoCase {
                board: Board::new(100, 100, player).with_robots(robots.iter().copied()),
                moves,
            })
        };
        [
            game(
                inward(1, 1),
                &[inward(0, 5), inward(1, 5), inward(6, 0), inward(99, 99)],
                vec![home, Move::STAY],
            ),
            game(inward(0, 0), &[inward(99, 99)], vec![Move::STAY; 100]),
        ]
    })
}

fn with_mirror_image(case: Case) -> impl Iterator<Item = Case> {
    let swap = |letter| match letter {
        'L' => 'R',
        'R' => 'L',
        other => other,
    };
    let mirrored = case.to_string().chars().map(swap).collect::<String>().parse().ok();
    let mirrored = mirrored.filter(|mirrored| *mirrored != case);
    [case].into_iter().chain(mirrored)
}

fn in_every_rotation(case: Case) -> impl Iterator<Item = Case> {
    let rotated = |case: &Case| {
        let Case::Pattern(case) = case else { return None };
        let snake = case.snake.iter().map(|at| Point::new(-at.y, at.x)).collect();
        Some(Case::Pattern(PatternCase::new(snake, case.trigger.to_vec())))
    };
    std::iter::successors(Some(case), rotated).take(4)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_listed_input_is_a_case() {
        for inputs in [ARDUINO, SNAKE, PATTERN] {
            assert_eq!(parsed(inputs).count(), inputs.len());
        }
    }
}
