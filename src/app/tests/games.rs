//! The games and drawing.

use proptest::{collection::vec, prelude::*};
use time::Date;

use crate::{
    app::{
        arduino_game::{GameCommand, TakeOver},
        game::Standing,
        levels::{LevelCommand, next},
        picture::Stroke,
        playback::Transport,
        profile::{Profile, Setting},
        round::Phase,
        saving::Save,
        scene::Kind,
        snake_game::SnakeCommand,
        states::{Mode, Navigate},
        testing::Kraj,
    },
    case::{Case, Problem, geometry::Heading},
    platform::clock,
    play::{
        campaign,
        level::{Level, LevelId},
    },
    solver, testing, text,
};

fn playing(case: &str) -> Kraj {
    let mut kraj = Kraj::new();
    kraj.paste(case).send(TakeOver::AtStart);
    kraj
}

fn steering() -> Kraj {
    let mut kraj = Kraj::new();
    kraj.send(Navigate::To(Mode::Play, Problem::Snake));
    kraj
}

fn level(kraj: &mut Kraj) -> LevelId {
    kraj.game().level.unwrap().id
}

/// Saves what is shown, and gives the solver's answer to the saved input and the saved answer.
fn saved_answers(kraj: &mut Kraj) -> [String; 2] {
    let (folder, case) =
        (tempfile::tempdir().unwrap(), kraj.see(|app| app.case_to_save().unwrap().clone()));
    kraj.send(Save(case, folder.path().join("game")));
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    [solver::solve(&read("game.in").parse().unwrap()).unwrap().to_string(), read("game.out")]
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
fn play_from_here_keeps_the_turns_before_and_not_the_catch() {
    let mut kraj = Kraj::new();
    kraj.paste("1 5 I...R 5555").send(Transport::GoTo(u64::MAX)).send(TakeOver::FromHere);
    assert_eq!((kraj.moves(), kraj.game().standing()), ("555".into(), Standing::Playing));
}

#[test]
fn a_restart_and_a_change_of_level_ask_nothing_and_are_undone() {
    let mut kraj = playing("1 9 I.......R");
    kraj.play("56").send(GameCommand::Restart).send(GameCommand::Restart);
    assert_eq!(kraj.moves(), "");
    assert_eq!(kraj.play("5").send(GameCommand::Undo).send(GameCommand::Undo).moves(), "56");
    kraj.send(LevelCommand::Play(LevelId::Campaign(5)))
        .send(LevelCommand::Play(LevelId::Endless { seed: 1, number: 1 }));
    assert_eq!((kraj.question(), kraj.moves()), (None, "".into()));
    assert_eq!(kraj.send(GameCommand::Undo).game().case.to_string(), "1 9\nI.......R\n56\n");
    assert_eq!(kraj.send(GameCommand::Undo).moves(), "5");
}

#[test]
fn a_restart_of_the_snake_is_undone() {
    let mut kraj = steering();
    let position = kraj.send(SnakeCommand::Steer(Heading::North)).pass(1.0).scene().position;
    assert_eq!(kraj.send(SnakeCommand::Restart).send(SnakeCommand::Stage(2)).scene().position, 0.0);
    kraj.send(SnakeCommand::RunOrPause).pass(0.5);
    assert_eq!(kraj.send(SnakeCommand::Undo).pass(1.0).scene().position, position);
    assert!(position > 3.0 && kraj.see(|app| app.profile.snake_trigger == 0));
}

#[test]
fn hints_win_at_par_for_three_stars_and_the_next_level_follows() {
    for id in [LevelId::Campaign(6), LevelId::Endless { seed: 1, number: 1 }] {
        let mut kraj = Kraj::new();
        kraj.send(Navigate::Mode(Mode::Play)).send(LevelCommand::Play(id));
        while kraj.game().standing() == Standing::Playing {
            let hint = kraj
                .send(GameCommand::Hint)
                .wait(|app| app.game().unwrap().advice.is_some())
                .game()
                .hint();
            kraj.send(GameCommand::Step(hint.unwrap()));
        }
        assert_eq!(kraj.see(move |app| app.levels.stars(id, &app.profile)), 3);
        assert_eq!(level(kraj.send(LevelCommand::Continue)).number(), id.number() + 1);
    }
}

#[test]
fn a_hint_after_an_undo_is_the_shortest_win_again() {
    let mut kraj = Kraj::new();
    kraj.send(Navigate::Mode(Mode::Play)).send(LevelCommand::Play(LevelId::Campaign(2)));
    kraj.play("5").wait(|app| app.game().unwrap().advice.is_some()).send(GameCommand::Undo);
    assert_eq!(kraj.wait(|app| app.game().unwrap().advice.is_some()).game().line.len(), 3);
}

#[test]
fn an_undo_does_not_go_back_to_a_level_that_was_won() {
    let mut kraj = Kraj::new();
    kraj.send(Navigate::Mode(Mode::Play))
        .play("255")
        .send(LevelCommand::Continue)
        .send(GameCommand::Undo);
    assert_eq!(level(&mut kraj), LevelId::Campaign(2));
}

#[test]
fn a_slower_win_earns_fewer_stars_and_never_replaces_a_better_one() {
    let mut kraj = Kraj::new();
    kraj.send(Navigate::Mode(Mode::Play));
    let stars = ["5555", "255", "5555"].map(|moves| {
        let earned = kraj.send(GameCommand::Restart).play(moves).game().stars();
        (earned, kraj.see(|app| app.levels.stars(LevelId::Campaign(1), &app.profile)))
    });
    assert_eq!(stars, [(Some(2), 2), (Some(3), 3), (Some(2), 3)]);
}

#[test]
fn the_campaign_leads_to_what_is_left_then_to_the_daily_board_and_then_to_endless() {
    let (mut profile, last) = (Profile::default(), LevelId::Campaign(campaign::LEVELS));
    LevelId::campaign().filter(|id| id.number() != 4).for_each(|id| profile.record_win(id, 9));
    for expected in [
        LevelId::Campaign(4),
        LevelId::Daily(clock::today()),
        LevelId::Endless { seed: 1, number: 1 },
    ] {
        assert_eq!(next(last, &profile), expected);
        profile.record_win(expected, 9);
    }
}

#[test]
fn a_daily_board_goes_by_the_date_and_its_line_gives_no_move_away() {
    let day = |day| Date::from_ordinal_date(2027, day).unwrap();
    let [first, again, second] =
        [1, 1, 2].map(|it| crate::platform::tasks::at_once(Level::build(LevelId::Daily(day(it)))));
    assert!(first == again && first.board != second.board);
    let (par, line) = (first.par(), text::play::daily_result(&first, first.par() + 1, 4));
    assert_eq!(
        line,
        format!("Kraj · Daily 2027-01-01 · ★★☆ {} moves, par {par} · streak 4", par + 1)
    );
    let mut profile = Profile::default();
    [1, 3, 4].into_iter().for_each(|it| profile.record_win(LevelId::Daily(day(it)), 5));
    assert_eq!([4, 5, 6].map(|today| profile.streak(day(today))), [2, 2, 0]);
}

#[test]
fn each_match_of_the_snake_is_scored_at_its_own_second() {
    let mut kraj = steering();
    kraj.send(SnakeCommand::RunOrPause).pass(0.6).send(SnakeCommand::Steer(Heading::North));
    kraj.pass(0.75).send(SnakeCommand::Steer(Heading::West)).pass(9.0);
    let Kind::SnakeGame { scored, .. } = &kraj.scene().kind else { panic!() };
    assert_eq!(scored.iter().map(|it| it.second).collect::<Vec<_>>(), [6, 9]);
    assert_eq!(kraj.see(|app| app.profile.best_scores[&0]), 2);
}

#[test]
fn the_cursor_draws_and_stays_on_the_board() {
    use Heading::*;
    let mut kraj = Kraj::new();
    kraj.send(Navigate::Mode(Mode::Draw))
        .send(Stroke::Nudge(East))
        .send(Stroke::Resize { rows: 2, cols: 3 });
    [North, North, West].into_iter().for_each(|way| _ = kraj.send(Stroke::Nudge(way)));
    assert_eq!(
        kraj.send(Stroke::Place).see(|app| app.shown_case().unwrap().to_string()),
        "2 3\n.R.\n..I\n\n"
    );
}

proptest! {
    #![proptest_config(testing::seeded(25))]

    #[test]
    fn a_saved_game_solves_to_what_was_played(case in testing::arduino_case(), digits in "[1-9]{20}") {
        let mut kraj = playing(&case.to_string());
        let game = kraj.play(&digits).game();
        let played = match game.standing() {
            Standing::Caught(turn) => format!("kraj {turn}\n"),
            _ => game.board().unwrap().to_string(),
        };
        prop_assert_eq!(saved_answers(&mut kraj), [played.clone(), played]);
        prop_assert!(!kraj.see(|app| app.would_lose_work()));
    }

    #[test]
    fn a_saved_round_solves_to_what_was_played(turns in vec((0..4_usize, 0.0..1.2), 0..30)) {
        let mut kraj = steering();
        for (heading, seconds) in turns.into_iter().chain([(0, 7.0)]) {
            kraj.send(SnakeCommand::Steer(Heading::ALL[heading])).pass(seconds);
        }
        let (phase, score, body) = kraj.see(|app| (app.snake.round.phase, app.snake.round.score(), app.snake.round.snake.pattern()));
        prop_assert_eq!(phase, Phase::Over);
        if let Some(body) = body.map(Case::Pattern) {
            prop_assert_eq!(format!("{score}\n"), testing::oracle::answer(&body));
        }
        let played = format!("{}\n", kraj.scene().position);
        prop_assert_eq!(saved_answers(&mut kraj), [played.clone(), played]);
    }
}
