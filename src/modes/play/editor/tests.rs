use bevy::prelude::*;

use super::{drawing::DrawCommand, drawings::Drawings};
use crate::{
    case::{
        Problem,
        geometry::{Heading, Point},
    },
    modes::{
        play::activity::{Activity, ShowActivity},
        testing::{Kraj, Panels},
    },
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
fn both_drawings_outlive_visits_that_leave_them_alone() {
    let folder = tempfile::tempdir().unwrap();
    let mut kraj = Kraj::visit(folder.path());
    kraj.send(ShowActivity(Problem::Pattern, Activity::Editor)).send(DrawCommand::Clear);
    kraj.send(DrawCommand::Click(Point::new(2, 2))).send(DrawCommand::Click(Point::new(2, 5)));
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
