//! Games that come by a link.

use super::{game, go_to, in_play, level, place, solution, win};
use crate::{
    case::Problem,
    link::Link,
    modes::{
        play::{arduino::arduino_game::GameStatus, games::commands::GameCommand},
        testing::{Kraj, Panels},
    },
    platform::clock,
    play::level::LevelId,
    shell::links::OpenLink,
};

fn link_to(id: LevelId, moves: &str) -> Link {
    Link::Level { level: id.into(), moves: moves.into() }
}

fn places(kraj: &Kraj) -> [LevelId; 3] {
    [place(kraj), kraj.records().campaign_place(Problem::Arduino), kraj.records().endless_place(1)]
}

#[test]
fn a_link_brings_a_level_with_its_moves() {
    for id in [LevelId::Campaign(9), LevelId::Endless { seed: 5, number: 2 }] {
        let mut kraj = in_play();
        let link = kraj.send(go_to(id)).play(&solution(id)[..1]).link();
        let mut visitor = Kraj::opening(&link);
        assert_eq!(game(&visitor).case, game(&kraj).case);
        assert_eq!(visitor.link(), link);
    }
}

#[test]
fn nothing_that_is_done_on_a_visit_moves_either_place() {
    let endless = |seed| LevelId::Endless { seed, number: 3 };
    for id in [LevelId::Campaign(12), endless(1), endless(5)] {
        let mut kraj = in_play();
        let before = places(win(&mut kraj));
        kraj.open(&link_to(id, &solution(id)[..1]))
            .send(GameCommand::Restart)
            .send(GameCommand::Undo);
        assert_eq!(places(&kraj), before);
        win(kraj.send(GameCommand::Restart));
        win(kraj.send(GameCommand::Continue));
        assert_eq!((level(&kraj).number(), places(&kraj)), (id.number() + 1, before));
        assert!(kraj.records().best(id).is_some());
    }
}

#[test]
fn moves_after_the_end_of_a_linked_game_do_not_count() {
    let mut kraj = Kraj::opening(&Link::Game { input: "3 5 R...R ..... ..I.. 5555555".into() });
    assert_eq!((game(&kraj).status(), &*kraj.moves()), (GameStatus::Caught(2), "55"));
    kraj.open(&link_to(LevelId::Campaign(1), "255555"));
    assert_eq!((game(&kraj).status(), &*kraj.moves()), (GameStatus::Won, "255"));
}

#[test]
fn a_solved_daily_is_shared_without_its_solution() {
    let (mut kraj, daily) = (in_play(), LevelId::Daily(clock::today()));
    assert_eq!(win(kraj.send(go_to(daily))).link(), link_to(daily, ""));
}

#[test]
fn a_linked_win_is_someone_elses_and_can_be_tried() {
    let (mut panels, daily) = (Panels::new(), LevelId::Daily(clock::today()));
    panels
        .send(OpenLink(link_to(daily, &solution(daily)).fragment().unwrap()))
        .wait_for("Someone else");
    assert!(!panels.shows("Perfect!") && !panels.shows("No restart"));
    let kraj = panels.click("Try it yourself").kraj();
    assert_eq!((level(kraj), &*kraj.moves(), kraj.records().best(daily)), (daily, "", None));
}

#[test]
fn campaign_and_daily_lead_back_from_a_visit() {
    let today = clock::today();
    for (visited, button, own) in [
        (LevelId::Campaign(12), "Campaign", LevelId::Campaign(1)),
        (LevelId::Daily(today.previous_day().unwrap()), "Daily", LevelId::Daily(today)),
    ] {
        let mut panels = Panels::new();
        panels.send(OpenLink(link_to(visited, "").fragment().unwrap()));
        assert_eq!(level(panels.click(button).kraj()), own);
    }
}
