//! Words for a lesson: its remarks, its pseudocode and its variables.

use fluent_bundle::FluentValue;

use super::{input, live, message, number, point, replay, t};
use crate::{
    case::Problem,
    lesson::{
        TooLarge, bounds, method,
        step::{Chapter, Remark, Step, Value},
    },
    live::Mistake,
};

pub fn remark(Remark(key, named): &Remark) -> String {
    let argument = |it: &Value| match *it {
        Value::Number(figure) => FluentValue::from(figure),
        _ => value(it).into(),
    };
    message(key, named.iter().map(|(name, it)| (*name, argument(it))).collect())
}

pub fn value(value: &Value) -> String {
    match value {
        Value::Number(figure) => number(*figure),
        Value::Point(at) => point(*at),
        Value::Cell(cell) => format!("({}, {})", cell.row + 1, cell.col + 1),
        Value::Heading(way) => replay::heading(*way),
        Value::Obstacle(what) => live::obstacle(*what),
        Value::Token(token) => live::token(*token),
        Value::Outcome(outcome) => live::outcome(outcome),
        Value::Endless => "NEVER".into(),
    }
}

/// The function that a step shows, with a last line that explains `range` if the function uses it.
pub fn code(step: &Step) -> String {
    let function = method::function(step.code);
    if function.contains("range(") {
        format!("{function}\n# {}", t!("code-range"))
    } else {
        function.into()
    }
}

pub fn chapter(chapter: Chapter) -> String {
    match chapter {
        Chapter::Together => t!("chapter-together"),
        Chapter::Pairs => t!("cost-pairwise"),
        Chapter::Counting => t!("chapter-counting"),
        Chapter::Crawl => t!("chapter-crawl"),
        Chapter::Legs => t!("chapter-legs"),
        Chapter::FinalLeg => t!("chapter-final-leg"),
        Chapter::Spell => t!("chapter-spell"),
        Chapter::StartOver => t!("cost-starting-over"),
        Chapter::Slide => t!("chapter-slide"),
        Chapter::Table => t!("chapter-table"),
        Chapter::Search => t!("chapter-search"),
        Chapter::Reverse => t!("chapter-reverse"),
        Chapter::Race => t!("chapter-race"),
        Chapter::Largest => t!("chapter-largest"),
    }
}

/// The slow and the fast method: each one's name, and its work in its own unit.
pub fn methods(problem: Problem, [slow, fast]: [u64; 2]) -> [(String, String); 2] {
    match problem {
        Problem::Arduino => [
            (t!("cost-pairwise"), t!("work-comparisons", work = slow)),
            (t!("chapter-counting"), t!("work-counts", work = fast)),
        ],
        Problem::Snake => [
            (t!("chapter-crawl"), t!("work-cells", work = slow)),
            (t!("chapter-legs"), t!("work-tests", work = fast)),
        ],
        Problem::Pattern => [
            (t!("cost-starting-over"), t!("work-comparisons", work = slow)),
            (t!("cost-kmp"), t!("work-comparisons", work = fast)),
        ],
    }
}

/// How long that much work takes a judge.
pub fn duration(work: u64) -> String {
    match work * 1_000 / bounds::PER_SECOND {
        milliseconds @ ..1_000 => t!("about-milliseconds", count = milliseconds.max(1)),
        milliseconds @ ..120_000 => t!("about-seconds", count = milliseconds / 1_000),
        milliseconds => t!("about-minutes", count = milliseconds / 60_000),
    }
}

pub fn largest(problem: Problem) -> String {
    match problem {
        Problem::Arduino => t!("largest-arduino"),
        Problem::Snake => t!("largest-snake"),
        Problem::Pattern => t!("largest-pattern"),
    }
}

pub fn too_large(TooLarge { quantity, size, limit }: TooLarge) -> String {
    let what = quantity.map_or_else(|| t!("quantity-robots"), input::quantity);
    t!("lesson-too-large", what = what, size = size, limit = limit)
}

/// The words of the button that leads from a mistake to its chapter.
#[cfg(feature = "gui")]
pub fn chapter_link(mistake: Mistake) -> String {
    t!("read-chapter", chapter = chapter(mistake.chapter()))
}
