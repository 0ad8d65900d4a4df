//! The modes that the user can choose, from the top bar or by a function key.

use bevy::prelude::*;

use super::mode::{Mode, Navigate};
use crate::case::Problem;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tabs>().add_observer(choose_problem);
}

pub struct Tab {
    pub mode: Mode,
    pub key: KeyCode,
    pub name: fn() -> String,
    /// A longer name that says what the user can do there, such as "Replay a case".
    pub invitation: fn(&World) -> String,
}

impl Tab {
    pub fn key_name(&self) -> String {
        format!("{:?}", self.key)
    }
}

/// The tabs stand in the order in which the modes have added them.
#[derive(Resource, Default, Deref)]
pub struct Tabs(Vec<Tab>);

impl Tabs {
    pub fn add(app: &mut App, tab: Tab) {
        app.world_mut().resource_mut::<Self>().0.push(tab);
    }

    pub fn of(&self, mode: Mode) -> Option<&Tab> {
        self.0.iter().find(|tab| tab.mode == mode)
    }
}

/// Shows a problem in the mode in front. From a mode that has no tab, this leads to the first tab.
#[derive(Event, Clone, Copy)]
pub struct ChooseProblem(pub Problem);

fn choose_problem(
    chosen: On<ChooseProblem>,
    mut commands: Commands,
    tabs: Res<Tabs>,
    mode: Res<State<Mode>>,
) {
    if tabs.of(**mode).is_some() {
        commands.trigger(Navigate::Problem(chosen.0));
    } else if let Some(first) = tabs.first() {
        commands.trigger(Navigate::To(first.mode, chosen.0));
    }
}
