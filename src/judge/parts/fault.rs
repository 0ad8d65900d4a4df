//! A call that a part gets wrong.

use super::{
    calls::{Call, NEVER},
    part::Part,
};
use crate::{case::limits::Quantity, judge::regex::regex};
#[cfg(feature = "gui")]
use crate::{
    case::{Board, Case, arduino::Cell},
    judge::claim::Claim,
};

#[derive(Debug)]
pub struct PartFault {
    pub part: Part,
    pub call: Call,
    /// What the part returned. It is `None` if the program crashed or hung in this call.
    pub actual: Option<String>,
}

/// The numbers of a value. Returns `None` if it holds anything else, such as an error's words.
pub fn numbers(value: &str) -> Option<Vec<i64>> {
    regex(r"[^\s,()\[\]]+").find_iter(value).map(|word| number(word.as_str())).collect()
}

/// A whole number, however it is written. Any number past the longest distance serves for NEVER.
fn number(word: &str) -> Option<i64> {
    let number: f64 = word.parse().ok()?;
    if number > 2.0 * f64::from(Quantity::HalfSide.limits().judge) + 1.0 {
        return Some(NEVER);
    }
    if number.fract() == 0.0 { Some(number as i64) } else { None }
}

/// A failure table of the right length that has a wrong entry.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub struct WrongTable {
    pub tokens: Vec<i64>,
    pub right: Vec<i64>,
    pub actual: Vec<i64>,
    /// The first index at which the two tables differ.
    pub k: usize,
}

impl PartFault {
    pub fn wrong_table(&self) -> Option<WrongTable> {
        if self.part != Part::FailureTable {
            return None;
        }
        let (right, actual) = (numbers(&self.call.expected)?, numbers(self.actual.as_ref()?)?);
        let k = right.iter().zip(&actual).position(|(right, actual)| right != actual)?;
        if k == 0 || right.len() != actual.len() {
            return None;
        }
        Some(WrongTable { tokens: numbers(&self.call.arguments[0])?, right, actual, k })
    }

    /// Returns `None` if the answer is right. The survivors may come in any order.
    pub(super) fn of(part: Part, call: &Call, actual: Option<&str>) -> Option<Self> {
        let comparable = |value: &str| {
            let mut pairs: Vec<Vec<i64>> = numbers(value)?.chunks(2).map(Vec::from).collect();
            if part == Part::Survivors {
                pairs.sort();
            }
            Some(pairs)
        };
        if actual.and_then(comparable) == comparable(&call.expected) {
            return None;
        }
        Some(Self { part, call: call.clone(), actual: actual.map(String::from) })
    }

    /// Where the returned value would put the head or the robots on the call's board.
    #[cfg(feature = "gui")]
    pub fn claim(&self) -> Option<Claim> {
        let numbers = numbers(self.actual.as_ref()?)?;
        let output = match (&*self.call.case, &numbers[..]) {
            (Case::Snake(case), &[steps @ 0..100]) => {
                let so_far: i64 = case.turns.iter().map(|turn| i64::from(turn.seconds)).sum();
                (so_far + steps).to_string()
            }
            (Case::Arduino(case), _) => {
                let mut board = Board::new(case.board.rows, case.board.cols, case.board.player);
                for pair in numbers.chunks(2) {
                    let cell =
                        Cell::new(pair[0].try_into().ok()?, (*pair.get(1)?).try_into().ok()?);
                    if !board.contains(cell) || cell == board.player {
                        return None;
                    }
                    board.set_robot(cell, true);
                }
                board.to_string()
            }
            _ => return None,
        };
        Claim::of(&self.call.case, &output)
    }
}
