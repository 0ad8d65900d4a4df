//! Moves, undo and hints.

use proptest::prelude::*;

use super::{game, go_to, in_play, level};
use crate::{
    case::arduino::Move,
    modes::play::arduino::marks::{Hint, HintedRobots},
    modes::{
        play::{
            arduino::{
                arduino_game::GameStatus,
                commands::{AimCommand, ArduinoCommand},
            },
            games::{commands::GameCommand, game::Game},
        },
        testing::Kraj,
    },
    play::level::LevelId,
    shell::{
        mode::{Mode, Navigate},
        profile::Setting,
    },
    stage::marks::NoWinLeft,
    testing,
};

fn playing(case: &str) -> Kraj {
    let mut kraj = Kraj::new();
    kraj.paste(case).send(Navigate::Mode(Mode::Play)).send(ArduinoCommand::PlayLoadedBoard);
    kraj
}

fn has_advice(kraj: &mut Kraj) -> bool {
    game(kraj).advice.is_some()
}

#[test]
fn a_move_off_the_board_or_into_the_guard_costs_no_turn() {
    assert_eq!(playing("1 5 .I.R.").send(Setting::Guard(true)).play("864").moves(), "4");
}

#[test]
fn a_move_shows_on_the_next_frame_and_quick_ones_catch_up() {
    let mut kraj = playing("1 30 I............................R");
    assert!(kraj.play("5").pass(0.05).scene().position > 0.0);
    assert_eq!(kraj.play("656565").pass(0.7).scene().position, 21.0);
}

#[test]
fn a_restart_is_undone_and_a_game_on_an_own_board_comes_back_from_recent() {
    let mut kraj = playing("1 9 I.......R");
    kraj.play("56").send(GameCommand::Restart).send(GameCommand::Restart);
    assert_eq!(kraj.moves(), "");
    assert_eq!(kraj.play("5").send(GameCommand::Undo).send(GameCommand::Undo).moves(), "56");
    kraj.send(go_to(LevelId::Campaign(5))).send(go_to(LevelId::Endless { seed: 1, number: 1 }));
    assert_eq!((kraj.question(), kraj.moves()), (None, "".into()));
    assert_eq!(game(kraj.bring_back("I.......R")).case.to_string(), "1 9\nI.......R\n56\n");
    assert_eq!(kraj.send(GameCommand::Undo).moves(), "5");
}

#[test]
fn an_undo_does_not_go_back_to_a_level_that_was_won() {
    let mut kraj = in_play();
    kraj.play("255").send(GameCommand::Continue).send(GameCommand::Undo);
    assert_eq!(level(&kraj), LevelId::Campaign(2));
}

#[test]
fn a_first_tap_is_forgotten_whenever_the_board_changes() {
    let changes: [fn(&mut Kraj) -> &mut Kraj; 3] = [
        |kraj| kraj.send(GameCommand::Restart),
        |kraj| kraj.send(GameCommand::Undo),
        |kraj| kraj.send(go_to(LevelId::Campaign(2))),
    ];
    for change in changes {
        let mut kraj = in_play();
        change(kraj.play("2").send(AimCommand::Tap(Move::STAY)));
        assert_eq!(kraj.send(AimCommand::Tap(Move::STAY)).moves(), "");
        assert_eq!(kraj.send(AimCommand::Tap(Move::STAY)).moves(), "5");
    }
}

#[test]
fn hints_win_at_par_and_the_next_level_follows() {
    for id in [LevelId::Campaign(6), LevelId::Endless { seed: 1, number: 1 }] {
        let mut kraj = in_play();
        kraj.send(go_to(id));
        while game(&kraj).is_playing() {
            kraj.send(GameCommand::Hint).wait(has_advice).pass(0.5);
            assert!(
                kraj.marks::<Hint>().is_empty() && kraj.marks::<HintedRobots>()[0].0.len() >= 2
            );
            kraj.send(GameCommand::Hint).pass(0.1);
            let step = kraj.marks::<Hint>()[0].0;
            kraj.send(ArduinoCommand::Step(step));
        }
        assert_eq!(game(&kraj).stars(), Some(3));
        assert_eq!(level(kraj.send(GameCommand::Continue)).number(), id.number() + 1);
    }
}

#[test]
fn a_hint_after_an_undo_is_the_shortest_win_again() {
    let mut kraj = in_play();
    kraj.send(go_to(LevelId::Campaign(2))).play("5").wait(has_advice).send(GameCommand::Undo);
    assert_eq!(game(kraj.wait(has_advice)).line.len(), 3);
}

#[test]
fn past_the_first_levels_only_a_hint_tells_that_no_win_is_left() {
    let is_told = |kraj: &mut Kraj| {
        let is_worried = !kraj.wait(has_advice).pass(0.5).marks::<NoWinLeft>().is_empty();
        assert_eq!(kraj.scene().caption.as_ref().unwrap().contains("No sequence"), is_worried);
        assert_eq!(game(kraj).last_chance().is_some(), is_worried);
        is_worried
    };
    let mut kraj =
        playing("7 9 .....R... ..I...... ......... ......... ......... ......... .....R...");
    assert!(!is_told(kraj.play("23")));
    assert!(is_told(kraj.send(GameCommand::Hint)));
    assert!(is_told(kraj.send(go_to(LevelId::Campaign(2))).play("23")));
}

#[test]
fn a_board_with_no_robots_is_not_a_win() {
    let mut kraj = playing("1 3 .I.");
    assert_eq!(game(kraj.play("4")).status(), GameStatus::Playing);
    assert!(kraj.scene().caption.as_ref().unwrap().contains("no robots"));
}

proptest! {
    #![proptest_config(testing::seeded(25))]

    #[test]
    fn a_saved_game_solves_to_what_was_played(case in testing::arduino_case(), digits in "[1-9]{20}") {
        let mut kraj = playing(&case.to_string());
        let played = match game(kraj.play(&digits)).status() {
            GameStatus::Caught(turn) => format!("kraj {turn}\n"),
            _ => game(&kraj).board().unwrap().to_string(),
        };
        prop_assert_eq!(kraj.saved_answers(), [played.clone(), played]);

    }
}
