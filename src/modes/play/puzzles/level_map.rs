//! A puzzle's levels with their stars, and the ways to its daily and to the problem's other activity.

use bevy_egui::egui::Ui;

use super::open_puzzle::OpenLevel;
use crate::{
    modes::play::{
        activity::{Activity, ShowActivity},
        daily,
    },
    platform::clock,
    play::puzzle::{LEVELS, Puzzle, PuzzleLevel},
    shell::profile::Profile,
    text::{self, t},
    widgets::{
        actions::Actions,
        buttons::choices,
        scores::{star_tiles, total_heading},
    },
};

pub fn show(
    ui: &mut Ui,
    actions: &mut Actions,
    profile: &Profile,
    puzzle: Puzzle,
    open: PuzzleLevel,
) {
    show_series(ui, actions, profile, puzzle, Some(open));
    let current = match open {
        PuzzleLevel::Numbered(number) => number,
        PuzzleLevel::Daily(date) => {
            return daily::show(ui, actions, profile, puzzle.problem(), date);
        }
    };
    let numbers = 1..LEVELS + 1;
    let total = numbers.clone().map(|number| u32::from(profile.stars_on(puzzle, number))).sum();
    total_heading(ui, t!("heading-levels"), total, 3 * LEVELS);
    let tiles = numbers.map(|number| {
        let name = text::play::puzzle_name(puzzle, PuzzleLevel::Numbered(number));
        (number, name, profile.stars_on(puzzle, number))
    });
    if let Some(index) = star_tiles(ui, tiles, Some(current as usize - 1)) {
        actions.send(OpenLevel(puzzle, PuzzleLevel::Numbered(index as u32 + 1)));
    }
}

/// The buttons for the player's own level, today's board and the other activity. `open` is `None` in
/// the other activity.
pub fn show_series(
    ui: &mut Ui,
    actions: &mut Actions,
    profile: &Profile,
    puzzle: Puzzle,
    open: Option<PuzzleLevel>,
) {
    let problem = puzzle.problem();
    let other = if puzzle == Puzzle::Fold { t!("steer") } else { t!("draw") };
    let selected = match open {
        Some(PuzzleLevel::Numbered(_)) => Some(0),
        Some(PuzzleLevel::Daily(date)) if date == clock::today() => Some(1),
        Some(PuzzleLevel::Daily(_)) => None,
        None => Some(2),
    };
    match choices(ui, &[text::play::game_name(problem), t!("daily"), other], selected) {
        Some(0) => actions.send(OpenLevel(puzzle, profile.puzzle_place(puzzle))),
        Some(1) => {
            daily::return_to_open_month(ui);
            actions.send(OpenLevel(puzzle, PuzzleLevel::Daily(clock::today())));
        }
        Some(_) => actions.send(ShowActivity(problem, Activity::second_of(problem))),
        None => {}
    }
}
