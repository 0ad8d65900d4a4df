//! Words for the games.

use super::{replay::cell, t};
use crate::play::{
    campaign,
    level::{Level, LevelId},
    preview::Preview,
    stages::Stage,
};

pub fn level_name(id: LevelId) -> String {
    match id {
        LevelId::Campaign(number) => {
            t!("level", number = number, name = t!(&format!("level-{}", campaign::name(number))))
        }
        LevelId::Endless { number, .. } => t!("endless-level", number = number),
        LevelId::Daily(date) => t!("daily-level", date = date.to_string()),
    }
}

/// The one thing that the level is about.
pub fn level_idea(id: LevelId) -> String {
    match id {
        LevelId::Campaign(number) => t!(&format!("level-{}-idea", campaign::name(number))),
        LevelId::Endless { .. } => t!("endless-idea"),
        LevelId::Daily(_) => t!("daily-idea"),
    }
}

pub fn stage_name(stage: usize) -> String {
    t!("level", number = stage + 1, name = t!(&format!("trigger-{}", Stage::at(stage).name)))
}

pub fn stars(earned: u8) -> String {
    (0..3).map(|star| if star < earned { '★' } else { '☆' }).collect()
}

/// A line to share, which says how well the game went and gives no move away.
pub fn daily_result(level: &Level, moves: u32, streak: usize) -> String {
    let (name, stars) = (level_name(level.id), stars(level.stars(moves)));
    t!(
        "daily-result",
        name = name,
        stars = stars,
        moves = moves,
        par = level.par(),
        streak = streak
    )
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
