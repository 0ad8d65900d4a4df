//! A game's levels with their stars, and the ways to its daily and to what else its problem has.

use bevy_egui::egui::Ui;

use super::{
    daily,
    game::Game,
    levels::OpenLevel,
    open_game::{GameOrigin, OpenGame},
};
use crate::{
    case::Problem,
    modes::play::activity::{Activity, ShowActivity},
    platform::clock,
    play::level::{self, LevelId},
    shell::profile::Profile,
    text::{self, t},
    widgets::{
        actions::Actions,
        buttons::choices,
        scores::{star_tiles, total_heading},
    },
};

/// The three buttons above the map.
#[derive(Clone, Copy, PartialEq)]
pub enum LevelSeries {
    Campaign,
    Today,
    /// Endless for the arduino, and else the problem's second activity.
    Other,
}

/// `stars` gives the stars that a level's record is worth.
pub fn show<G: Game>(
    ui: &mut Ui,
    actions: &mut Actions,
    profile: &Profile,
    open: &OpenGame<G>,
    stars: impl Fn(LevelId) -> u8,
) {
    let problem = G::PROBLEM;
    let series = match open.level {
        Some(LevelId::Campaign(_)) => Some(LevelSeries::Campaign),
        Some(LevelId::Daily(date)) if date == clock::today() => Some(LevelSeries::Today),
        Some(LevelId::Endless { .. }) => Some(LevelSeries::Other),
        Some(LevelId::Daily(_)) | None => None,
    };
    let own_level = if open.origin == GameOrigin::Own { open.level } else { None };
    show_series(ui, actions, profile, problem, series, own_level);
    if let Some(date) = open.daily_date() {
        return daily::show(ui, actions, profile.records(), problem, date);
    }
    let ids = page(problem, open.level);
    let name = if series == Some(LevelSeries::Other) {
        t!("heading-endless")
    } else {
        t!("heading-levels")
    };
    let total = ids.iter().map(|&id| u32::from(stars(id))).sum();
    total_heading(ui, name, total, 3 * level::count(problem));
    let tiles = ids.iter().map(|&id| (id.number(), text::play::level_name(problem, id), stars(id)));
    if let Some(index) = star_tiles(ui, tiles, ids.iter().position(|&id| Some(id) == open.level)) {
        actions.send(OpenLevel::new(problem, ids[index]));
    }
}

/// The levels that the map shows beside this one. A page of Endless is as long as the campaign.
pub fn page(problem: Problem, beside: Option<LevelId>) -> Vec<LevelId> {
    let Some(LevelId::Endless { seed, number }) = beside else {
        return LevelId::campaign(problem).collect();
    };
    let length = level::count(problem);
    let before = number.saturating_sub(1) / length * length;
    (1..=length)
        .map(|place| LevelId::Endless { seed, number: before.saturating_add(place) })
        .collect()
}

/// Each button leads to the player's own level in its series. `own_level` is where they already are.
pub fn show_series(
    ui: &mut Ui,
    actions: &mut Actions,
    profile: &Profile,
    problem: Problem,
    selected: Option<LevelSeries>,
    own_level: Option<LevelId>,
) {
    let (first, other) = match problem {
        Problem::Arduino => (t!("campaign"), t!("endless")),
        Problem::Snake => (t!("fold"), t!("steer")),
        Problem::Pattern => (t!("find"), t!("draw")),
    };
    let names = [first, t!("daily"), other];
    let Some(clicked) = choices(ui, &names, selected.map(|series| series as usize)) else { return };
    daily::return_to_open_month(ui);
    let id = match [LevelSeries::Campaign, LevelSeries::Today, LevelSeries::Other][clicked] {
        LevelSeries::Campaign => profile.records().campaign_place(problem),
        LevelSeries::Today => LevelId::Daily(clock::today()),
        LevelSeries::Other if problem == Problem::Arduino => {
            profile.records().endless_place(profile.seed)
        }
        LevelSeries::Other => {
            return actions.send(ShowActivity(problem, Activity::second_of(problem)));
        }
    };
    if own_level != Some(id) {
        actions.send(OpenLevel::new(problem, id));
    }
}
