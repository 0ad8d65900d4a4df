//! What the release fc67408 stored opens whole. The samples were made in its window.

use std::fs;

use bevy::prelude::*;
use serde_json::{Value, json};
use tempfile::TempDir;
use time::Date;

use crate::{
    case::Problem::{self, Arduino, Pattern, Snake},
    link::Link,
    modes::testing::Kraj,
    play::level::LevelId,
    shell::{
        clipboard::Pasted,
        mode::{Mode, Navigate},
        store::{Kind, Store},
        window_title::WindowTitle,
    },
};

const SAMPLES: &str = "tests/released/fc67408";

fn folder_with(sample: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for name in ["profile.json", "work.json"] {
        fs::copy(format!("{SAMPLES}/{sample}/{name}"), folder.path().join(name)).unwrap();
    }
    folder
}

/// The visit that migrates a sample, and a later one that reads what was then written.
fn visits(sample: &str) -> [(Kraj, TempDir); 2] {
    let [first, later] = [(); 2].map(|()| folder_with(sample));
    Kraj::visit(later.path()).paste("2\n0 0\n0 1\n2\n0 0\n0 1").settle();
    [(Kraj::visit(first.path()), first), (Kraj::visit(later.path()), later)]
}

fn title(kraj: &mut Kraj, mode: Mode, problem: Problem) -> String {
    kraj.send(Navigate::Back(mode, problem)).get::<WindowTitle>().subject.clone().unwrap()
}

fn text(kraj: &Kraj, kind: Kind, problem: Problem) -> &str {
    &kraj.get::<Store>().document(kind, problem).unwrap().text
}

#[test]
fn the_work_of_every_mode_opens() {
    for (mut kraj, _folder) in visits("every-mode") {
        assert_eq!(kraj.notices(), "");
        assert_eq!(title(&mut kraj, Mode::Play, Arduino), "2 · Line up · 1 move");
        assert!(kraj.press(KeyCode::F3).case_to_save().unwrap().to_string().contains("I.R"));
        assert_eq!(title(&mut kraj, Mode::Play, Snake), "2 · Its own body · 3 of 7 legs");
        assert_eq!(kraj.press(KeyCode::F3).scene().position, 4.0);
        assert_eq!(title(&mut kraj, Mode::Play, Pattern), "Drawing");
        assert!(kraj.case_to_save().unwrap().to_string().contains("8 1"));
        assert!(
            kraj.press(KeyCode::F3).link()
                == Link::to_level(Pattern, LevelId::Campaign(1), "0".into())
        );
        assert!(kraj.send(Navigate::To(Mode::Replay, Arduino)).open_case().text().contains(".xm"));
        for (mode, input, step) in [(Mode::Replay, "4 1 2 L", 2), (Mode::Learn, "5 2 3 L 3 L", 3)] {
            let Link::Case(link) = kraj.send(Navigate::To(mode, Snake)).link() else { panic!() };
            assert_eq!((kraj.open_case().text(), link.view.step), (input, step));
        }
        assert_eq!(text(&kraj, Kind::Program, Snake), "print(input())  # 뱀\n");
        assert_eq!(text(&kraj, Kind::Output, Snake), "17");
        assert!(kraj.recent().iter().any(|text| text.contains("puts(\"1\")")));
        assert_eq!(kraj.records().levels_won(), 2);
    }
}

#[test]
fn dailies_and_games_that_were_set_aside_open() {
    let daily = LevelId::Daily(Date::from_julian_day(2_461_400).unwrap());
    for (mut kraj, _folder) in visits("dailies") {
        assert_eq!(title(&mut kraj, Mode::Play, Arduino), "Your board · 2 moves");
        assert_eq!(title(&mut kraj, Mode::Play, Pattern), "Daily 2026-12-25 · 1 found");
        assert_eq!(title(&mut kraj, Mode::Play, Snake), "score 0 · 4 s");
        kraj.press(KeyCode::F3);
        assert_eq!(title(&mut kraj, Mode::Play, Snake), "Daily 2026-12-25 · 3 of 13 legs");
        let set_aside = Link::to_level(Snake, LevelId::Campaign(4), String::new());
        assert_eq!(kraj.open(&set_aside).link().level().unwrap().2, "R");
        assert_eq!(kraj.send(Navigate::Mode(Mode::Learn)).open_case().text(), "4 1 2 L");
        let counts =
            Problem::ALL.map(|problem| kraj.records().daily(problem, daily.date().unwrap()));
        assert_eq!(
            counts.map(|it| [it.restarts(), it.undos, it.hints]),
            [[1, 0, 0], [0, 1, 1], [0, 0, 2]]
        );
    }
}

/// A page keeps each file under a key, so a folder stands for its storage.
#[test]
fn a_pages_programs_and_its_tab_open() {
    let folder = tempfile::tempdir().unwrap();
    let sample = fs::read(format!("{SAMPLES}/every-mode/work.json")).unwrap();
    let mut tab: Value = serde_json::from_slice(&sample).unwrap();
    let program = tab["source.snake"].take();
    fs::write(folder.path().join("source.snake"), program.to_string()).unwrap();
    fs::write(folder.path().join("source.arduino"), json!(["b.cpp", "int main("]).to_string())
        .unwrap();
    let mut kraj = Kraj::resume(folder.path(), Some(&tab.to_string()));
    assert_eq!((kraj.mode(), kraj.problem()), (Mode::Play, Snake));
    assert_eq!(text(&kraj, Kind::Program, Snake), program[1]);
    kraj.paste("5 0");
    let kraj = kraj.visit_again(folder.path());
    assert!(!folder.path().join("source.snake").exists());
    assert_eq!(text(&kraj, Kind::Program, Arduino), "int main(");
    assert_eq!(text(&kraj, Kind::Program, Snake), program[1]);
}

/// Each line has a link, and the title of the window that made it.
#[test]
fn every_kind_of_link_opens() {
    for line in fs::read_to_string(format!("{SAMPLES}/links.txt")).unwrap().lines() {
        let (fragment, made_at) = line.split_once(' ').unwrap();
        let mut kraj = Kraj::new();
        kraj.send(Pasted(fragment.into()));
        let link = Link::read(fragment).unwrap();
        let shown = kraj.get::<WindowTitle>().subject.clone().unwrap();
        // A link to a daily puzzle never had its moves, and a linked case has another name.
        let has_same_title = !made_at.starts_with("Daily") && !matches!(link, Link::Case(_));
        assert!(!has_same_title || shown == made_at, "{shown} for {made_at}");
        assert_eq!(kraj.notices(), "");
        match link.level() {
            Some((problem, level, _)) => {
                assert_eq!((kraj.problem(), kraj.link().level().unwrap().1), (problem, level));
            }
            None => assert_eq!(kraj.link(), link),
        }
    }
}
