//! The store: what is replaced is kept, within the size of Recent.

use std::fs;

use bevy::prelude::*;

use crate::{
    case::Problem,
    gallery::Example,
    live::Mistake,
    modes::testing::Kraj,
    shell::{
        cases::{CaseCommand, OpenCases},
        mode::{Mode, Navigate},
        quitting::Quit,
        store::work::{RECENT_LARGE, RECENT_NAMESAKES},
    },
    stage::{loaded_case::Origin, playback::Transport},
};

#[test]
fn two_windows_keep_each_others_work() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Kraj::visit(folder.path()));
    first
        .send(Navigate::To(Mode::Replay, Problem::Snake))
        .send(CaseCommand::Edit("77 0".into()))
        .settle();
    second.send(Navigate::To(Mode::Replay, Problem::Snake)).send(Transport::GoTo(3));
    second.send(Navigate::To(Mode::Play, Problem::Arduino)).play("2");
    let mut third = second.visit_again(folder.path());
    assert_eq!(third.get::<OpenCases>().main(Problem::Snake).text(), "77 0");
    assert_eq!(third.press(KeyCode::Enter).moves(), "2");
}

#[test]
fn quitting_asks_only_if_the_work_could_not_be_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut kraj = Kraj::visit(folder.path());
    kraj.send(Navigate::Mode(Mode::Play)).play("2").send(Quit).settle();
    assert_eq!(kraj.should_exit(), Some(AppExit::Success));

    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("work.json")).unwrap();
    let mut kraj = Kraj::visit(folder.path());
    kraj.send(Navigate::Mode(Mode::Play)).play("2").settle().send(Quit);
    assert!(kraj.notices().contains("will not be kept") && kraj.question().is_some());
}

#[test]
fn a_damaged_part_costs_only_itself() {
    let folder = tempfile::tempdir().unwrap();
    let work = r#"{"place": 5, "round": {"stage": 99, "input": "9 0", "second": 3},
        "game": {"input": "4 0", "level": null}, "drawing.pattern": [[], 1], "case.snake": {},
        "source.snake": ["a.py", "print(1)"], "newer": true}"#;
    fs::write(folder.path().join("work.json"), work).unwrap();
    let mut kraj = Kraj::visit(folder.path());
    assert_eq!(kraj.way_back(), Some((Mode::Judge, Problem::Snake)));
    kraj.send(Navigate::Mode(Mode::Play)).settle();
    assert!(fs::read_to_string(folder.path().join("work.json")).unwrap().contains("newer"));
}

#[test]
fn a_pasted_case_outlives_watching_an_example_and_the_opening() {
    let ways: [fn(&mut Kraj) -> &mut Kraj; 3] = [
        |kraj| kraj.send(Navigate::Mode(Mode::Play)).play("2").press(KeyCode::KeyV),
        |kraj| {
            kraj.send(CaseCommand::demonstrate(Problem::Arduino, Mistake::ExplodeInPairs.into()))
        },
        |kraj| kraj.send(CaseCommand::open(Origin::Gallery(Example::first(Problem::Arduino)))),
    ];
    for replace in ways {
        let folder = tempfile::tempdir().unwrap();
        let mut kraj = Kraj::visit(folder.path());
        assert_ne!(replace(kraj.paste("1 3 I.R")).open_case().text(), "1 3 I.R");
        let mut kraj = kraj.visit_again(folder.path());
        assert_eq!(kraj.bring_back("1 3 I.R").open_case().text(), "1 3 I.R");
        assert_eq!(kraj.mode(), Mode::Replay);
    }
}

#[test]
fn many_watched_games_do_not_push_a_pasted_case_out() {
    let mut kraj = Kraj::new();
    kraj.paste("1 0");
    for size in 2..60 {
        kraj.send(CaseCommand::watch(&format!("{size} 0").parse().unwrap()));
    }
    assert_eq!(kraj.recent().len(), RECENT_NAMESAKES + 1);
    assert_eq!(kraj.recent().last().unwrap(), "1 0");
}

#[test]
fn large_cases_are_kept_in_files_of_their_own_which_go_when_they_do() {
    let folder = tempfile::tempdir().unwrap();
    let mut kraj = Kraj::visit(folder.path());
    let large = |size: usize| format!("{size} 0{}", "\n".repeat(70_000));
    for size in 1..=5 {
        kraj.paste(&large(size)).settle();
    }
    let kraj = kraj.visit_again(folder.path());
    assert!(kraj.get::<OpenCases>().main(Problem::Snake).text() == large(5));
    assert!(kraj.recent() == [large(4), large(3)]);
    let names = folder.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(
        names.filter(|it| it.to_string_lossy().starts_with("text-")).count(),
        1 + RECENT_LARGE
    );
    assert!(folder.path().join("work.json").metadata().unwrap().len() < 2000);
}

#[test]
fn a_cut_off_file_is_set_aside_and_a_running_window_writes_its_work_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("work.json");
    let mut kraj = Kraj::visit(folder.path());
    kraj.paste("77 0").settle();
    let cut = fs::read(&path).unwrap()[..40].to_vec();
    fs::write(&path, &cut).unwrap();
    assert!(kraj.paste("1 1 I").settle().notices().contains("work.set-aside-1.json"));
    assert_eq!(fs::read(folder.path().join("work.set-aside-1.json")).unwrap(), cut);
    let kraj = kraj.visit_again(folder.path());
    assert_eq!(kraj.get::<OpenCases>().main(Problem::Snake).text(), "77 0");
}

#[test]
fn what_could_not_be_written_goes_with_the_next_write() {
    let folder = tempfile::tempdir().unwrap();
    let (mut kraj, path) = (Kraj::visit(folder.path()), folder.path().join("work.json"));
    fs::create_dir(&path).unwrap();
    kraj.paste("77 0").settle();
    fs::remove_dir(&path).unwrap();
    assert!(kraj.paste("78 0").settle().send(Quit).question().is_none());
    assert_eq!(kraj.visit_again(folder.path()).recent(), ["77 0"]);
}

#[test]
fn a_window_at_rest_and_a_playing_example_write_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut kraj = Kraj::visit(folder.path());
    kraj.paste("77 0").send(Navigate::To(Mode::Replay, Problem::Arduino)).settle();
    let path = folder.path().join("work.json");
    fs::remove_file(&path).unwrap();
    assert!(kraj.pass(3.0).settle().scene().position > 0.0 && !path.exists());
}
