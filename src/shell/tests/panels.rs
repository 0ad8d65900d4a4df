//! The shell's own panels, and the routing of keys.

use bevy::{input::keyboard::Key, prelude::KeyCode::*};
use bevy_egui::egui;
use egui_kittest::kittest::Queryable;

use crate::{
    case::Problem,
    modes::testing::Panels,
    play::level::LevelId,
    shell::{cases::CaseCommand, mode::Navigate, profile::Profile, quitting::Quit, tabs::Tabs},
    text::{self, Language},
};

#[test]
fn shortcuts_and_modifiers_go_by_meaning_and_game_keys_by_place() {
    let mut panels = Panels::playing();
    let command = if crate::platform::system::is_apple() { Key::Super } else { Key::Control };
    // On AZERTY, Q and W are where A and Z are elsewhere. Korean has a key of its own at the right Alt.
    panels.key(AltRight, Key::HangulMode, true).tap(KeyW, "z").tap(KeyS, "ㄴ").tap(KeyX, "x");
    assert_eq!(panels.settle().kraj().moves(), "852");
    panels.key(CapsLock, command, true).tap(KeyQ, "a").tap(KeyW, "z").tap(KeyZ, "ㅋ").settle();
    assert_eq!((panels.kraj().moves(), panels.kraj().question()), ("8".into(), None));
    assert_eq!(panels.tap(Digit2, "é").settle().kraj().problem(), Problem::Snake);
    assert!(panels.tap(KeyA, "q").settle().shows("Quit anyway?"));
}

#[test]
fn a_typing_error_is_shown_at_its_place_and_can_be_taken_back() {
    let mut panels = Panels::replaying("3\n1\n2 L");
    panels.rest().0.get_by_role(egui::accesskit::Role::MultilineTextInput).click();
    panels.settle().0.get_by_role(egui::accesskit::Role::MultilineTextInput).type_text("\nx");
    assert!(panels.settle().shows("Line 4, column 1"));
    assert!(panels.click("Back to the loaded case").shows("Within the judge’s limits"));
}

#[test]
fn generate_opens_a_case_of_the_problem_in_front() {
    let mut panels = Panels::replaying("3 0");
    let shape = text::input::shape(crate::generate::Generator::of(Problem::Snake).next().unwrap());
    panels.click("Generate").click(&shape);
    assert_eq!(panels.kraj().open_case().loaded.title.words(), format!("{shape}, seed 1"));
}

#[test]
fn a_question_takes_enter_as_no() {
    let mut panels = Panels::replaying("3 0");
    panels.send(CaseCommand::Edit("4 0".into())).send(Quit).0.key_press(egui::Key::Enter);
    assert!(!panels.settle().shows("Quit anyway?") && panels.kraj().should_exit().is_none());
}

#[test]
fn the_settings_reach_the_profile() {
    let mut panels = Panels::playing();
    panels
        .click("Sound on or off (M)")
        .click("Rules, keys and settings (F1)")
        .click("Calm effects")
        .click("Larger text");
    let profile = panels.kraj().get::<Profile>();
    assert_eq!((profile.muted, profile.calm, profile.text_percent), (true, true, 110));
    assert!(!panels.click("Close").shows("KEYS ANYWHERE"));
}

#[test]
fn every_screen_has_its_words_in_both_languages_at_the_least_size() {
    for (language, replay) in [(Language::English, "Replay"), (Language::Korean, "리플레이")] {
        text::with_language(language, || {
            let mut panels = Panels::new();
            panels.0.set_size(egui::vec2(780.0, 520.0));
            let modes =
                Vec::from_iter(panels.kraj().get::<Tabs>().iter().map(|tab| (tab.mode, tab.key)));
            for (mode, key) in modes {
                for problem in Problem::ALL {
                    assert!(panels.send(Navigate::To(mode, problem)).shows(replay));
                    // A mode's own key may lead to another of its screens.
                    assert!(panels.tap(key, "").settle().shows(replay));
                }
            }
            // A missing message panics in tests.
            for problem in Problem::ALL {
                for id in LevelId::campaign(problem) {
                    assert_ne!(
                        text::play::level_name(problem, id),
                        text::play::level_idea(problem, id)
                    );
                }
            }
        });
    }
}
