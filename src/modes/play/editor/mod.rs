//! The editor, in which the user draws a level for one of the three games, and sees whether it is a good one.

mod cursor;
pub(super) mod drawing;
mod drawings;
mod fold_marks;
mod input;
mod links;
mod panels;
mod proofs;
mod scene;
mod shape_marks;
mod stored_drawing;
#[cfg(test)]
mod tests;
mod work;

use bevy::prelude::*;

use super::activity::Activity;
use crate::{
    shell::{help::KeyHelp, mode::StateEntities, slots::Sheets},
    text::t,
};

pub(super) fn plugin(app: &mut App) {
    let keys = |_| t!("help-keys-draw");
    let sheets = Sheets::new(&[panels::TOOLS_SHEET]);
    app.spawn_while_in(Activity::Editor, (KeyHelp { goal: None, keys }, sheets)).add_plugins((
        drawings::plugin,
        proofs::plugin,
        cursor::plugin,
        fold_marks::plugin,
        shape_marks::plugin,
        scene::plugin,
        panels::plugin,
        input::plugin,
        links::plugin,
        work::plugin,
    ));
}
