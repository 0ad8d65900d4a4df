use bevy::prelude::KeyCode;

use super::{commands::FindCommand, find_game::FindGame, marks::FoundPlaces};
use crate::{
    board::view::View,
    case::{Problem, geometry::Point},
    modes::play::find::marks::HintedPath,
    modes::{
        play::games::{commands::GameCommand, game::Game, levels::OpenLevel, open_game::OpenGame},
        testing::{Kraj, Panels},
    },
    platform::clock,
    play::{
        find::{
            misfit::{Misfit, MisfitReason},
            stencil::Stencil,
        },
        level::LevelId,
        puzzle::Puzzle,
    },
    shell::{mode::Mode, touch::Touch},
};

fn game(kraj: &Kraj) -> &FindGame {
    &kraj.get::<OpenGame<FindGame>>().game
}

fn level(number: u32) -> OpenLevel {
    OpenLevel::new(Problem::Pattern, LevelId::Campaign(number))
}

fn on_level(number: u32) -> Kraj {
    let mut kraj = Kraj::new();
    kraj.send(level(number));
    kraj
}

fn lay(kraj: &mut Kraj, stencil: Stencil) -> &mut Kraj {
    while game(kraj).stencil.quarter_turns != stencil.quarter_turns {
        kraj.press(KeyCode::Space);
    }
    kraj.send(FindCommand::MoveTo(stencil.centre)).press(KeyCode::Enter)
}

fn next_stencil(kraj: &Kraj) -> Stencil {
    game(kraj).stencil_on(game(kraj).missing()[0])
}

fn find_one(kraj: &mut Kraj) -> &mut Kraj {
    let stencil = next_stencil(kraj);
    lay(kraj, stencil)
}

/// Lays the stencil wherever that first counts as a wrong try.
fn lay_wrongly(kraj: &mut Kraj) -> &mut Kraj {
    let case = &game(kraj).case;
    let mut near =
        case.snake.iter().map(|&centre| Stencil { centre, quarter_turns: 0 }.snapped(case));
    let is_wrong = |stencil: &Stencil| {
        let misfit = Misfit::of(case, &stencil.points(&case.trigger));
        !misfit.off_snake.is_empty() && misfit.reason != MisfitReason::OffSnake
    };
    let stencil = near.find(is_wrong).unwrap();
    lay(kraj, stencil)
}

fn caption(kraj: &mut Kraj) -> String {
    kraj.scene().caption.clone().unwrap()
}

#[test]
fn play_opens_on_find_and_each_level_has_as_many_places_as_the_solver_counts() {
    let mut kraj = Kraj::in_mode(Mode::Play, Problem::Pattern);
    for number in 1..=Puzzle::Find.count() {
        let answer: usize = kraj.saved_answers()[0].trim().parse().unwrap();
        for _ in 0..answer {
            find_one(&mut kraj);
        }
        kraj.press(KeyCode::KeyC).press(KeyCode::Enter);
        assert!(caption(&mut kraj).contains("you found them all"), "level {number}");
        assert_eq!(kraj.records().stars_on(Problem::Pattern, LevelId::Campaign(number)), 3);
        kraj.press(KeyCode::Enter);
    }
}

#[test]
fn the_sweep_counts_what_was_found_and_missed_as_it_comes_to_each() {
    let mut kraj = on_level(2);
    find_one(find_one(&mut kraj)).send(FindCommand::Finish);
    assert!(caption(&mut kraj).contains("found 0 and missed 0"));
    assert!(caption(kraj.pass(7.1)).contains("3 places, and you missed 1"));
    assert_eq!((kraj.marks::<FoundPlaces>()[0].swept.len(), game(&kraj).stars()), (3, Some(1)));
}

#[test]
fn giving_up_at_once_earns_nothing_and_leads_to_another_try() {
    let mut kraj = on_level(1);
    kraj.send(FindCommand::Finish).send(FindCommand::SkipSweep).send(GameCommand::Continue);
    assert_eq!(kraj.records().campaign_place(Problem::Pattern), LevelId::Campaign(1));
    assert_eq!(game(&kraj).stars(), None);
}

#[test]
fn a_wrong_try_counts_once_and_a_symmetric_place_is_no_fault() {
    let mut kraj = on_level(9);
    assert!(caption(kraj.send(FindCommand::Lay)).contains("does not count"));
    assert_eq!(game(lay_wrongly(&mut kraj).send(FindCommand::Lay)).wrong_tries, 1);
    let stencil = next_stencil(&kraj);
    // This trigger's middle is a whole point, so it covers the same place when it is turned half round.
    lay(lay(&mut kraj, stencil), stencil.rotated().rotated());
    assert!(caption(&mut kraj).contains("counts once"));
    assert_eq!((game(&kraj).found().len(), game(&kraj).wrong_tries), (1, 1));
}

#[test]
fn the_first_hint_lights_a_longer_stretch_and_only_the_second_moves_the_stencil() {
    let mut kraj = on_level(6);
    let (before, wanted) = (game(&kraj).stencil, next_stencil(&kraj));
    let corners = game(&kraj).case.trigger.len();
    assert!(kraj.send(GameCommand::Hint).marks::<HintedPath>()[0].0.len() > corners);
    assert_eq!(game(&kraj).stencil, before);
    assert_eq!(game(kraj.send(GameCommand::Hint)).stencil, wanted);
}

#[test]
fn a_finger_may_miss_a_place_by_one_cell() {
    let mut kraj = on_level(1);
    kraj.world_mut().resource_mut::<Touch>().is_used = true;
    let Point { x, y } = next_stencil(&kraj).centre;
    kraj.send(FindCommand::MoveTo(Point::new(x + 1, y - 1))).send(FindCommand::Lay);
    assert_eq!(game(&kraj).found().len(), 1);
}

#[test]
fn a_game_comes_back_on_a_new_visit_and_travels_in_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let mut kraj = Kraj::visit(folder.path());
    find_one(find_one(lay_wrongly(kraj.send(level(8)))));
    let (found, link) = (game(&kraj).found(), kraj.link());
    let mut kraj = kraj.visit_again(folder.path());
    assert_eq!(kraj.way_back(), Some((Mode::Play, Problem::Pattern)));
    assert_eq!(
        (game(kraj.press(KeyCode::Enter)).found(), game(&kraj).wrong_tries),
        (found.clone(), 1)
    );
    assert_eq!(game(&Kraj::opening(&link)).found(), found);
}

#[test]
fn watching_a_daily_before_its_end_counts_as_a_hint() {
    let (mut kraj, today) = (Kraj::new(), clock::today());
    kraj.send(OpenLevel::new(Problem::Pattern, LevelId::Daily(today))).send(GameCommand::Watch);
    assert_eq!(
        (kraj.mode(), kraj.records().daily(Problem::Pattern, today).hints),
        (Mode::Replay, 1)
    );
}

#[test]
fn on_a_short_phone_every_level_has_16_pixels_to_a_cell() {
    let mut panels = Panels::sized([407.0, 600.0]);
    for number in 1..=Puzzle::Find.count() {
        let cell = panels.send(level(number)).kraj().get::<View>().lens.scale * 553.0 / 600.0;
        assert!(cell >= 16.0, "level {number} has {cell}");
    }
    assert!(panels.click("That is all").click("Skip").shows("Too many missed"));
}
