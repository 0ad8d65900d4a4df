//! Small random cases, cramped enough that the rare situations come up.

use rand::{RngExt, seq::IndexedRandom};

use crate::{
    case::{
        ArduinoCase, Board, Case, PatternCase, Problem, SnakeCase,
        arduino::{Cell, Move},
        geometry::{Heading, Point, Side},
        snake::Turn,
    },
    generate::{
        Random,
        arduino::{best_move, scatter},
        pattern::disguised,
    },
    solver::{self, contact::first_contact},
};

pub fn case(problem: Problem, random: &mut Random) -> Case {
    match problem {
        Problem::Arduino => Case::Arduino(arduino(random)),
        Problem::Snake => Case::Snake(snake(random)),
        Problem::Pattern => Case::Pattern(pattern(random)),
    }
}

fn one_of<T: Copy + Default>(random: &mut Random, choices: &[T]) -> T {
    choices.choose(random).copied().unwrap_or_default()
}

/// The player survives a few turns by design, and then walks at random.
fn arduino(random: &mut Random) -> ArduinoCase {
    let [rows, cols] = [(); 2].map(|()| one_of(random, &[1, 2, 3, 4, 5, 6, 7, 9, 12]));
    let player = Cell::new(random.random_range(0..rows), random.random_range(0..cols));
    let density = one_of(random, &[0.08, 0.2, 0.5]);
    let mut crowd = scatter(random, Board::new(rows, cols, player), density);
    for _ in 0..random.random_range(0..5) {
        let step = best_move(random, &crowd, |step| crowd.catchers(step));
        crowd = crowd.after(step);
    }
    let mut case = crowd.case;
    let moves = (case.moves.len() + one_of(random, &[0, 0, 1, 2, 4, 12])).max(1);
    while case.moves.len() < moves {
        case.moves.extend(Move::from_digit(one_of(random, &[1, 2, 3, 4, 5, 5, 6, 7, 8, 9])));
        case.moves.truncate(case.moves_on_board().len());
    }
    case
}

/// A small snake. Turns that would come long after its death are mostly left out.
fn snake(random: &mut Random) -> SnakeCase {
    let (longest, unit) = (one_of(random, &[2, 3, 4, 6]), one_of(random, &[1, 1, 1, 1, 3, 7]));
    let mut case =
        SnakeCase { half_side: unit * one_of(random, &[1, 2, 3, 5, 8, 12]), turns: Vec::new() };
    let lean = one_of(random, &[0.15, 0.5, 0.85]);
    for _ in 0..random.random_range(0..14) {
        let turn = turn(random, longest, lean);
        case.turns.push(Turn { seconds: turn.seconds * unit, ..turn });
        let survived = solver::checkpoints(&Case::Snake(case.clone())).count() - 1;
        if survived < case.turns.len() && random.random_bool(0.8) {
            case.turns.pop();
        }
    }
    // Sometimes the last leg is long enough to run over whatever lies ahead.
    if random.random_bool(0.3) {
        case.turns.push(turn(random, 12 * unit, lean));
    }
    case
}

fn turn(random: &mut Random, longest: u32, lean: f64) -> Turn {
    let side = if random.random_bool(lean) { Side::Left } else { Side::Right };
    Turn { seconds: random.random_range(1..=longest), side }
}

fn pattern(random: &mut Random) -> PatternCase {
    let longest = one_of(random, &[1, 2, 2, 3, 5]);
    let points = one_of(random, &[3, 4, 6, 9, 14, 24]);
    let snake = shape(random, points, longest);
    let points = one_of(random, &[3, 4, 4, 5, 6, 7, 9]);
    let trigger = if points <= snake.len() && random.random_bool(0.75) {
        let start = random.random_range(0..=(snake.len() - points) as u32) as usize;
        disguised(random, &snake[start..start + points])
    } else {
        shape(random, points, longest)
    };
    PatternCase::new(snake, trigger)
}

/// A shape of up to `points` points. It often repeats its earlier turns, because that tests a
/// failure table.
fn shape(random: &mut Random, points: usize, longest: u32) -> Vec<Point> {
    let start = Point::new(random.random_range(-9..10), random.random_range(-9..10));
    let (mut path, mut turns) = (vec![start], Vec::<Turn>::new());
    let (mut heading, period) =
        (Heading::ALL[one_of(random, &[0, 1, 2, 3])], one_of(random, &[2, 2, 4, 99]));
    for _ in 0..4 * points {
        let next = if turns.len() >= period && random.random_bool(0.85) {
            turns[turns.len() - period]
        } else {
            turn(random, longest, 0.5)
        };
        path.push(path[path.len() - 1].ahead(heading.turned(next.side), next.seconds));
        if path.len() > points || first_contact(&path).is_some() {
            path.pop();
        } else {
            heading = heading.turned(next.side);
            turns.push(next);
        }
    }
    path
}
