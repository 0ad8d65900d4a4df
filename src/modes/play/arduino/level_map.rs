//! The shared map of levels, with the ways to the player's own boards and to other seeds.

use bevy_egui::egui::{Align, DragValue, Id, Layout, Ui};

use super::{arduino_game::ArduinoGame, commands::ArduinoCommand, pars::Pars};
use crate::{
    board::icons::icon,
    case::Problem,
    modes::play::{
        activity::{Activity, ShowActivity},
        games::{level_map, levels::OpenLevel, open_game::OpenGame},
    },
    play::{campaign, level::LevelId},
    shell::profile::Profile,
    text::t,
    widgets::{
        actions::Actions,
        buttons::{choices, icon_button},
    },
};

pub fn show(
    ui: &mut Ui,
    actions: &mut Actions,
    open: &OpenGame<ArduinoGame>,
    pars: &Pars,
    profile: &Profile,
) {
    level_map::show(ui, actions, profile, open, |id| pars.stars(id, profile.records()));
    if open.daily_date().is_some() {
        return;
    }
    match choices(ui, &[t!("tab-draw"), t!("play-loaded")], None) {
        Some(0) => actions.send(ShowActivity(Problem::Arduino, Activity::Editor)),
        Some(_) => actions.send(ArduinoCommand::PlayLoadedBoard),
        None => {}
    }
    if let Some(LevelId::Endless { seed, number }) = open.level {
        seed_and_pages(ui, actions, seed, number);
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
                actions.send(ArduinoCommand::ChangeSeed { seed: typed, number });
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let play = |number| OpenLevel::new(Problem::Arduino, LevelId::Endless { seed, number });
            let first = number.saturating_sub(1) / campaign::LEVELS * campaign::LEVELS + 1;
            let later = icon_button(ui, icon::CARET_RIGHT, t!("hint-later-levels"), false);
            actions.on_click(later, play(first.saturating_add(campaign::LEVELS)));
            if first > 1 {
                let earlier = icon_button(ui, icon::CARET_LEFT, t!("hint-earlier-levels"), false);
                actions.on_click(earlier, play(first - 1));
            }
        });
    });
}
