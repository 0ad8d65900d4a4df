//! Words for a part that is wrong.

use super::{report::Column, t};
use crate::{
    case::read::printable,
    judge::parts::{NEVER, Part, PartFault, WrongTable, numbers},
};

/// A sentence that names the part, and one that says what is wrong with its value.
pub fn story(fault: &PartFault) -> String {
    let function = fault.part.function();
    if fault.actual.is_none() {
        return t!("part-crashes", function = function);
    }
    let detail = match (fault.part, fault.wrong_table()) {
        (_, Some(WrongTable { right, actual, k, .. })) => {
            t!("part-table-entry", k = k, right = right[k], yours = actual[k])
        }
        (Part::FailureTable, None) => t!("part-table-length"),
        (Part::StepsToLeg, _) if fault.call.expected == NEVER.to_string() => t!("part-leg-missed"),
        (Part::RobotStep | Part::Survivors, _) => t!("part-counts-from-zero"),
        _ => return t!("part-wrong", function = function),
    };
    format!("{} {detail}", t!("part-wrong", function = function))
}

/// A token as the skeletons name it.
pub fn token(token: i64) -> String {
    match token {
        -1 => "L".into(),
        -2 => "R".into(),
        length => length.to_string(),
    }
}

/// The call, the right value and the returned one.
pub fn columns(fault: &PartFault) -> [Column; 3] {
    let argument = |(name, value): (&&str, &String)| {
        format!("{name}={}", named(value, fault.part == Part::FailureTable))
    };
    let arguments: Vec<String> =
        fault.part.parameters().iter().zip(&fault.call.arguments).map(argument).collect();
    let result = |value: &str| vec![printable(&named(value, fault.part == Part::Spell), 200)];
    [
        (t!("part-call"), vec![format!("{}({})", fault.part.function(), arguments.join(", "))]),
        (t!("label-expected"), result(&fault.call.expected)),
        (t!("part-returned"), result(fault.actual.as_deref().unwrap_or("?"))),
    ]
}

/// A value with the skeletons' names in place of their numbers.
fn named(value: &str, holds_tokens: bool) -> String {
    match numbers(value) {
        Some(tokens) if holds_tokens => {
            format!("[{}]", Vec::from_iter(tokens.into_iter().map(token)).join(", "))
        }
        _ => value.replace(&NEVER.to_string(), "NEVER"),
    }
}
