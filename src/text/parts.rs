//! Words for a part that is wrong.

use super::{report::Column, t};
use crate::{
    case::read::printable,
    judge::parts::{NEVER, Part, PartFault, numbers},
};

/// A sentence that names the part, and one that says what is wrong with its value.
pub fn story(fault: &PartFault) -> String {
    let function = fault.part.function();
    let Some(actual) = &fault.actual else { return t!("part-crashes", function = function) };
    let mut story = t!("part-wrong", function = function);
    if fault.part == Part::FailureTable
        && let (Some(right), Some(actual)) = (numbers(&fault.call.expected), numbers(actual))
    {
        let differs = right.iter().zip(&actual).position(|(right, actual)| right != actual);
        let detail = match differs {
            Some(k) if right.len() == actual.len() && k > 0 => {
                t!("part-table-entry", k = k, right = right[k], yours = actual[k])
            }
            _ => t!("part-table-length", length = right.len()),
        };
        story = format!("{story} {detail}");
    }
    story
}

/// The call, the right value and the returned one.
pub fn columns(fault: &PartFault) -> [Column; 3] {
    let named = |tokens: &str| {
        let Some(numbers) = numbers(tokens) else { return tokens.to_owned() };
        let name = |token: &i64| match token {
            -1 => "L".into(),
            -2 => "R".into(),
            length => length.to_string(),
        };
        format!("[{}]", Vec::from_iter(numbers.iter().map(name)).join(", "))
    };
    let plain = |value: &str| value.replace(&NEVER.to_string(), "NEVER");
    let (arguments, expected) = (&fault.call.arguments, &fault.call.expected);
    let actual = fault.actual.as_deref().unwrap_or("?");
    let [arguments, expected, actual] = match fault.part {
        Part::Spell => [plain(arguments), named(expected), named(actual)],
        Part::FailureTable => [named(arguments), plain(expected), plain(actual)],
        _ => [plain(arguments), plain(expected), plain(actual)],
    };
    [
        (t!("part-call"), vec![format!("{}({arguments})", fault.part.function())]),
        (t!("label-expected"), vec![expected]),
        (t!("part-returned"), vec![printable(&actual, 200)]),
    ]
}
