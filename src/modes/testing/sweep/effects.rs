//! Every button does something.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::egui::{accesskit::Role, epaint::ClippedShape};

use super::{
    layout::elements,
    open, press, resize,
    screens::{SCREENS, SIZES, Screen, ScreenOverlay, WindowSize},
    show,
};
use crate::{
    board::{
        quads::{Quads, Vertex},
        view::{Lens, View},
    },
    modes::testing::Panels,
    shell::profile::{Profile, settings::Settings},
    text::t,
    widgets::outline::Element,
};

/// These buttons lead to the system's file dialog or clipboard, so the real window's tests press them.
const OUTWARD: [&str; 18] = [
    "open",
    "save",
    "paste",
    "share",
    "copy",
    "copy-case",
    "copy-result",
    "paste-output",
    "pick-source",
    "source-open",
    "source-paste",
    "export-png",
    "export-gif",
    "quit",
    "progress-link",
    "progress-file",
    "progress-paste",
    "progress-open",
];

/// A button such as “To the start” may have nothing to do on one screen. It passes on any other.
#[test]
fn each_button_changes_something() {
    let mut has_effect: BTreeMap<String, bool> = BTreeMap::new();
    for (screen, size) in SCREENS.iter().flat_map(|it| [(it, SIZES[3]), (it, SIZES[1])]) {
        for &overlay in screen.overlays {
            let Some(mut panels) = prepare(screen, overlay, size) else { continue };
            let mut is_used = false;
            for (index, button) in elements(&panels).iter().enumerate() {
                if !is_to_press(button) || has_effect.get(&kind(button)) == Some(&true) {
                    continue;
                }
                if is_used {
                    panels = prepare(screen, overlay, size).unwrap();
                }
                let (before, same_button) = (look(&mut panels), &elements(&panels)[index]);
                press(&mut panels, same_button);
                is_used = look(panels.settle()) != before;
                // A chosen tab, level or day is where the user is already.
                if is_used || !button.is_on {
                    has_effect.insert(kind(button), is_used);
                }
            }
        }
    }
    assert!(has_effect.len() > 80, "only {} buttons were found", has_effect.len());
    has_effect.retain(|_, has_effect| !*has_effect);
    assert!(has_effect.is_empty(), "these do nothing: {:?}", has_effect.keys());
}

fn prepare(screen: &Screen, overlay: ScreenOverlay, size: WindowSize) -> Option<Panels> {
    let mut panels = open(screen);
    resize(&mut panels, size);
    // With the camera zoomed in, fitting the board has something to do.
    panels.tap(KeyCode::PageUp, "").0.step();
    if !show(&mut panels, overlay, size) {
        return None;
    }
    panels.0.run_steps(8);
    Some(panels)
}

fn is_to_press(element: &Element) -> bool {
    matches!(element.role, Role::Button | Role::CheckBox | Role::ComboBox)
        && element.is_enabled
// The language is the whole process's, and other tests run beside this one.
&& !["한국어", "English"].contains(&&*element.name)
        && !OUTWARD.iter().any(|key| element.name.starts_with(&t!(key)))
}

/// Levels, days and events differ only in what follows their numbers, so one of each stands for all.
fn kind(button: &Element) -> String {
    let first_digit = button.name.find(|letter: char| letter.is_ascii_digit());
    let Some(at) = first_digit else { return button.name.clone() };
    let after = button.name[at..].trim_start_matches(|letter: char| letter.is_ascii_digit());
    format!(
        "{}#{}",
        &button.name[..at],
        after.chars().take(2).filter(|it| !it.is_ascii_digit()).collect::<String>()
    )
}

fn look(panels: &mut Panels) -> (Vec<ClippedShape>, Vec<[Vertex; 4]>, Lens, Settings) {
    let world = panels.kraj().world_mut();
    let quads = world.query::<&Quads>().iter(world).flat_map(|quads| quads.all.clone()).collect();
    let shapes = panels.0.output().shapes.clone();
    (
        shapes,
        quads,
        panels.kraj().get::<View>().lens,
        Settings::clone(panels.kraj().get::<Profile>()),
    )
}
