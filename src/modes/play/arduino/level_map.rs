//! The levels with their stars, and the ways to the other boards.

use bevy_egui::egui::{Align, DragValue, Id, Layout, Ui};

use super::{
    game::{Game, GameOrigin},
    levels::{self, LevelCommand, Levels, PAGE},
};
use crate::{
    board::icons::icon,
    case::Problem,
    modes::play::{
        activity::{Activity, ShowActivity},
        daily,
    },
    platform::clock,
    play::level::LevelId,
    shell::profile::Profile,
    text::{self, t},
    widgets::{
        actions::Actions,
        buttons::{choices, icon_button},
        scores::{star_tiles, total_heading},
    },
};

pub fn show(ui: &mut Ui, actions: &mut Actions, game: &Game, levels: &Levels, profile: &Profile) {
    let current = game.level.as_ref().map(|level| level.id);
    show_series(ui, actions, game, profile);
    if let Some(date) = game.daily_date() {
        return daily::show(ui, actions, profile, Problem::Arduino, date);
    }

    let ids: Vec<LevelId> = levels::page(current.unwrap_or(profile.campaign_place())).collect();
    let is_endless = matches!(current, Some(LevelId::Endless { .. }));
    let name = if is_endless { t!("heading-endless") } else { t!("heading-levels") };
    total_heading(ui, name, levels.total(ids.iter().copied(), profile), 3 * PAGE);
    let tiles =
        ids.iter().map(|&id| (id.number(), text::play::level_name(id), levels.stars(id, profile)));
    if let Some(index) = star_tiles(ui, tiles, ids.iter().position(|&id| Some(id) == current)) {
        actions.send(LevelCommand::Play(ids[index]));
    }

    match choices(ui, &[t!("tab-draw"), t!("play-loaded")], None) {
        Some(0) => actions.send(ShowActivity(Problem::Arduino, Activity::Editor)),
        Some(_) => actions.send(LevelCommand::PlayLoadedBoard),
        None => {}
    }
    if let Some(LevelId::Endless { seed, number }) = current {
        seed_and_pages(ui, actions, seed, number);
    }
}

/// Each button leads to the player's own level in that series, or to today's board.
fn show_series(ui: &mut Ui, actions: &mut Actions, game: &Game, profile: &Profile) {
    let places =
        [profile.campaign_place(), LevelId::Daily(clock::today()), profile.endless_place()];
    let current = game.level.as_ref().map(|level| level.id);
    let series = match current {
        Some(LevelId::Campaign(_)) => Some(0),
        Some(LevelId::Daily(date)) if date == clock::today() => Some(1),
        Some(LevelId::Endless { .. }) => Some(2),
        _ => None,
    };
    let Some(clicked) = choices(ui, &[t!("campaign"), t!("daily"), t!("endless")], series) else {
        return;
    };
    daily::return_to_open_month(ui);
    let is_there_already = current == Some(places[clicked]) && game.origin == GameOrigin::Own;
    if !is_there_already {
        actions.send(LevelCommand::Play(places[clicked]));
    }
}

fn seed_and_pages(ui: &mut Ui, actions: &mut Actions, seed: u32, number: u32) {
    ui.horizontal(|ui| {
        // The new seed is kept aside until the user lets go of the field.
        let id = Id::new("seed");
        let mut typed = ui.data(|data| data.get_temp(id)).unwrap_or(seed);
        let name = ui.label(t!("seed"));
        let field = ui
            .add(DragValue::new(&mut typed).update_while_editing(false))
            .labelled_by(name.id)
            .on_hover_text(t!("hint-seed"));
        if field.dragged() {
            ui.data_mut(|data| data.insert_temp(id, typed));
        } else {
            ui.data_mut(|data| data.remove::<u32>(id));
            if typed != seed {
                actions.send(LevelCommand::ChangeSeed { seed: typed, number });
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let play = |number| LevelCommand::Play(LevelId::Endless { seed, number });
            let first = number.saturating_sub(1) / PAGE * PAGE + 1;
            let later = icon_button(ui, icon::CARET_RIGHT, t!("hint-later-levels"), false);
            actions.on_click(later, play(first.saturating_add(PAGE)));
            if first > 1 {
                let earlier = icon_button(ui, icon::CARET_LEFT, t!("hint-earlier-levels"), false);
                actions.on_click(earlier, play(first - 1));
            }
        });
    });
}
