//! Words for the games.

use time::Date;

use super::{replay::cell, t};
use crate::{
    case::{Problem, geometry::Heading},
    play::{
        campaign, daily_record::DailyRecord, find, fold, level::LevelId, preview::Preview,
        proof::Proof, puzzle::Puzzle, stages::Stage,
    },
};

/// The name of the game that has the problem's levels and its daily board.
pub fn game_name(problem: Problem) -> String {
    match problem {
        Problem::Arduino => super::input::problem(problem),
        Problem::Snake => t!("fold"),
        Problem::Pattern => t!("find"),
    }
}

/// A way on the screen, as an arrow and a word.
pub fn way(heading: Heading) -> String {
    match heading {
        Heading::East => t!("way-east"),
        Heading::North => t!("way-north"),
        Heading::West => t!("way-west"),
        Heading::South => t!("way-south"),
    }
}

/// The id of the text that names a numbered level.
fn level_text(problem: Problem, number: u32) -> String {
    match Puzzle::of(problem) {
        Some(puzzle) => format!("level-{}", puzzle.level_key(number)),
        None => format!("level-{}", campaign::name(number)),
    }
}

pub fn level_name(problem: Problem, id: LevelId) -> String {
    match id {
        LevelId::Campaign(number) => {
            t!("level", number = number, name = t!(&level_text(problem, number)))
        }
        LevelId::Endless { number, .. } => t!("endless-level", number = number),
        LevelId::Daily(date) => t!("daily-level", date = date.to_string()),
    }
}

/// The one thing that the level is about.
pub fn level_idea(problem: Problem, id: LevelId) -> String {
    match id {
        LevelId::Campaign(number) => t!(&format!("{}-idea", level_text(problem, number))),
        LevelId::Endless { .. } => t!("endless-idea"),
        LevelId::Daily(_) if problem == Problem::Arduino => t!("daily-idea"),
        LevelId::Daily(_) => t!("daily-puzzle-idea"),
    }
}

/// What the editor says of a drawing.
pub fn proof(proof: &Proof) -> String {
    match proof {
        Proof::NoRobots => t!("proof-no-robots"),
        Proof::Win { moves, is_shortest: true } => t!("proof-par", par = moves.len()),
        Proof::Win { moves, is_shortest: false } => t!("proof-win", par = moves.len()),
        Proof::NoWin => t!("proof-no-win"),
        Proof::GaveUp => t!("proof-gave-up"),
        Proof::TooFewLegs => t!("proof-few-legs", legs = *fold::LEGS.start()),
        Proof::OneFold { dead_ends } => t!("proof-one-fold", ends = *dead_ends),
        Proof::SeveralFolds { count, .. } => t!("proof-several-folds", count = *count),
        Proof::Places { places, decoys, is_playable } => {
            let counts = t!("proof-places", places = *places, decoys = *decoys);
            if *is_playable { counts } else { format!("{counts} {}", find_limits()) }
        }
    }
}

pub fn find_limits() -> String {
    t!(
        "find-unplayable",
        span = find::LARGEST_SPAN,
        snake = find::LONGEST_SNAKE,
        trigger = find::LONGEST_TRIGGER
    )
}

pub fn stage_name(stage: usize) -> String {
    t!("level", number = stage + 1, name = t!(&format!("trigger-{}", Stage::at(stage).name)))
}

pub fn stars(earned: u8) -> String {
    (0..3).map(|star| if star < earned { '★' } else { '☆' }).collect()
}

/// The restarts, undos and hints that a daily board took, or `None` if it took none.
pub fn effort(record: DailyRecord) -> Option<String> {
    let counts = [
        ("effort-restarts", record.restarts()),
        ("effort-undos", record.undos),
        ("effort-hints", record.hints),
    ];
    let used = counts.into_iter().filter(|&(_, count)| count > 0);
    let parts = Vec::from_iter(used.map(|(key, count)| t!(key, count = count)));
    if parts.is_empty() { None } else { Some(parts.join(", ")) }
}

/// A line to share, which says how a day's three boards went and gives no move away. `results` has
/// the record of each problem that is solved, and `site` is empty if no address is known.
pub fn daily_line(
    date: Date,
    results: [Option<DailyRecord>; 3],
    streak: usize,
    site: &str,
) -> String {
    let symbols = String::from_iter(results.map(symbol));
    let mut parts = vec![format!("Kraj {date} {symbols}")];
    for (problem, result) in Problem::ALL.into_iter().zip(results) {
        let Some(record) = result else { continue };
        let mut part = game_name(problem);
        if record.stars > 0 {
            part += &format!(" {}", stars(record.stars));
        }
        if let Some(effort) = effort(record) {
            part += &format!(" ({effort})");
        }
        parts.push(part);
    }
    parts.push(t!("daily-line-streak", days = streak));
    if !site.is_empty() {
        parts.push(site.into());
    }
    parts.join(" · ")
}

fn symbol(result: Option<DailyRecord>) -> char {
    let Some(record) = result else { return '⬜' };
    if record.hints > 0 {
        '💡'
    } else if record.stars == 3 && record.tries == 1 && record.undos == 0 {
        '🟩'
    } else {
        '🟨'
    }
}

pub fn preview(preview: &Preview) -> String {
    let digit = preview.step.digit();
    match preview.blasts.as_slice() {
        _ if preview.caught => t!("preview-caught", digit = digit),
        [] => t!("preview-safe", digit = digit),
        [blast] => {
            t!("preview-blast", digit = digit, robots = blast.robots, cell = cell(blast.cell))
        }
        blasts => {
            let robots: u32 = blasts.iter().map(|blast| blast.robots).sum();
            t!("preview-blasts", digit = digit, robots = robots, cells = blasts.len())
        }
    }
}
