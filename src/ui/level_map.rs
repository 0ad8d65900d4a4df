//! The levels with their stars, and the ways to the other boards.

use bevy_egui::egui::{Align, DragValue, Id, Layout, RichText, Ui};

use super::{
    game_widgets::{star_tiles, total_heading},
    screen::Screen,
    widgets::{choices, icon, icon_button},
};
use crate::{
    app::{
        arduino_game::TakeOver,
        levels::{self, LevelCommand, PAGE},
        states::{Mode, Navigate},
    },
    board::theme,
    platform::clock,
    play::level::LevelId,
    text::{self, t},
};

pub fn show(ui: &mut Ui, screen: &mut Screen, current: Option<LevelId>) {
    let (app, today) = (screen.app, clock::today());
    let kinds = [app.profile.campaign_place(), LevelId::Daily(today), app.profile.endless_place()];
    let shown = current.and_then(|it| {
        kinds.iter().position(|kind| std::mem::discriminant(kind) == std::mem::discriminant(&it))
    });
    let clicked = choices(ui, &[t!("campaign"), t!("daily"), t!("endless")], shown);
    screen.actions.extend(
        clicked.filter(|_| clicked != shown).map(|index| LevelCommand::Play(kinds[index]).into()),
    );

    let page = levels::page(current.unwrap_or(app.profile.campaign_place()));
    let is_endless = matches!(current, Some(LevelId::Endless { .. }));
    let name = if is_endless { t!("heading-endless") } else { t!("heading-levels") };
    total_heading(ui, name, app.levels.total(page.clone(), &app.profile), 3 * PAGE);
    let ids: Vec<LevelId> = page.collect();
    let tiles = ids
        .iter()
        .map(|&id| (id.number(), text::play::level_name(id), app.levels.stars(id, &app.profile)));
    let clicked = star_tiles(ui, tiles, ids.iter().position(|&id| Some(id) == current));
    screen.actions.extend(clicked.map(|index| LevelCommand::Play(ids[index]).into()));

    match choices(ui, &[t!("tab-draw"), t!("play-loaded")], None) {
        Some(0) => screen.send(Navigate::Mode(Mode::Draw)),
        Some(_) => screen.send(TakeOver::AtStart),
        None => {}
    }
    match current {
        Some(LevelId::Endless { seed, number }) => seed_and_pages(ui, screen, seed, number),
        Some(LevelId::Daily(_)) => {
            ui.label(
                RichText::new(t!("streak", days = app.profile.streak(today))).color(theme::BLAST),
            );
        }
        _ => {}
    }
}

fn seed_and_pages(ui: &mut Ui, screen: &mut Screen, seed: u32, number: u32) {
    let mut play = |wanted: bool, seed, number| {
        screen.send_if(wanted, LevelCommand::Play(LevelId::Endless { seed, number }))
    };
    ui.horizontal(|ui| {
        // The new seed is kept aside until the user lets go of the field.
        let id = Id::new("seed");
        let mut typed = ui.data(|data| data.get_temp(id)).unwrap_or(seed);
        ui.label(t!("seed"));
        let field = ui
            .add(DragValue::new(&mut typed).update_while_editing(false))
            .on_hover_text(t!("hint-seed"));
        ui.data_mut(|data| {
            if field.dragged() {
                data.insert_temp(id, typed);
            } else {
                data.remove::<u32>(id);
            }
        });
        play(typed != seed && !field.dragged(), typed, number);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let first = number.saturating_sub(1) / PAGE * PAGE + 1;
            play(
                icon_button(ui, icon::CARET_RIGHT, t!("hint-later-levels"), false),
                seed,
                first.saturating_add(PAGE),
            );
            play(
                first > 1 && icon_button(ui, icon::CARET_LEFT, t!("hint-earlier-levels"), false),
                seed,
                first - 1,
            );
        });
    });
}
