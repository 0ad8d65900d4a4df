//! The editor, in which the user draws an arduino board, or a snake and a trigger.

pub(super) mod drawing;
mod drawings;
mod input;
mod links;
mod panels;
mod scene;
mod stored_drawing;
#[cfg(test)]
mod tests;
mod work;

use bevy::prelude::*;

use super::activity::Activity;
use crate::{
    case::Problem,
    shell::{help::KeyHelp, mode::StateEntities, slots::Sheets},
    text::t,
};

pub(super) fn plugin(app: &mut App) {
    let keys = |problem| match problem {
        Problem::Arduino => t!("help-keys-draw") + "\n" + &t!("help-keys-draw-board"),
        _ => t!("help-keys-draw"),
    };
    let sheets = Sheets::new(&[panels::TOOLS_SHEET]);
    app.spawn_while_in(Activity::Editor, (KeyHelp { goal: None, keys }, sheets)).add_plugins((
        drawings::plugin,
        scene::plugin,
        panels::plugin,
        input::plugin,
        links::plugin,
        work::plugin,
    ));
}
