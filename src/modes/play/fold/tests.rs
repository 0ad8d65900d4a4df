use bevy::prelude::KeyCode;

use super::{commands::LayLeg, fold_game::FoldGame, marks::TurnChoice};
use crate::{
    board::view::View,
    case::{Problem, geometry::Heading},
    link::{Link, LinkLevel, PuzzleLink},
    modes::{
        play::games::{commands::GameCommand, game::Game, levels::OpenLevel, open_game::OpenGame},
        testing::{Kraj, Panels},
    },
    platform::clock,
    play::{daily_record::DailyRecord, level::LevelId, puzzle::Puzzle},
    shell::mode::Mode,
};

fn open(kraj: &Kraj) -> &OpenGame<FoldGame> {
    kraj.get()
}

fn level(number: u32) -> OpenLevel {
    OpenLevel::new(Problem::Snake, LevelId::Campaign(number))
}

fn on_level(number: u32) -> Kraj {
    let mut kraj = Kraj::new();
    kraj.send(level(number));
    kraj
}

/// Makes the solution's next turn, or the other one.
fn turn(kraj: &mut Kraj, is_right: bool) -> &mut Kraj {
    let game = &open(kraj).game;
    let right = game.fold.solution[game.sides.len()];
    let choice = game.choices.iter().find(|choice| (choice.side == right) == is_right).unwrap();
    kraj.send(LayLeg(choice.heading))
}

fn solve(kraj: &mut Kraj) -> &mut Kraj {
    while !open(kraj).game.is_solved() {
        turn(kraj, true);
    }
    kraj
}

fn moves(kraj: &Kraj) -> String {
    open(kraj).game.progress().moves
}

fn caption(kraj: &mut Kraj) -> String {
    kraj.pass(1.0).scene().caption.clone().unwrap()
}

#[test]
fn play_opens_on_fold_and_each_level_leads_to_the_next() {
    let mut kraj = Kraj::in_mode(Mode::Play, Problem::Snake);
    for number in 1..=Puzzle::Fold.count() {
        assert_eq!(open(&kraj).level, Some(LevelId::Campaign(number)));
        let [solved, saved] = solve(&mut kraj).saved_answers();
        assert!(
            solved == saved && solved.trim().parse::<u64>().unwrap() > open(&kraj).game.second()
        );
        assert_eq!(kraj.records().stars_on(Problem::Snake, LevelId::Campaign(number)), 3);
        kraj.press(KeyCode::Enter);
    }
    assert_eq!(open(&kraj).level, Some(LevelId::Daily(clock::today())));
}

#[test]
fn both_ways_are_previewed_and_the_fatal_one_crashes_where_it_was_shown() {
    let mut kraj = on_level(1);
    let shown = Vec::from_iter(
        kraj.marks::<TurnChoice>().iter().map(|it| (it.heading, it.cells, it.is_fatal)),
    );
    assert_eq!(shown, [(Heading::East, 1, true), (Heading::West, 3, false)]);
    assert_eq!(moves(kraj.press(KeyCode::ArrowUp)), "");
    assert!(caption(kraj.press(KeyCode::ArrowRight)).contains("crashed"));
    assert_eq!((kraj.scene().position, kraj.saved_answers()), (5.0, ["5\n"; 2].map(String::from)));
}

#[test]
fn turns_that_are_taken_back_cost_stars_and_a_restart_can_be_undone() {
    let mut kraj = on_level(8);
    for _ in 0..5 {
        turn(&mut kraj, true);
    }
    let before = moves(&kraj);
    assert_eq!(open(kraj.send(GameCommand::Restart)).game.taken_back, 5);
    assert_eq!(moves(kraj.send(GameCommand::Undo)), before);
    assert_eq!(open(solve(kraj.send(GameCommand::Undo))).game.stars(), Some(2));
    assert_eq!(open(solve(kraj.send(GameCommand::Restart))).game.stars(), Some(3));
}

#[test]
fn the_first_hint_names_a_leg_and_only_the_second_gives_the_move() {
    let mut kraj = on_level(4);
    let lit = |kraj: &mut Kraj| {
        kraj.marks::<TurnChoice>().iter().find(|it| it.is_lit).map(|it| it.heading)
    };
    assert!(caption(kraj.send(GameCommand::Hint)).contains("leg of 4") && lit(&mut kraj).is_none());
    assert_eq!(lit(kraj.send(GameCommand::Hint)), Some(Heading::East));
    assert!(caption(turn(&mut kraj, false)).starts_with("The next leg"));
    assert!(caption(kraj.send(GameCommand::Hint)).contains("never find room"));
    assert!(caption(kraj.send(GameCommand::Hint)).contains("Undo the last turn"));
}

#[test]
fn unfinished_levels_wait_through_a_change_of_level_and_a_new_visit() {
    let folder = tempfile::tempdir().unwrap();
    let mut kraj = Kraj::visit(folder.path());
    turn(turn(kraj.send(level(4)), true), true).send(GameCommand::Undo);
    turn(kraj.send(level(5)), true);
    let mut kraj = kraj.visit_again(folder.path());
    assert_eq!(kraj.way_back(), Some((Mode::Play, Problem::Snake)));
    assert_eq!(moves(kraj.press(KeyCode::Enter)), "R");
    assert_eq!((&*moves(kraj.send(level(4))), open(&kraj).game.taken_back), ("L", 1));
}

#[test]
fn a_linked_win_is_someone_elses_and_leaves_the_players_own_game_alone() {
    let link = solve(&mut on_level(3)).link();
    let mut kraj = on_level(3);
    turn(&mut kraj, true).open(&link);
    assert_eq!((open(&kraj).game.stars(), open(&kraj).own_stars()), (Some(3), None));
    assert_eq!(moves(kraj.send(GameCommand::Continue)), "L");
    assert_eq!(kraj.records().stars_on(Problem::Snake, LevelId::Campaign(3)), 0);
}

#[test]
fn a_bad_link_says_what_is_wrong_with_it() {
    let too_early = clock::latest_day().next_day().unwrap().to_julian_day();
    let missing = Puzzle::Fold.count() + 1;
    for (level, moves, words) in [
        (LinkLevel::Campaign(missing), "", &*format!("level {missing}")),
        (LinkLevel::Campaign(1), "RX", "“X”"),
        (LinkLevel::Daily(too_early), "", "has not begun"),
    ] {
        let kraj = Kraj::opening(&Link::Fold(PuzzleLink { level, moves: moves.into() }));
        assert!(kraj.notices().contains(words) && kraj.mode() == Mode::Opening, "{words}");
    }
}

#[test]
fn a_daily_counts_its_efforts_across_a_reload_and_is_shared_without_moves() {
    let (folder, today) = (tempfile::tempdir().unwrap(), clock::today());
    let mut kraj = Kraj::visit(folder.path());
    kraj.send(OpenLevel::new(Problem::Snake, LevelId::Daily(today)));
    turn(&mut kraj, true).send(GameCommand::Restart).send(GameCommand::Hint);
    turn(turn(&mut kraj, true), false).send(GameCommand::Undo);
    let mut kraj = kraj.reload(folder.path());
    let record = solve(&mut kraj).records().daily(Problem::Snake, today);
    assert_eq!(record, DailyRecord { stars: 2, tries: 2, undos: 1, hints: 1, is_late: false });
    let level = LinkLevel::Daily(today.to_julian_day());
    assert_eq!(kraj.link(), Link::Fold(PuzzleLink { level, moves: String::new() }));
}

#[test]
fn the_buttons_solve_a_level_on_a_short_phone_and_every_board_is_large_enough() {
    let mut panels = Panels::sized([407.0, 600.0]);
    panels.send(level(1)).click("← Left").click("↑ Up").click("→ Right").wait_for("Perfect!");
    assert!(panels.click("Next").shows("Legs to come: 1 3 1 1 3"));
    assert!(panels.send(level(Puzzle::Fold.count())).kraj().get::<View>().lens.scale >= 20.0);
}
