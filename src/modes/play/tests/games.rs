//! What holds for all three games alike.

use bevy::prelude::KeyCode;
use time::{Date, Duration, Time};

use super::player::SeesGame;
use crate::{
    case::Problem,
    link::Link,
    modes::{
        play::games::{commands::GameCommand, levels::OpenLevel},
        testing::Kraj,
    },
    platform::clock,
    play::{daily_record::DailyRecord, level::LevelId},
    shell::mode::{Mode, Navigate},
};

fn day() -> Date {
    Date::from_ordinal_date(2026, 300).unwrap()
}

fn daily(problem: Problem) -> OpenLevel {
    OpenLevel::new(problem, LevelId::Daily(day()))
}

fn level(problem: Problem, number: u32) -> OpenLevel {
    OpenLevel::new(problem, LevelId::Campaign(number))
}

/// Restarts, undos and hints.
fn counts(kraj: &Kraj, problem: Problem) -> [u32; 3] {
    let record: DailyRecord = kraj.records().daily(problem, day());
    [record.restarts(), record.undos, record.hints]
}

#[test]
fn a_window_that_is_behind_never_moves_the_place_back() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Kraj::visit(folder.path()));
    for problem in Problem::ALL {
        for number in [1, 2] {
            first.send(level(problem, number)).win().settle();
        }
        second.send(level(problem, 1)).win().settle();
        assert_eq!(
            Kraj::visit(folder.path()).records().campaign_place(problem),
            LevelId::Campaign(3)
        );
    }
}

#[test]
fn the_players_moves_wait_behind_a_link_that_is_played_on() {
    for (problem, linked) in Problem::ALL.into_iter().flat_map(|it| [(it, 8), (it, 12)]) {
        let folder = tempfile::tempdir().unwrap();
        let link = Kraj::new().send(level(problem, linked)).make_move().link();
        let mut kraj = Kraj::visit(folder.path());
        kraj.send(level(problem, 8)).make_move().make_move().send(GameCommand::Undo);
        let own = kraj.make_move().progress();
        let continued = kraj.open(&link).make_move().progress();
        let mut kraj = kraj.visit_again(folder.path());
        assert_eq!(kraj.send(level(problem, 8)).progress(), own);
        assert_eq!(kraj.bring_back("").progress(), continued);
    }
}

#[test]
fn a_daily_waits_while_another_day_is_looked_at() {
    for problem in Problem::ALL {
        let mut kraj = Kraj::new();
        let before = kraj.send(daily(problem)).make_move().progress();
        kraj.send(OpenLevel::new(problem, LevelId::Daily(day() - Duration::DAY)));
        assert_eq!(kraj.send(daily(problem)).progress(), before);
        assert_eq!(counts(kraj.win(), problem), [0; 3]);
    }
}

#[test]
fn a_reload_charges_nothing_and_forgets_no_hint() {
    for problem in Problem::ALL {
        let folder = tempfile::tempdir().unwrap();
        let mut kraj = Kraj::visit(folder.path());
        kraj.send(daily(problem)).make_move().send(GameCommand::Undo);
        // In Find, this lays the stencil beside the snake, which does not count.
        kraj.press(KeyCode::Enter);
        let mut kraj = kraj.reload(folder.path());
        kraj.make_move().send(GameCommand::Hint).send(GameCommand::Hint);
        let mut kraj = kraj.visit_again(folder.path());
        kraj.press(KeyCode::Enter).send(GameCommand::Hint);
        assert_eq!(counts(&kraj, problem), [0, 1, 2], "{problem:?}");
    }
}

#[test]
fn giving_up_in_find_costs_a_hint_and_no_visit_hides_the_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut kraj = Kraj::visit(folder.path());
    assert_eq!(
        counts(kraj.send(daily(Problem::Pattern)).press(KeyCode::KeyC), Problem::Pattern),
        [0, 0, 1]
    );
    let mut kraj = kraj.visit_again(folder.path());
    kraj.send(daily(Problem::Pattern)).press(KeyCode::Enter).win();
    assert_eq!(counts(&kraj, Problem::Pattern), [1, 0, 1]);
}

#[test]
fn a_board_that_is_begun_on_its_day_may_be_won_in_the_hour_after_it() {
    let midnight = (day() + Duration::DAY).with_time(Time::MIDNIGHT).assume_utc();
    for problem in Problem::ALL {
        for (begun, won, streak) in [(-1, 1, 1), (-1, 59, 1), (-1, 61, 0), (1, 2, 0)] {
            let folder = tempfile::tempdir().unwrap();
            clock::SET_TIME.set(Some(midnight + Duration::minutes(begun)));
            let mut kraj = Kraj::visit(folder.path());
            kraj.send(daily(problem)).make_move();
            clock::SET_TIME.set(Some(midnight + Duration::minutes(won)));
            let mut kraj = kraj.visit_again(folder.path());
            kraj.send(Navigate::To(Mode::Play, problem)).win();
            assert_eq!(kraj.records().streak(midnight.date()), streak, "{begun} to {won}");
        }
    }
}

#[test]
fn no_link_to_a_daily_has_its_moves() {
    for problem in Problem::ALL {
        let link = Kraj::new().send(daily(problem)).make_move().link();
        assert_eq!(link, Link::to_level(problem, LevelId::Daily(day()), String::new()));
    }
}
