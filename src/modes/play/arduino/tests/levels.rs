//! Records, the player's place, and what comes back on a later visit.

use bevy::prelude::*;
use time::Date;

use super::{best_stars, game, go_to, in_play, level, place, solution, win};
use crate::{
    case::Problem,
    modes::{
        play::{
            arduino::commands::ArduinoCommand,
            games::{
                commands::GameCommand,
                game::Game,
                levels::{OpenLevel, next},
            },
        },
        testing::Kraj,
    },
    platform::{clock, tasks::at_once},
    play::{
        campaign,
        daily_record::DailyRecord,
        level::{Level, LevelId},
        records::tests::PERFECT,
    },
    shell::{
        mode::{Mode, Navigate},
        profile::Profile,
    },
};

#[test]
fn a_slower_win_earns_fewer_stars_and_never_replaces_a_better_one() {
    let mut kraj = in_play();
    let stars = ["5555", "255", "5555"].map(|moves| {
        let earned = game(kraj.send(GameCommand::Restart).play(moves)).stars();
        (earned, best_stars(&kraj, LevelId::Campaign(1)))
    });
    assert_eq!(stars, [(Some(2), 2), (Some(3), 3), (Some(2), 3)]);
}

#[test]
fn winning_an_earlier_level_again_does_not_move_the_place_back() {
    for series in
        [LevelId::Campaign as fn(u32) -> LevelId, |number| LevelId::Endless { seed: 1, number }]
    {
        let mut kraj = in_play();
        for number in [1, 2, 3, 1] {
            win(kraj.send(go_to(series(number))));
        }
        assert_eq!(place(&kraj), series(4));
    }
}

#[test]
fn the_campaign_leads_to_what_is_left_then_to_the_daily_board_and_then_to_endless() {
    let (mut profile, last) = (Profile::default(), LevelId::Campaign(campaign::LEVELS));
    for id in LevelId::campaign(Problem::Arduino).filter(|id| id.number() != 4) {
        profile.record(move |records| records.record_win(Problem::Arduino, id, PERFECT));
    }
    for expected in [
        LevelId::Campaign(4),
        LevelId::Daily(clock::today()),
        LevelId::Endless { seed: 1, number: 1 },
    ] {
        assert_eq!(next(Problem::Arduino, last, &profile).id, expected);
        profile.record(move |records| records.record_win(Problem::Arduino, expected, PERFECT));
    }
}

#[test]
fn a_daily_board_goes_by_the_date() {
    let day = |day| Date::from_ordinal_date(2027, day).unwrap();
    let [first, again, second] = [1, 1, 2].map(|it| at_once(Level::build(LevelId::Daily(day(it)))));
    assert!(first == again && first.board != second.board);
}

#[test]
fn a_daily_counts_its_restarts_undos_and_hints_across_a_reload() {
    let (folder, today) = (tempfile::tempdir().unwrap(), clock::today());
    let line = solution(LevelId::Daily(today));
    let mut kraj = Kraj::visit(folder.path());
    kraj.send(OpenLevel::new(Problem::Arduino, LevelId::Daily(today)))
        .play(&line[..1])
        .send(GameCommand::Restart);
    kraj.play(&line[..2]).send(GameCommand::Undo);
    for _ in 0..3 {
        kraj.send(GameCommand::Hint);
    }
    let mut kraj = kraj.reload(folder.path());
    let record = kraj.play(&line[1..]).records().daily(Problem::Arduino, today);
    assert_eq!(record, DailyRecord { stars: 3, tries: 2, undos: 1, hints: 2, is_late: false });
}

#[test]
fn a_daily_that_an_older_kraj_stored_keeps_its_streak_and_gets_its_stars() {
    let (mut kraj, today) = (in_play(), clock::today());
    let yesterday = today.previous_day().unwrap();
    let par = solution(LevelId::Daily(yesterday)).len() as u32;
    kraj.record(move |records| _ = records.daily_moves.insert(yesterday.to_string(), par + 1));
    assert_eq!(kraj.records().streak(today), 1);
    kraj.send(OpenLevel::new(Problem::Arduino, LevelId::Daily(yesterday))).pass(0.1);
    assert_eq!(kraj.records().daily(Problem::Arduino, yesterday).stars, 2);
    assert_eq!(win(&mut kraj).records().streak(today), 1);
}

#[test]
fn a_version_1_player_goes_on_in_endless_and_sees_stars_there() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy("tests/released/profile-v1.json", folder.path().join("profile.json")).unwrap();
    let mut kraj = Kraj::visit(folder.path());
    let endless = |number| LevelId::Endless { seed: 8972, number };
    assert_eq!(level(kraj.send(Navigate::Mode(Mode::Play))), endless(8));
    kraj.wait(|kraj| [1, 2, 7].map(|number| best_stars(kraj, endless(number))) == [3, 0, 1]);
}

#[test]
fn a_new_visit_offers_the_game_until_it_is_won() {
    let folder = tempfile::tempdir().unwrap();
    let mut kraj = Kraj::visit(folder.path());
    assert_eq!(kraj.way_back(), None);
    let id = LevelId::Endless { seed: 5, number: 2 };
    let line = solution(id);
    kraj.send(Navigate::Mode(Mode::Play))
        .send(ArduinoCommand::ChangeSeed { seed: 5, number: 2 })
        .play(&line[..1]);

    let mut kraj = kraj.visit_again(folder.path());
    assert_eq!(kraj.way_back(), Some((Mode::Play, Problem::Arduino)));
    assert_eq!((level(kraj.press(KeyCode::Enter)), &*kraj.moves()), (id, &line[..1]));
    assert_eq!(game(kraj.play(&line[1..])).stars(), Some(3));
    assert_eq!(place(&kraj), LevelId::Endless { seed: 5, number: 3 });

    let kraj = kraj.reload(folder.path());
    assert_eq!(game(&kraj).stars(), Some(3));
    assert_eq!(kraj.visit_again(folder.path()).way_back(), None);
}
