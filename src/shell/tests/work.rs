//! The store of unfinished work.

use std::fs;

use bevy::prelude::*;

use crate::{
    case::Problem,
    modes::testing::Kraj,
    shell::{
        cases::{CaseCommand, OpenCases},
        mode::{Mode, Navigate},
        quitting::Quit,
    },
    stage::playback::Transport,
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
