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
        store::restoring,
        tabs::Tabs,
    },
    widgets::actions::Actions,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(use_opening_key.run_if(in_state(Mode::Opening))).add_systems(
        Update,
        leave_on_click.run_if(in_state(Mode::Opening)).in_set(PanelOrder::OverBoard),
    );
}

fn use_opening_key(key: On<ModeKey>, mut commands: Commands, mut focus: ResMut<KeyFocus>) {
    let only_prepares_another_key = matches!(
        key.meaning,
        Key::Tab | Key::Shift | Key::Control | Key::Alt | Key::Super | Key::NumLock
    );
    if key.repeat || only_prepares_another_key {
        return;
    }
    focus.return_to_board();
    let is_enter = key.is_enter();
    commands.queue(move |world: &mut World| leave(world, is_enter));
}

fn leave(world: &mut World, is_enter: bool) {
    if is_enter && let Some(work) = restoring::way_back(world) {
        world.trigger(Navigate::Back(work.mode, work.problem));
    } else if let Some(first) = world.resource::<Tabs>().first().map(|tab| tab.mode) {
        world.trigger(Navigate::Mode(first));
    }
}

fn leave_on_click(input: Res<BoardInput>, mut actions: ResMut<Actions>) {
    if input.is_clicked {
        actions.send(ReelCommand::Open);
    }
}
