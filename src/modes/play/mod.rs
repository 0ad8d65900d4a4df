//! Play: the game against the robots, the puzzles Fold and Find, the steered snake, and the editor
//! that draws a case.

mod activity;
mod arduino;
mod comparison;

mod editor;
mod ending;
mod find;
mod fold;
mod game_layout;
mod games;
mod steer;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::{
    board::icons::icon,
    shell::{
        keys::events::ModeKey,
        layout::top_bar::BarButton,
        mode::{Mode, StateEntities},
        tabs::{Tab, Tabs},
    },
    stage::camera::FitBoard,
    text::t,
};

pub(super) fn plugin(app: &mut App) {
    let tab = Tab {
        mode: Mode::Play,
        key: activity::TAB_KEY,
        name: || t!("mode-play"),
        invitation: arduino::invitation,
    };
    Tabs::add(app, tab);
    let fit_button = BarButton {
        icon: icon::CORNERS_OUT,
        hint: "hint-fit",
        is_on: false,
        action: || FitBoard.into(),
    };
    app.spawn_while_in(Mode::Play, fit_button)
        .add_plugins((
            activity::plugin,
            comparison::plugin,
            arduino::plugin,
            fold::plugin,
            find::plugin,
            steer::plugin,
            editor::plugin,
        ))
        .add_observer(games::links::refuse_unreadable_board)
        .add_observer(fit_by_key.run_if(in_state(Mode::Play)));
}

fn fit_by_key(key: On<ModeKey>, mut commands: Commands) {
    if key.place == KeyCode::KeyF {
        commands.trigger(FitBoard);
    }
}
