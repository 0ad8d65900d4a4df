//! Learn: a lesson that leads from the slow method to the fast one, on a small case.
//!
//! Learn keeps cases of its own. It borrows a copy of each case that the user opens elsewhere, and
//! never changes the original.

mod keys;
mod lessons;
mod links;
mod panels;
mod scene;
#[cfg(test)]
mod tests;
mod work;

use bevy::prelude::*;

use crate::{
    gallery::Example,
    shell::{
        case_panel::{CASE_SHEET, FoldedCasePanels},
        cases::OpenCases,
        files::export_menu::Exportable,
        help::KeyHelp,
        mode::{Mode, StateEntities},
        slots::Sheets,
        tabs::{Tab, Tabs},
    },
    text::t,
};

pub(super) fn plugin(app: &mut App) {
    let tab = Tab {
        mode: Mode::Learn,
        key: KeyCode::F6,
        name: || t!("mode-learn"),
        invitation: |_| t!("title-learn"),
    };
    Tabs::add(app, tab);
    app.world_mut().resource_mut::<OpenCases>().keep_for(Mode::Learn, Example::for_lesson);
    app.world_mut().resource_mut::<FoldedCasePanels>().0.insert(Mode::Learn);
    let help = KeyHelp { goal: None, keys: |_| t!("help-keys-learn") };
    app.spawn_while_in(
        Mode::Learn,
        (help, Sheets::new(&[CASE_SHEET, panels::CODE_SHEET]), Exportable::default()),
    )
    .add_plugins((
        lessons::plugin,
        scene::plugin,
        panels::plugin,
        keys::plugin,
        links::plugin,
        work::plugin,
    ));
}
