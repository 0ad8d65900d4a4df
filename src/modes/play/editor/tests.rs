use bevy::prelude::*;

use super::{
    drawing::DrawCommand,
    drawings::{Drawings, EditorCommand},
};
use crate::{
    case::{
        Problem,
        geometry::{Heading, Point},
    },
    link::Link,
    modes::{
        play::{
            activity::{Activity, ShowActivity},
            arduino::arduino_game::ArduinoGame,
            games::{commands::GameCommand, open_game::OpenGame},
            tests::player::SeesGame,
        },
        testing::{Kraj, Panels},
    },
    platform::tasks::at_once,
    play::level::LevelId,
    shell::{handover::ShowLink, mode::Mode},
};

fn activity(kraj: &Kraj) -> Activity {
    **kraj.get::<State<Activity>>()
}

#[test]
fn the_cursor_draws_and_stays_on_the_board() {
    let mut kraj = Kraj::new();
    kraj.send(ShowActivity(Problem::Arduino, Activity::Editor))
        .send(DrawCommand::Nudge(Heading::East))
        .send(DrawCommand::Resize { rows: 2, cols: 3 });
    for heading in [Heading::North, Heading::North, Heading::West] {
        kraj.send(DrawCommand::Nudge(heading));
    }
    assert_eq!(
        kraj.send(DrawCommand::Place).case_to_save().unwrap().to_string(),
        "2 3\n.R.\n..I\n\n"
    );
}

#[test]
fn a_drawn_board_is_played_here_and_by_whoever_gets_its_link() {
    let mut panels = Panels::playing();
    panels
        .click("Draw a board")
        .tap(KeyCode::ArrowRight, "")
        .tap(KeyCode::ArrowRight, "")
        .tap(KeyCode::Enter, "")
        .settle();
    let drawn = panels.kraj().case_to_save();
    assert!(drawn.as_ref().unwrap().to_string().contains("I.R"));
    let mut visitor = Kraj::opening(&panels.kraj().link());
    for kraj in [&mut visitor, panels.click("Play this board").kraj()] {
        assert_eq!((activity(kraj), kraj.case_to_save()), (Activity::Arduino, drawn.clone()));
    }
}

#[test]
fn all_drawings_outlive_visits_that_leave_them_alone() {
    let folder = tempfile::tempdir().unwrap();
    let mut kraj = Kraj::visit(folder.path());
    kraj.send(ShowActivity(Problem::Pattern, Activity::Editor)).send(DrawCommand::Clear);
    kraj.send(DrawCommand::Click(Point::new(2, 2))).send(DrawCommand::Click(Point::new(2, 5)));
    kraj.send(ShowActivity(Problem::Snake, Activity::Editor))
        .send(DrawCommand::Click(Point::new(2, 0)));
    kraj.send(ShowActivity(Problem::Arduino, Activity::Editor))
        .send(DrawCommand::Click(Point::new(1, -1)));
    let drawn = |kraj: &Kraj| {
        Problem::ALL.map(|problem| kraj.get::<Drawings>().of(problem).content.clone())
    };
    let before = drawn(&kraj);
    assert_ne!(before, drawn(&Kraj::new()));

    let mut kraj = kraj.visit_again(folder.path());
    assert_eq!(activity(kraj.press(KeyCode::Enter)), Activity::Editor);
    assert_eq!(kraj.problem(), Problem::Arduino);
    kraj.press(KeyCode::F3).play("2");
    let mut kraj = kraj.visit_again(folder.path());
    assert_eq!((&*kraj.press(KeyCode::Enter).moves(), drawn(&kraj)), ("2", before));
}

#[test]
fn a_level_of_each_game_is_proven_saved_as_its_file_and_won_by_whoever_gets_its_link() {
    for (problem, words) in [
        (Problem::Arduino, "no win is shorter"),
        (Problem::Snake, "exactly one solution"),
        (Problem::Pattern, "Places: "),
    ] {
        let level = at_once(LevelId::Campaign(5).case(problem));
        let mut panels = Panels::replaying(&level.to_string());
        panels
            .send(ShowActivity(problem, Activity::Editor))
            .send(EditorCommand::StartFromLoaded)
            .wait_for(words);
        let saved = panels.kraj().case_to_save().unwrap().to_string();
        assert_eq!(saved.len(), level.to_string().len(), "{saved}");

        let link = panels.kraj().link();
        let mut visitor = Kraj::opening(&link);
        assert_eq!(
            (activity(&visitor), visitor.progress().moves),
            (Activity::first_of(problem), String::new())
        );
        assert_eq!(visitor.link(), link);
        visitor.wait(|kraj| {
            kraj.world_mut()
                .get_resource::<OpenGame<ArduinoGame>>()
                .is_none_or(|it| it.game.par().is_some() && it.game.advice.is_some())
        });
        assert_eq!(visitor.win().seen().stars, Some(3), "{problem:?}");
        assert_eq!(visitor.send(GameCommand::Continue).progress().moves, "");
        assert!(!visitor.records().is_won(problem, LevelId::Campaign(5)));
    }
}

#[test]
fn a_folds_link_holds_no_solution_and_a_second_solution_is_shown() {
    let mut panels = Panels::new();
    panels
        .send(ShowActivity(Problem::Snake, Activity::Editor))
        .send(DrawCommand::Click(Point::new(0, 2)));
    assert!(panels.kraj().scene().caption.as_ref().unwrap().contains("starts to the right"));
    for (x, y) in [(1, 0), (1, -1), (0, -1)] {
        panels.send(DrawCommand::Click(Point::new(x, y)));
    }
    let kraj = panels.wait_for("It has 2 solutions").kraj();
    assert_eq!(kraj.marks::<super::fold_marks::FoldSketch>()[0].other[3], Point::new(2, -1));
    assert_eq!(kraj.case_to_save().unwrap().to_string(), "3\n3\n1 R\n1 R\n1 L\n");
    assert_eq!(
        kraj.link(),
        Link::Made { input: "3\n3\n1 R\n1 L\n1 L\n".into(), moves: String::new() }
    );
    kraj.send(EditorCommand::Play).send(GameCommand::Hint);
    assert!(kraj.scene().caption.as_ref().unwrap().contains("Both ways"));
}

#[test]
fn a_linked_level_that_cannot_be_played_gets_a_notice() {
    for input in [
        "9 3 1 L 1 L 1 L",
        "3 1 1 L",
        "2 3 9 L 1 L 1 L",
        "2 3 1 L 9 L 1 L",
        "3 3 0 0 900000 0 900000 5 0 0 1 0 1 1",
        "x",
    ] {
        let mut kraj = Kraj::new();
        kraj.send(ShowLink(Link::Made { input: input.into(), moves: String::new() }));
        assert!(!kraj.notices().is_empty() && kraj.mode() != Mode::Play, "{input}");
    }
}
