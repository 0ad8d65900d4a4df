//! Coming back: after a reload, and on a new visit.

use std::{fs, path::Path};

use bevy::prelude::*;

use crate::{
    app::{
        judging::JudgeCommand,
        learning::LessonCommand,
        levels::LevelCommand,
        loaded::Origin,
        loading::CaseCommand,
        picture::Stroke,
        playback::Transport,
        quitting::Quit,
        round::Phase,
        snake_game::SnakeCommand,
        sources::SourceCommand,
        states::{Mode, Navigate},
        testing::Kraj,
        work::{self, OpenWork},
        work_store::Document,
    },
    case::{
        Problem,
        geometry::{Heading, Point},
    },
    generate::{Shape, Size},
    live::Mistake,
    platform::settings::Settings,
    play::level::LevelId,
};

fn start(folder: &Path, reloaded: Option<Document>) -> Kraj {
    let mut kraj = Kraj::keeping(folder);
    work::resume(kraj.world_mut(), &Settings::in_folder(folder), reloaded);
    settle(&mut kraj);
    kraj
}

fn settle(kraj: &mut Kraj) -> &mut Kraj {
    kraj.wait(|app| !app.is_busy() && app.work_store.as_ref().is_some_and(|it| !it.is_busy()))
}

/// The old one gets no chance to quit.
fn reload(mut kraj: Kraj, folder: &Path) -> Kraj {
    let open = settle(&mut kraj).world().resource::<OpenWork>().all.clone();
    start(folder, Some(open))
}

fn visit_again(mut kraj: Kraj, folder: &Path) -> Kraj {
    settle(&mut kraj);
    start(folder, None)
}

fn offer(kraj: &mut Kraj) -> Option<(Mode, Problem)> {
    assert_eq!(kraj.see(|app| app.mode()), Mode::Title);
    kraj.see(|app| app.unfinished.0)
}

#[test]
fn a_reload_brings_back_the_case_its_step_its_mistakes_and_half_typed_text() {
    let folder = tempfile::tempdir().unwrap();
    let mut kraj = start(folder.path(), None);
    kraj.paste("3 3 2 R 2 R 2 R").send(CaseCommand::SetMistakes(Mistake::StartNotBody.into()));
    kraj.send(JudgeCommand::Output("7".into()));
    kraj.send(Transport::GoTo(10)).send(CaseCommand::Edit("3 3 2".into()));
    let mut kraj = reload(kraj, folder.path());
    let seen = kraj.pass(1.0).see(|app| {
        let open = app.open_case();
        let texts = [open.loaded.title.words(), open.text().into(), app.judging().output.clone()];
        (app.mode(), app.playback().step(), open.loaded.mistakes, texts, open.objection.is_some())
    });
    let texts = ["pasted", "3 3 2", "7"].map(String::from);
    assert_eq!(seen, (Mode::Replay, 10, Mistake::StartNotBody.into(), texts, true));
}

#[test]
fn a_large_case_is_generated_again_or_else_named_in_a_notice() {
    let folder = tempfile::tempdir().unwrap();
    let mut kraj = start(folder.path(), None);
    kraj.paste(&format!("9 20000 {}", "1 L ".repeat(20_000)));
    let shape = Shape::of(Problem::Pattern).next().unwrap();
    kraj.send(CaseCommand::open(Origin::Generated { shape, size: Size::Max, seed: 3 }));
    let mut kraj = reload(kraj, folder.path());
    assert!(kraj.see(|app| app.shown_case().cloned()) == Some(shape.generate(Size::Max, 3)));
    assert!(kraj.notices().contains("“pasted” was too large to keep"));
}

#[test]
fn a_new_visit_offers_the_game_until_it_is_won() {
    let folder = tempfile::tempdir().unwrap();
    let mut kraj = start(folder.path(), None);
    assert_eq!(offer(&mut kraj), None);
    kraj.send(Navigate::Mode(Mode::Play));
    kraj.send(LevelCommand::Play(LevelId::Endless { seed: 5, number: 2 }));
    let level = kraj.game().level.unwrap();
    let line = crate::case::arduino::Move::digits(&level.solution);
    kraj.play(&line[..1]);

    let mut kraj = visit_again(kraj, folder.path());
    assert_eq!(offer(&mut kraj), Some((Mode::Play, Problem::Arduino)));
    kraj.send(Navigate::Mode(Mode::Play));
    assert_eq!((kraj.game().level, &*kraj.moves()), (Some(level), &line[..1]));
    assert_eq!(kraj.play(&line[1..]).game().stars(), Some(3));

    let mut kraj = reload(kraj, folder.path());
    assert_eq!(kraj.game().stars(), Some(3));
    assert_eq!(offer(&mut visit_again(kraj, folder.path())), None);
}

#[test]
fn a_round_of_the_snake_comes_back_paused_where_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let mut kraj = start(folder.path(), None);
    kraj.send(Navigate::To(Mode::Play, Problem::Snake));
    for heading in [Heading::North, Heading::West, Heading::North, Heading::East] {
        kraj.send(SnakeCommand::Steer(heading)).pass(0.6);
    }
    let round = |kraj: &mut Kraj| {
        kraj.see(|app| {
            let round = &app.snake.round;
            (round.snake.case.clone(), round.snake.second, round.score())
        })
    };
    let before = round(&mut kraj);
    assert_eq!(before.0.turns.len(), 4);
    let mut kraj = visit_again(kraj, folder.path());
    assert_eq!(offer(&mut kraj), Some((Mode::Play, Problem::Snake)));
    assert_eq!((round(&mut kraj), kraj.see(|app| app.snake.round.phase)), (before, Phase::Paused));
}

#[test]
fn drawings_a_lesson_and_a_typed_program_all_outlive_visits_that_leave_them_alone() {
    let folder = tempfile::tempdir().unwrap();
    let mut kraj = start(folder.path(), None);
    kraj.send(Navigate::To(Mode::Draw, Problem::Arduino)).send(Stroke::Click(Point::new(1, -1)));
    kraj.send(Navigate::Problem(Problem::Pattern)).send(Stroke::Clear);
    kraj.send(Stroke::Click(Point::new(2, 2))).send(Stroke::Click(Point::new(2, 5)));
    kraj.send(Navigate::To(Mode::Judge, Problem::Snake));
    kraj.send(SourceCommand::Edit("print(1)".into()));
    kraj.send(LessonCommand::Begin).pass(0.1).send(Transport::GoTo(9));
    let look = |kraj: &mut Kraj| {
        kraj.see(|app| {
            let pictures = Problem::ALL.map(|it| app.drawings.of(it).picture.clone());
            let step = app.lessons.open[Problem::Snake].playback.step();
            (pictures, app.sources[Problem::Snake].source.clone(), step)
        })
    };
    let before = look(&mut kraj);
    assert_ne!(before, look(&mut Kraj::new()));

    let mut kraj = visit_again(kraj, folder.path());
    assert_eq!(offer(&mut kraj), Some((Mode::Learn, Problem::Snake)));
    kraj.send(Navigate::Mode(Mode::Play)).play("2");
    assert_eq!(look(&mut visit_again(kraj, folder.path())), before);
}

#[test]
fn two_windows_keep_each_others_work() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| start(folder.path(), None));
    first.send(Navigate::To(Mode::Replay, Problem::Snake)).send(CaseCommand::Edit("77 0".into()));
    settle(&mut first);
    second.send(Navigate::To(Mode::Replay, Problem::Snake)).send(Transport::GoTo(3));
    second.send(Navigate::To(Mode::Play, Problem::Arduino)).play("2");
    let mut third = visit_again(second, folder.path());
    let typed = third.see(|app| app.cases.open[Problem::Snake].text().to_owned());
    assert_eq!((&*typed, &*third.moves()), ("77 0", "2"));
}

#[test]
fn quitting_asks_only_if_the_work_could_not_be_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut kraj = start(folder.path(), None);
    settle(kraj.send(Navigate::Mode(Mode::Play)).play("2").send(Quit));
    assert_eq!(kraj.should_exit(), Some(AppExit::Success));

    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("work.json")).unwrap();
    let mut kraj = start(folder.path(), None);
    settle(kraj.send(Navigate::Mode(Mode::Play)).play("2")).send(Quit);
    assert!(kraj.notices().contains("will not be kept") && kraj.question().is_some());
}

#[test]
fn a_damaged_part_costs_only_itself() {
    let folder = tempfile::tempdir().unwrap();
    let work = r#"{"place": 5, "round": {"stage": 99, "input": "9 0", "second": 3},
        "game": {"input": "4 0", "level": null}, "drawing.pattern": [[], 1], "case.snake": {},
        "source.snake": ["a.py", "print(1)"], "newer": true}"#;
    fs::write(folder.path().join("work.json"), work).unwrap();
    let mut kraj = start(folder.path(), None);
    assert_eq!(offer(&mut kraj), Some((Mode::Judge, Problem::Snake)));
    settle(kraj.send(Navigate::Mode(Mode::Play)));
    assert!(fs::read_to_string(folder.path().join("work.json")).unwrap().contains("newer"));
}
