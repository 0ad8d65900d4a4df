//! The largest cases that the judge allows, and cases ten times as large.

use std::fmt::Write;

use kraj::{
    bench::{Generator, Size},
    case::Problem,
};

pub const CASES: [(&str, fn() -> String); 9] = [
    ("crowd 1x", || generated(Problem::Arduino, "crowd")),
    ("snake spiral 1x", || generated(Problem::Snake, "spiral")),
    ("snake maze 1x", || generated(Problem::Snake, "maze")),
    ("stairs 1x", || generated(Problem::Pattern, "periodic")),
    ("pattern maze 1x", || generated(Problem::Pattern, "planted")),
    ("pattern spiral 1x", || generated(Problem::Pattern, "spiral")),
    ("crowd 10x", large_crowd),
    ("snake spiral 10x", large_spiral),
    ("stairs 10x", large_stairs),
];

fn generated(problem: Problem, shape: &str) -> String {
    Generator::of(problem).find(|it| it.name == shape).unwrap().generate(Size::Max, 1).to_string()
}

/// The player runs along a strip, ahead of a block of robots.
fn large_crowd() -> String {
    let row = |player| format!("{}..{player}{}\n", "R".repeat(700), ".".repeat(297));
    format!(
        "100 1000\n{}{}{}{}",
        row('.').repeat(50),
        row('I'),
        row('.').repeat(49),
        "6".repeat(297) + &"5".repeat(703)
    )
}

fn large_spiral() -> String {
    (0..10_000).fold("100000000 10000\n".into(), |text, turn| {
        text + &format!("{} L\n", (turn / 2 + 1) * 39_000)
    })
}

fn large_stairs() -> String {
    let mut text = String::from("5000000 2500000\n");
    for point in (0..5_000_000).chain(0..2_500_000) {
        writeln!(text, "{} {}", (point + 1) / 2 * 3, point / 2 * 4).unwrap();
    }
    text
}

pub fn text(name: &str) -> String {
    CASES.iter().find(|case| case.0 == name).unwrap().1()
}
