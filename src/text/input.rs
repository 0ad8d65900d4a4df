//! Words for inputs: what they hold, and what is wrong with them.

use std::{fmt, io};

use super::{point, t};
#[cfg(any(feature = "gui", test))]
use crate::gallery::Example;
#[cfg(feature = "gui")]
use crate::generate::Generator;
use crate::{
    case::{
        Case, Problem, ReadError,
        limits::{FILE_MIB, Quantity},
        pattern::Role,
        read::{Fault, Found, Item, Titles},
    },
    live::Refusal,
    platform::IN_BROWSER,
    validate::Breach,
};

#[cfg(feature = "gui")]
pub fn problem(problem: Problem) -> String {
    t!(&format!("problem-{}", problem.name()))
}

#[cfg(any(feature = "gui", test))]
pub fn example_name(example: &Example) -> String {
    t!(&format!("case-{}", example.name))
}

/// What a bundled case teaches.
#[cfg(any(feature = "gui", test))]
pub fn example_note(example: &Example) -> String {
    t!(&format!("case-{}-note", example.name))
}

#[cfg(feature = "gui")]
pub fn shape(shape: Generator) -> String {
    t!(&format!("shape-{}-{}", shape.problem.name(), shape.name))
}

pub fn summary(case: &Case) -> String {
    match case {
        Case::Arduino(case) => t!(
            "summary-arduino",
            rows = case.board.rows,
            cols = case.board.cols,
            robots = case.board.robot_count(),
            moves = case.moves.len(),
        ),
        Case::Snake(case) => {
            t!("summary-snake", side = 2 * case.half_side + 1, turns = case.turns.len())
        }
        Case::Pattern(case) => {
            t!("summary-pattern", snake = case.snake.len(), trigger = case.trigger.len())
        }
    }
}

pub fn titles(titles: &Titles) -> String {
    t!("skipped-titles", count = titles.count, first = &titles.first)
}

/// What was found and what was expected, without the place.
pub fn fault(error: &ReadError) -> String {
    match &*error.fault {
        Fault::NotText => t!("fault-not-text"),
        Fault::Unexpected { found, expected } => {
            let found = match found {
                Found::Text(text) => t!("found-text", text = text),
                Found::EndOfLine => t!("found-end-of-line"),
                Found::EndOfInput => t!("found-end-of-input"),
            };
            t!("fault-unexpected", found = found, expected = item(*expected))
        }
        Fault::LeadingZero { found } => t!("fault-leading-zero", found = found),
        Fault::TooSmall { found, item: what, least } => {
            t!("fault-too-small", found = found, item = item(*what), least = *least)
        }
        Fault::PastLimit { found, item: what, limit } => {
            t!("fault-past-limit", found = found, item = item(*what), limit = *limit)
        }
        Fault::NoPlayer => t!("fault-no-player"),
        Fault::SecondPlayer => t!("fault-second-player"),
        Fault::OffBoard { turn } => t!("fault-off-board", turn = *turn),
        Fault::Diagonal => t!("fault-diagonal"),
        Fault::RepeatedPoint => t!("fault-repeated-point"),
        Fault::NoCorner => t!("fault-no-corner"),
    }
}

// This stands here and not beside the type, because `case` has no words.
impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, fault(self))
    }
}

impl std::error::Error for ReadError {}

pub fn read_as(problem: Problem) -> String {
    t!("read-as", name = problem.name(), number = problem.number())
}

fn item(item: Item) -> String {
    match item {
        Item::Case => t!("item-case"),
        Item::Size(size) => quantity(size),
        Item::Cell { row, col, cols } => t!("item-cell", row = row, col = col, cols = cols),
        Item::EndOfRow { cols } => t!("item-end-of-row", cols = cols),
        Item::Move => t!("item-move"),
        Item::Seconds { turn, turns } => t!("item-seconds", turn = turn, turns = turns),
        Item::Side { turn } => t!("item-side", turn = turn),
        Item::Coordinate { role: shape, point, points } => {
            t!("item-coordinate", shape = role(shape), point = point, points = points)
        }
        Item::End => t!("item-end"),
    }
}

pub fn role(role: Role) -> String {
    match role {
        Role::Snake => t!("role-snake"),
        Role::Trigger => t!("role-trigger"),
    }
}

pub(super) fn quantity(quantity: Quantity) -> String {
    match quantity {
        Quantity::Rows => t!("quantity-rows"),
        Quantity::Columns => t!("quantity-columns"),
        Quantity::Moves => t!("quantity-moves"),
        Quantity::HalfSide => t!("quantity-half-side"),
        Quantity::Turns => t!("quantity-turns"),
        Quantity::Seconds => t!("quantity-seconds"),
        Quantity::SnakePoints => t!("quantity-snake-points"),
        Quantity::TriggerPoints => t!("quantity-trigger-points"),
    }
}

pub fn breach(breach: Breach) -> String {
    match breach {
        Breach::PastLimit { quantity: size, value } => {
            t!("breach-limit", item = quantity(size), value = value, limit = size.limits().judge)
        }
        Breach::MeetsItself { role: shape, cell } => {
            t!("breach-meets-itself", shape = role(shape), cell = point(cell))
        }
    }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::TooManyCells { limit } => t!("refusal-cells", limit = limit),
        Refusal::TooManyMoves { limit } => t!("refusal-moves", limit = limit),
        Refusal::TooManyTurns { limit } => t!("refusal-turns", limit = limit),
        Refusal::BoardTooWideForKeys { limit } => t!("refusal-keys", limit = limit),
        Refusal::WrongProblem(mistake) => {
            t!("refusal-problem", mistake = mistake.name(), problem = mistake.problem().name())
        }
    }
}

/// Why the case in a link was not opened.
#[cfg(feature = "gui")]
pub fn unopened_link(error: &ReadError) -> String {
    if IN_BROWSER && matches!(*error.fault, Fault::PastLimit { .. }) {
        t!("link-past-limit", fault = fault(error))
    } else {
        t!("link-bad-case", line = error.line, fault = fault(error))
    }
}

pub fn unreadable(name: &str, error: &io::Error) -> String {
    t!("cannot-read", name = name, cause = cause(error))
}

pub fn unwritable(name: &str, error: &io::Error) -> String {
    t!("cannot-write", name = name, cause = cause(error))
}

pub fn cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => t!("io-not-found"),
        io::ErrorKind::IsADirectory => t!("io-folder"),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => t!("io-denied"),
        io::ErrorKind::StorageFull if IN_BROWSER => t!("io-storage-full"),
        io::ErrorKind::StorageFull => t!("io-full"),
        io::ErrorKind::Unsupported if IN_BROWSER => t!("io-no-downloads"),
        io::ErrorKind::FileTooLarge if error.raw_os_error().is_none() => {
            t!("io-too-large", limit = FILE_MIB)
        }
        _ => error.to_string(),
    }
}
