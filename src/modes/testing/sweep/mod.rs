//! Opens every screen at every size in both languages, and holds each to the same few rules.
//!
//! With a folder in `KRAJ_SCREENS`, it also saves a picture of each there. `scripts/screens` does that.

mod camera;
mod effects;
mod hands;
mod layout;
mod screens;

use std::{collections::BTreeMap, path::PathBuf};

use bevy_egui::egui::{
    self,
    accesskit::{Action, ActionRequest, TreeId},
};

use super::{Panels, panels::StoppedClock};
use crate::{
    shell::{back::GoBack, key_focus::KeyFocus, slots::OpenSheet},
    text::{self, Language, t},
    widgets::{
        frames::is_phone,
        outline::{Element, Outline},
    },
};
use screens::{REPORTS, SCREENS, SIZES, Screen, ScreenOverlay, WindowSize};

#[test]
fn the_first_half_of_the_screens_hold_at_every_size() {
    sweep(SCREENS.iter().step_by(2));
}

#[test]
fn the_second_half_of_the_screens_hold_at_every_size() {
    sweep(SCREENS.iter().skip(1).step_by(2));
}

#[test]
#[ignore = "needs Python"]
fn the_reports_hold_at_every_size() {
    sweep(REPORTS.iter());
}

fn pictures_folder() -> Option<PathBuf> {
    std::env::var_os("KRAJ_SCREENS").map(PathBuf::from)
}

fn open(screen: &Screen) -> Panels {
    text::set_for_touch(false);
    let mut panels = Panels::prepared([1280.0, 720.0], |context| {
        context.add_plugin(Outline::default());
        if pictures_folder().is_some() {
            context.add_plugin(camera::Textures::default());
        }
    });
    (screen.open)(&mut panels);
    panels.0.remove_cursor();
    panels.kraj().insert_resource(StoppedClock);
    panels
}

fn resize(panels: &mut Panels, size: WindowSize) {
    // A frame that gets a new zoom keeps its old size.
    panels.0.set_pixels_per_point(size.zoom()).step();
    panels.0.set_size(egui::Vec2::from(size.window.to_array()) / size.zoom()).run_steps(2);
    assert_eq!(is_phone(&panels.0.ctx), size.is_phone());
}

/// Presses a control as a screen reader does.
fn press(panels: &mut Panels, control: &Element) {
    let (target_tree, target_node) = (TreeId::ROOT, control.id.accesskit_id());
    let request = ActionRequest { action: Action::Click, target_tree, target_node, data: None };
    panels.0.event(egui::Event::AccessKitActionRequest(request));
    panels.0.step();
}

/// Returns false if the layout does not have this overlay.
fn show(panels: &mut Panels, overlay: ScreenOverlay, size: WindowSize) -> bool {
    if let ScreenOverlay::Sheet(sheet) | ScreenOverlay::Menu(_, Some(sheet)) = overlay {
        panels.kraj().trigger(OpenSheet(sheet));
        panels.0.run_steps(2);
    }
    match overlay {
        ScreenOverlay::Nothing => true,
        ScreenOverlay::Sheet(_) => size.is_phone(),
        ScreenOverlay::Menu(button, _) => {
            let is_it = |it: &Element| layout::is_control(it) && it.name.starts_with(&t!(button));
            let Some(button) = layout::elements(panels).into_iter().find(is_it) else {
                assert!(!size.is_phone(), "a phone has no “{button}”");
                return false;
            };
            press(panels, &button);
            true
        }
    }
}

fn hide(panels: &mut Panels, overlay: ScreenOverlay) {
    let layers = match overlay {
        ScreenOverlay::Nothing => 0,
        ScreenOverlay::Sheet(_) => 1,
        ScreenOverlay::Menu(..) => 2,
    };
    for _ in 0..layers {
        panels.kraj().trigger(GoBack);
        panels.0.run_steps(2);
        assert!(!panels.kraj().get::<KeyFocus>().is_covered, "Back has left a menu open");
    }
}

fn name_of(screen: &Screen, overlay: ScreenOverlay) -> String {
    match overlay {
        ScreenOverlay::Nothing => screen.name.into(),
        ScreenOverlay::Sheet(name) | ScreenOverlay::Menu(name, _) => {
            format!("{}.{name}", screen.name)
        }
    }
}

fn sweep<'a>(screens: impl Iterator<Item = &'a Screen>) {
    // Each fault, with the sizes and languages that show it.
    let mut faults: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for screen in screens {
        let mut panels = open(screen);
        for (language, code) in [(Language::Korean, "ko"), (Language::English, "en")] {
            for size in SIZES {
                let place = format!("{}-{code}", size.name());
                for &overlay in screen.overlays {
                    let name = name_of(screen, overlay);
                    let picture =
                        pictures_folder().map(|it| it.join(format!("{place} {name}.png")));
                    let check = || check(&mut panels, overlay, size, picture);
                    for fault in text::with_language(language, check) {
                        faults.entry(format!("{name}: {fault}")).or_default().push(place.clone());
                    }
                }
            }
        }
    }
    let lines = faults.iter().map(|(fault, places)| format!("{fault} at {}\n", places.join(", ")));
    assert!(faults.is_empty(), "\n{}", lines.collect::<String>());
}

fn check(
    panels: &mut Panels,
    overlay: ScreenOverlay,
    size: WindowSize,
    picture: Option<PathBuf>,
) -> Vec<String> {
    text::set_for_touch(size.is_phone());
    resize(panels, size);
    if !show(panels, overlay, size) {
        return Vec::new();
    }
    let mut faults = layout::come_to_rest(panels);
    faults.extend(layout::check_controls(panels, size));
    faults.extend(layout::check_boards(panels));
    if let Some(path) = picture {
        camera::save(panels, size, &path);
    } else {
        faults.extend(layout::check_tab(panels));
    }
    hide(panels, overlay);
    faults
}
