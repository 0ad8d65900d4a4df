use std::{fs, sync::Arc};

use bevy::{input::keyboard::Key, prelude::KeyCode::*};
use bevy_egui::egui::{self, accesskit::Role};
use egui_kittest::kittest::Queryable;

use super::{Forms, testing::Panels};
use crate::{
    app::{
        arduino_game::ArduinoGame,
        levels::LevelCommand,
        loaded::Origin,
        loading::CaseCommand,
        playback::Replay,
        states::{Activity, Mode, Navigate},
    },
    case::Problem,
    live::Mistake,
    play::level::{Level, LevelId},
    text::{self, Language},
};

fn playing() -> Panels {
    let mut panels = Panels::new();
    panels.click("Play: 1 · First blast");
    panels
}

fn replaying(case: &str) -> Panels {
    let mut panels = Panels::new();
    panels.send(CaseCommand::open(Origin::Bytes {
        name: "case".into(),
        bytes: case.into(),
        problem: None,
    }));
    panels
}

fn previewed(panels: &mut Panels) -> Option<u8> {
    panels.settle().kraj().see(|app| app.arduino.preview.as_ref().map(|it| it.step.digit()))
}

fn win(panels: &mut Panels, id: LevelId) {
    panels.send(LevelCommand::Play(id));
    crate::platform::tasks::at_once(Level::build(id))
        .solution
        .iter()
        .for_each(|&step| _ = panels.click(&text::replay::step(step)));
}

#[test]
fn the_title_has_three_ways_in_and_any_key_plays() {
    for (label, activity) in
        [("Replay a case", Activity::Replay), ("Check my program", Activity::Judging)]
    {
        assert_eq!(Panels::new().click(label).kraj().see(|app| app.activity()), activity);
    }
    // The second key comes in the same frame, and is already a move.
    assert_eq!(Panels::new().tap(KeyP, "p").tap(Numpad2, "2").settle().kraj().moves(), "2");
}

#[test]
fn the_keypad_wins_a_level_and_the_map_shows_its_stars() {
    let mut panels = playing();
    assert!(panels.shows("1 · First blast ☆☆☆") && panels.shows("0 of 54"));
    panels
        .click("You go down (2)")
        .click("You stay (5)")
        .click("You stay (5)")
        .wait_for("Perfect!");
    assert!(panels.shows("1 · First blast ★★★") && panels.shows("3 of 54"));
    assert!(panels.click("Next").shows("Two robots that flank your row"));
}

#[test]
fn a_loss_names_its_move_and_offers_an_undo() {
    let mut panels = playing();
    panels
        .click("2 · Line up ☆☆☆")
        .click("You stay (5)")
        .click("You go right (6)")
        .wait_for("Caught on move 2");
    assert!(panels.shows("kraj 2"));
    assert_eq!(panels.click("Retry").kraj().moves(), "");
    assert_eq!(panels.click("Undo").kraj().moves(), "56");
}

#[test]
fn the_last_level_ends_the_campaign_and_the_daily_board_has_a_line_to_copy() {
    let mut panels = playing();
    let world = panels.kraj().world_mut();
    LevelId::campaign()
        .for_each(|id| world.resource_mut::<crate::app::profile::Profile>().record_win(id, 30));
    win(&mut panels, LevelId::Campaign(18));
    assert!(panels.wait_for("Campaign complete!").shows("Snake game"));
    let daily = panels.click("Daily").kraj().game().level.unwrap().id;
    win(&mut panels, daily);
    assert!(panels.wait_for("Copy result").shows("Streak: 1 day"));
}

#[test]
fn the_comparison_opens_on_demand_and_by_itself_on_a_difference() {
    let mut panels = playing();
    assert!(!panels.shows("SOLVER"));
    for open in [true, false] {
        panels.find("Live and solver agree").click();
        assert_eq!(panels.settle().shows("AS A JUDGE INPUT"), open);
    }
    let wrong =
        Replay::of(&"1 3 RIR 5".parse().unwrap(), Mistake::ExplodeBeforeCatch.into()).unwrap();
    panels.kraj().world_mut().resource_mut::<ArduinoGame>().game.as_mut().unwrap().replay =
        Arc::new(wrong);
    assert!(panels.settle().shows("Live and solver differ") && panels.shows("SOLVER"));
}

#[test]
fn a_move_is_previewed_by_the_pointer_and_by_shift_and_is_not_made() {
    let mut panels = playing();
    panels.find("You go up (8)").hover();
    assert_eq!(previewed(&mut panels), Some(8));
    assert_eq!(previewed(panels.key(ShiftLeft, Key::Shift, true).tap(KeyZ, "Z")), Some(1));
    // As Windows reports Shift with the numpad.
    panels.key(ShiftLeft, Key::Shift, false).key(Numpad6, Key::ArrowRight, true);
    assert_eq!(
        previewed(panels.key(Numpad6, Key::ArrowRight, false).key(ShiftLeft, Key::Shift, true)),
        Some(6)
    );
    assert_eq!(previewed(panels.key(ShiftLeft, Key::Shift, false)), None);
    assert_eq!(panels.key(Numpad6, Key::ArrowRight, true).settle().kraj().moves(), "6");
}

#[test]
fn shortcuts_and_modifiers_go_by_meaning_and_game_keys_by_place() {
    let mut panels = playing();
    let command = if crate::platform::system::is_apple() { Key::Super } else { Key::Control };
    // On AZERTY, Q and W are where A and Z are elsewhere. Korean has a key of its own at the right Alt.
    panels.key(AltRight, Key::HangulMode, true).tap(KeyW, "z").tap(KeyS, "ㄴ").tap(KeyX, "x");
    assert_eq!(panels.settle().kraj().moves(), "852");
    panels.key(CapsLock, command, true).tap(KeyQ, "a").tap(KeyW, "z").tap(KeyZ, "ㅋ").settle();
    assert_eq!((panels.kraj().moves(), panels.kraj().question()), ("8".into(), None));
    assert_eq!(panels.tap(Digit2, "é").settle().kraj().see(|app| app.problem()), Problem::Snake);
    assert!(panels.tap(KeyA, "q").settle().shows("Quit anyway?"));
}

#[test]
fn the_transport_steps_and_the_cards_compare() {
    let mut panels = replaying("3 3 2 R 2 R 2 R");
    panels.click("To the start (Home)").click("One step on (→)").click("One step on (→)");
    assert!(panels.wait_for("2 s").shows("✓ Agree so far"));
    panels.click("To the end (End)");
    assert!(!panels.shows("8 s") && panels.0.query_by_label("✓ Agree").is_some());
    panels.0.get_by_value("None (correct rules)").click();
    panels.settle().click(&text::replay::mistake_name(Mistake::StartNotBody));
    assert!(panels.shows("12") && panels.shows("Live has a death at (0, 4) in second 12"));
    assert_eq!(panels.click("✗ Differ: go to first").kraj().scene().step(), 8);
}

#[test]
fn teaching_hides_the_input_and_the_answer() {
    let mut panels = replaying("876 0");
    assert!(panels.shows("877") && panels.shows("INPUT"));
    panels.click("Hide the answer, future events and the input (T)");
    assert!(!panels.shows("877") && !panels.shows("INPUT"));
}

#[test]
fn a_typing_error_is_shown_at_its_place_and_can_be_taken_back() {
    let mut panels = replaying("3\n1\n2 L");
    panels.0.get_by_role(Role::MultilineTextInput).click();
    panels.settle().0.get_by_role(Role::MultilineTextInput).type_text("\nx");
    assert!(panels.settle().shows("Line 4, column 1"));
    assert!(panels.click("Back to the loaded case").shows("Within the judge’s limits"));
}

#[test]
fn generate_opens_a_case_of_the_problem_in_front() {
    let mut panels = replaying("3 0");
    let shape = text::input::shape(crate::generate::Shape::of(Problem::Snake).next().unwrap());
    panels.click("Generate").click(&shape);
    assert_eq!(
        panels.kraj().see(|app| app.open_case().loaded.title.words()),
        format!("{shape}, seed 1")
    );
}

#[test]
fn enter_never_overwrites_a_file_and_the_button_does() {
    let (folder, mut panels) = (tempfile::tempdir().unwrap(), replaying("3 0"));
    let taken = folder.path().join("taken.in");
    fs::write(&taken, "mine").unwrap();
    panels.click("Save");
    assert!(panels.kraj().world().resource::<Forms>().files.is_open());
    panels.0.key_press_modifiers(egui::Modifiers::COMMAND, egui::Key::A);
    panels.0.event(egui::Event::Text(taken.to_str().unwrap().into()));
    for asking in [true, false] {
        panels.settle().0.key_press(egui::Key::Enter);
        assert_eq!(panels.settle().shows("already exists"), asking);
    }
    assert_eq!(fs::read_to_string(&taken).unwrap(), "mine");
    panels.click("Save").click("Overwrite");
    assert_eq!(fs::read_to_string(&taken).unwrap(), "3\n0\n");
}

#[test]
fn a_question_takes_enter_as_no() {
    let mut panels = replaying("3 0");
    panels
        .send(CaseCommand::Edit("4 0".into()))
        .send(crate::app::quitting::Quit)
        .0
        .key_press(egui::Key::Enter);
    assert!(!panels.settle().shows("Quit anyway?") && panels.kraj().should_exit().is_none());
}

#[test]
fn the_settings_reach_the_profile() {
    let mut panels = playing();
    panels
        .click("Sound on or off (M)")
        .click("Rules, keys and settings (F1)")
        .click("Calm effects")
        .click(&text::chord("+"));
    assert_eq!(
        panels.kraj().see(|app| (app.profile.muted, app.profile.calm, app.profile.text_percent)),
        (true, true, 110)
    );
    assert!(!panels.click("Close").shows("KEYS ANYWHERE"));
}

#[test]
fn a_stage_is_picked_steered_and_lost() {
    let mut panels = Panels::new();
    panels.send(Navigate::To(Mode::Play, Problem::Snake)).click("3 · The cup ☆☆☆").click("↑");
    assert!(panels.wait_for("Short of the target").shows("Score 0, and a crash after 11 cells."));
}

#[test]
fn a_drawn_board_is_played() {
    let mut panels = playing();
    panels.click("Draw a board").tap(ArrowRight, "").tap(ArrowRight, "").tap(Enter, "").settle();
    assert_eq!(panels.click("Play this board").kraj().game().case.board.robot_count(), 1);
}

#[test]
fn every_screen_has_its_words_in_both_languages_at_the_least_size() {
    for (language, replay) in [(Language::English, "Replay"), (Language::Korean, "리플레이")] {
        text::speaking(language, || {
            let mut panels = Panels::new();
            panels.0.set_size(egui::vec2(780.0, 520.0));
            for (mode, problem) in [Mode::Play, Mode::Draw, Mode::Replay, Mode::Judge]
                .into_iter()
                .flat_map(|mode| Problem::ALL.map(|it| (mode, it)))
            {
                assert!(panels.send(Navigate::To(mode, problem)).shows(replay));
            }
            // A missing message panics in tests.
            LevelId::campaign()
                .for_each(|id| assert_ne!(text::play::level_name(id), text::play::level_idea(id)));
        });
    }
}

#[test]
fn a_lesson_takes_a_prediction_and_goes_by_its_chapters() {
    let mut panels = Panels::new();
    panels.click("Snake").click("Learn").click("The final leg").click("One step on (→)");
    assert!(panels.click("leg 1").shows("✗ The answer: leg 4"));
    let page = panels.click("To the end (End)").kraj().scene().lesson.clone().unwrap();
    assert_eq!(page.now().lanes.map(|lane| lane.work), [69, 28]);
}
