//! The small calls that each part is held to. The right values come from the rules as they are
//! written, and not from the lesson's method.

use std::{collections::HashSet, sync::Arc};

use super::part::Part;
use crate::{
    case::{
        ArduinoCase, Board, Case, PatternCase, Problem, SnakeCase,
        arduino::{Cell, Move},
        geometry::{Heading, Point, Side},
        snake::Turn,
    },
    judge::cases,
    live::pattern::{Token, tokenise},
};

/// The skeletons' number for a leg that is never hit.
pub const NEVER: i64 = 1_000_000_000_000_000_000;

#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub struct Call {
    /// The arguments and the right value, as Python writes them.
    pub arguments: Vec<String>,
    pub expected: String,
    /// A case whose end shows the call on the board.
    pub case: Arc<Case>,
}

impl Call {
    /// The call as Python writes it.
    pub fn text(&self, part: Part) -> String {
        format!("{}({})", part.function(), self.arguments.join(", "))
    }
}

/// The calls of a part, with the simplest first.
pub fn of(part: Part) -> Vec<Call> {
    match part {
        Part::RobotStep => robot_steps(),
        Part::Survivors => explosions(),
        Part::StepsToWall => walls(),
        Part::StepsToLeg => legs(),
        Part::Spell => spellings(),
        Part::FailureTable => tables(),
    }
}

const ROWS: i32 = 5;
const COLUMNS: i32 = 7;

fn standing_still(me: Cell, robots: &[Cell]) -> Arc<Case> {
    let board = Board::new(ROWS, COLUMNS, me).with_robots(robots.iter().copied());
    Case::Arduino(ArduinoCase { board, moves: vec![Move::STAY] }).into()
}

fn chase(robot: Cell, me: Cell) -> Cell {
    let neighbours = Move::all().filter(|&step| step != Move::STAY).map(|step| robot.after(step));
    let distance = |cell: &Cell| cell.row.abs_diff(me.row) + cell.col.abs_diff(me.col);
    neighbours.min_by_key(distance).unwrap_or(robot)
}

fn pairs(cells: &[Cell]) -> Vec<(i32, i32)> {
    cells.iter().map(|cell| (cell.row, cell.col)).collect()
}

fn robot_steps() -> Vec<Call> {
    let (me, mut calls) = (Cell::new(2, 3), Vec::new());
    for robot in Board::new(ROWS, COLUMNS, me).cells() {
        let to = chase(robot, me);
        if robot != me && to != me {
            calls.push(Call {
                arguments: pairs(&[robot, me]).iter().map(|cell| format!("{cell:?}")).collect(),
                expected: format!("{:?}", (to.row, to.col)),
                case: standing_still(me, &[robot]),
            });
        }
    }
    calls
}

/// Every group of up to five robots from the top of the board.
fn explosions() -> Vec<Call> {
    let me = Cell::new(4, 3);
    let places = [(0, 2), (0, 3), (0, 4), (1, 2), (1, 4), (0, 0), (0, 6)];
    let mut groups: Vec<u32> =
        (1..1 << places.len()).filter(|it: &u32| it.count_ones() <= 5).collect();
    groups.sort_by_key(|group| group.count_ones());
    let call = |group: u32| {
        let chosen = places.iter().enumerate().filter(|(index, _)| group >> index & 1 == 1);
        let robots: Vec<Cell> = chosen.map(|(_, &(row, col))| Cell::new(row, col)).collect();
        let landed: Vec<Cell> = robots.iter().map(|&robot| chase(robot, me)).collect();
        let mut alive = landed.clone();
        alive.retain(|cell| landed.iter().filter(|&other| other == cell).count() == 1);
        Call {
            arguments: vec![ROWS.to_string(), COLUMNS.to_string(), format!("{:?}", pairs(&landed))],
            expected: format!("{:?}", pairs(&alive)),
            case: standing_still(me, &robots),
        }
    };
    groups.into_iter().map(call).collect()
}

const HALF_SIDE: u32 = 4;

/// A snake that is alive at its last turn.
#[derive(Clone)]
struct Snake {
    turns: Vec<Turn>,
    /// The start, and the end of each leg. The last of these is the head.
    corners: Vec<Point>,
    way: Heading,
}

impl Snake {
    /// Every snake of up to five short legs, with the shortest first.
    fn all() -> Vec<Self> {
        let mut all =
            vec![Self { turns: Vec::new(), corners: vec![Point::ORIGIN], way: Heading::East }];
        let mut next = 0;
        while let Some(snake) = all.get(next).filter(|snake| snake.turns.len() < 5).cloned() {
            for seconds in 1..snake.room().min(4) {
                for side in Side::BOTH {
                    let mut longer = snake.clone();
                    longer.turns.push(Turn { seconds, side });
                    longer.corners.push(snake.head().ahead(snake.way, seconds));
                    longer.way = snake.way.turned(side);
                    all.push(longer);
                }
            }
            next += 1;
        }
        all
    }

    fn head(&self) -> Point {
        self.corners[self.corners.len() - 1]
    }

    /// The number of steps after which the head first stands on such a cell.
    fn steps_to(&self, is_hit: impl Fn(Point) -> bool) -> Option<u32> {
        (1..=2 * HALF_SIDE + 1).find(|&steps| is_hit(self.head().ahead(self.way, steps)))
    }

    /// The number of steps after which the snake dies.
    fn room(&self) -> u32 {
        let is_fatal =
            |cell| is_outside(cell) || self.corners.windows(2).any(|leg| is_on(leg, cell));
        self.steps_to(is_fatal).unwrap_or_default()
    }

    /// The head and its direction, as the arguments `x, y, dx, dy`.
    fn arguments(&self) -> Vec<String> {
        let (head, way) = (self.head(), Point::ORIGIN.ahead(self.way, 1));
        [head.x, head.y, way.x, way.y].map(|it| it.to_string()).into()
    }

    fn case(&self) -> Arc<Case> {
        Case::Snake(SnakeCase { half_side: HALF_SIDE, turns: self.turns.clone() }).into()
    }
}

fn is_outside(cell: Point) -> bool {
    cell.x.unsigned_abs().max(cell.y.unsigned_abs()) > HALF_SIDE
}

fn is_on(leg: &[Point], cell: Point) -> bool {
    let is_between = |a: i32, b: i32, it: i32| a.min(b) <= it && it <= a.max(b);
    is_between(leg[0].x, leg[1].x, cell.x) && is_between(leg[0].y, leg[1].y, cell.y)
}

/// One call for each direction and distance.
fn walls() -> Vec<Call> {
    let (mut calls, mut seen) = (Vec::new(), HashSet::new());
    for snake in Snake::all() {
        let steps = snake.room();
        if snake.steps_to(is_outside) == Some(steps) && seen.insert((snake.way, steps)) {
            let arguments = [vec![HALF_SIDE.to_string()], snake.arguments()].concat();
            calls.push(Call { arguments, expected: steps.to_string(), case: snake.case() });
        }
    }
    calls
}

/// One call for each direction, and each way in which a leg's ends can lie around the head.
fn legs() -> Vec<Call> {
    let (mut calls, mut seen) = (Vec::new(), HashSet::new());
    for snake in Snake::all() {
        let (head, left) = (snake.head(), snake.way.turned(Side::Left));
        let lie = |end: Point| {
            let [ahead, aside] = [snake.way, left].map(|way| way.along(end) - way.along(head));
            (ahead.clamp(-1, 3), aside.signum())
        };
        for leg in snake.corners.windows(2) {
            let steps = snake.steps_to(|cell| is_on(leg, cell));
            // The board can only show a hit that the snake lives to make.
            let can_be_shown = steps.is_none_or(|steps| steps == snake.room());
            if can_be_shown && seen.insert((snake.way, lie(leg[0]), lie(leg[1]))) {
                let ends = (leg[0].x, leg[0].y, leg[1].x, leg[1].y);
                calls.push(Call {
                    arguments: [snake.arguments(), vec![format!("{ends:?}")]].concat(),
                    expected: steps.map_or(NEVER, i64::from).to_string(),
                    case: snake.case(),
                });
            }
        }
    }
    calls
}

/// A shape's tokens, with the skeletons' numbers for L and R.
fn tokens(shape: &[Point]) -> Vec<i64> {
    let number = |token| match token {
        Token::Length(length) => i64::from(length),
        Token::Turn(Side::Left) => -1,
        Token::Turn(Side::Right) => -2,
    };
    tokenise(shape.iter()).into_iter().map(number).collect()
}

fn alone(shape: &[Point]) -> Arc<Case> {
    Case::Pattern(PatternCase::new(shape.into(), shape.into())).into()
}

fn spellings() -> Vec<Call> {
    let mut shapes: Vec<Vec<Point>> = Vec::new();
    for case in cases::bundled(Problem::Pattern) {
        let Case::Pattern(case) = case else { continue };
        for shape in [case.snake, case.trigger] {
            if shape.len() <= 8 {
                shapes.extend([shape.to_vec(), shape.iter().rev().copied().collect()]);
            }
        }
    }
    shapes.sort_by_key(Vec::len);
    // The product of these two lengths passes 32 bits.
    shapes.push(vec![Point::ORIGIN, Point::new(50_000, 0), Point::new(50_000, 50_000)]);
    let call = |shape: &Vec<Point>| Call {
        arguments: vec![format!(
            "{:?}",
            Vec::from_iter(shape.iter().map(|point| (point.x, point.y)))
        )],
        expected: format!("{:?}", tokens(shape)),
        case: alone(shape),
    };
    shapes.iter().map(call).collect()
}

/// Every staircase of up to eight inner segments, each of length 1 or 2.
fn tables() -> Vec<Call> {
    let mut calls = Vec::new();
    for segments in 0..=8 {
        for longer in 0..1_u32 << segments {
            let inner = (0..segments).map(|index| 1 + (longer >> index & 1));
            let ways = [Heading::East, Heading::North].into_iter().cycle();
            let mut shape = vec![Point::ORIGIN];
            for (length, way) in [1].into_iter().chain(inner).chain([1]).zip(ways) {
                shape.push(shape[shape.len() - 1].ahead(way, length));
            }
            let tokens = tokens(&shape);
            let word = &tokens[1..tokens.len() - 1];
            let entry = |k: usize| (0..k).rev().find(|&keeps| word[..keeps] == word[k - keeps..k]);
            let table: Vec<usize> = (0..=word.len()).map(|k| entry(k).unwrap_or(0)).collect();
            calls.push(Call {
                arguments: vec![format!("{word:?}")],
                expected: format!("{table:?}"),
                case: alone(&shape),
            });
        }
    }
    calls
}
