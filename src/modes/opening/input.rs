//! Any key leads to the first tab, and Enter continues unfinished work. A click opens the clip.

use bevy::{input::keyboard::Key, prelude::*};

use super::reel::ReelCommand;
use crate::{
    shell::{
        key_focus::KeyFocus,
        keys::events::ModeKey,
        layout::board_input::BoardInput,
        mode::{Mode, Navigate},
        slots::PanelOrder,
        tabs::Tabs,
        work::OpenWork,
    },
    widgets::actions::Actions,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey_key.run_if(in_state(Mode::Opening))).add_systems(
        Update,
        obey_click.run_if(in_state(Mode::Opening)).in_set(PanelOrder::OverBoard),
    );
}

fn obey_key(
    key: On<ModeKey>,
    mut commands: Commands,
    mut focus: ResMut<KeyFocus>,
    tabs: Res<Tabs>,
    work: Res<OpenWork>,
) {
    let only_prepares_another_key = matches!(
        key.meaning,
        Key::Tab | Key::Shift | Key::Control | Key::Alt | Key::Super | Key::NumLock
    );
    if key.repeat || only_prepares_another_key {
        return;
    }
    focus.return_to_board();
    if key.is_enter()
        && let Some(work) = &work.way_back
    {
        commands.trigger(Navigate::Back(work.mode, work.problem));
    } else if let Some(first) = tabs.first() {
        commands.trigger(Navigate::Mode(first.mode));
    }
}

fn obey_click(input: Res<BoardInput>, mut actions: ResMut<Actions>) {
    if input.is_clicked {
        actions.send(ReelCommand::Open);
    }
}
