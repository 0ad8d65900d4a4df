//! The game's panels and keys.

use std::sync::Arc;

use bevy::{input::keyboard::Key, prelude::KeyCode::*};

use super::{go_to, level};
use crate::{
    board::{egui_types::to_rect, view::View},
    case::Problem,
    live::Mistake,
    modes::{
        play::{
            arduino::{arduino_game::ArduinoGame, commands::ArduinoCommand, marks::MovePreview},
            games::open_game::OpenGame,
        },
        testing::Panels,
    },
    platform::{clock, tasks::at_once},
    play::{
        campaign,
        level::{Level, LevelId},
        records::tests::PERFECT,
    },
    stage::replay::Replay,
    text,
};

fn previewed(panels: &mut Panels) -> Option<u8> {
    panels.settle().kraj().marks::<MovePreview>().first().map(|preview| preview.0.step.digit())
}

fn win(panels: &mut Panels, id: LevelId) {
    panels.send(go_to(id));
    for step in at_once(Level::build(id)).solution {
        panels.click(&text::live::step(step));
    }
}

#[test]
fn the_keypad_wins_a_level_and_the_map_shows_its_stars() {
    let mut panels = Panels::playing();
    let most = 3 * campaign::LEVELS;
    assert!(panels.shows("1 · First blast ☆☆☆") && panels.shows(&format!("0 of {most}")));
    panels
        .click("You go down (2)")
        .click("You stay (5)")
        .click("You stay (5)")
        .wait_for("Perfect!");
    assert!(panels.shows("1 · First blast ★★★") && panels.shows(&format!("3 of {most}")));
    assert!(panels.click("Next").shows("waiting gets you caught"));
}

#[test]
fn a_loss_names_its_move_and_offers_an_undo() {
    let mut panels = Panels::playing();
    panels
        .click("2 · Line up ☆☆☆")
        .click("You stay (5)")
        .click("You go right (6), deadly")
        .wait_for("Caught on move 2");
    assert!(panels.shows("kraj 2"));
    assert_eq!(panels.click("Retry").kraj().moves(), "");
    assert_eq!(panels.click("Undo").kraj().moves(), "56");
}

#[test]
fn the_last_level_ends_the_campaign_and_a_won_daily_keeps_its_stars() {
    let mut panels = Panels::playing();
    for id in LevelId::campaign(Problem::Arduino) {
        panels.kraj().record(move |records| records.record_win(Problem::Arduino, id, PERFECT));
    }
    win(&mut panels, LevelId::Campaign(campaign::LEVELS));
    assert!(panels.wait_for("Campaign complete!").shows("Snake game"));
    let daily = level(panels.click("Daily").kraj());
    win(&mut panels, daily);
    assert!(panels.wait_for("No restart, undo or hint").shows("Streak: 1 day"));
    assert!(panels.click("Campaign").click("Daily").shows("Arduino ★★★"));
    assert!(!panels.shows("First blast"));
}

#[test]
fn the_comparison_opens_on_demand_and_by_itself_on_a_difference() {
    let mut panels = Panels::playing();
    assert!(!panels.shows("SOLVER"));
    for open in [true, false] {
        panels.rest().find("Live and solver agree").click();
        assert_eq!(panels.settle().shows("AS A JUDGE INPUT"), open);
    }
    let wrong =
        Replay::of(&"1 3 RIR 5".parse().unwrap(), Mistake::ExplodeBeforeCatch.into()).unwrap();
    panels.kraj().world_mut().resource_mut::<OpenGame<ArduinoGame>>().game.replay = Arc::new(wrong);
    assert!(panels.settle().shows("Live and solver differ") && panels.shows("SOLVER"));
}

#[test]
fn a_move_is_previewed_by_the_pointer_and_by_shift_and_is_not_made() {
    let mut panels = Panels::playing();
    panels.find("You go up (8)").hover();
    assert_eq!(previewed(&mut panels), Some(8));
    assert_eq!(previewed(panels.key(ShiftLeft, Key::Shift, true).tap(KeyZ, "Z")), Some(1));
    // This is how Windows reports Shift with the numpad.
    panels.key(ShiftLeft, Key::Shift, false).key(Numpad6, Key::ArrowRight, true);
    assert_eq!(
        previewed(panels.key(Numpad6, Key::ArrowRight, false).key(ShiftLeft, Key::Shift, true)),
        Some(6)
    );
    assert_eq!(previewed(panels.key(ShiftLeft, Key::Shift, false)), None);
    assert_eq!(panels.key(Numpad6, Key::ArrowRight, true).settle().kraj().moves(), "6");
}

#[test]
fn on_a_short_phone_every_cell_has_16_pixels() {
    // A screen of 375 × 553 pixels is drawn smaller, so that it has 600 points from top to bottom.
    let pixels_per_point = 553.0 / 600.0;
    let mut panels = Panels::sized([375.0 / pixels_per_point, 600.0]);
    panels.click("Play: 1 · First blast");
    for id in LevelId::campaign(Problem::Arduino).chain([LevelId::Daily(clock::today())]) {
        panels.send(go_to(id));
        let cell =
            panels.kraj().world().resource::<View>().lens.scale * f64::from(pixels_per_point);
        assert!(cell >= 16.0, "{id:?} has {cell}");
    }
}

#[test]
fn the_result_never_covers_the_board() {
    for size in [[1280.0, 720.0], [407.0, 600.0]] {
        let mut panels = Panels::sized(size);
        panels.click("Play: 1 · First blast");
        for step in at_once(Level::build(LevelId::Campaign(1))).solution {
            panels.send(ArduinoCommand::Step(step));
        }
        let board = to_rect(panels.wait_for("Perfect!").kraj().world().resource::<View>().rect);
        for label in ["Perfect!", "Next"] {
            assert!(!panels.find(label).rect().intersects(board), "{label} at {size:?}");
        }
    }
}
