use proptest::{collection::vec, prelude::*};

use super::{
    marks::TriggerScore,
    round::{Round, RoundStatus},
    rounds::{Rounds, SnakeCommand},
};
use crate::{
    case::{Case, Problem, geometry::Heading},
    modes::{
        play::activity::{Activity, ShowActivity},
        testing::{Kraj, Panels},
    },
    shell::{
        help::HelpCommand,
        mode::{Mode, Navigate},
        profile::Profile,
    },
    testing,
};

const STEER: ShowActivity = ShowActivity(Problem::Snake, Activity::Steer);

fn steering() -> Kraj {
    let mut kraj = Kraj::new();
    kraj.send(STEER);
    kraj
}

fn round(kraj: &Kraj) -> &Round {
    &kraj.get::<Rounds>().current
}

#[test]
fn a_restart_is_undone() {
    let mut kraj = steering();
    let position = kraj.send(SnakeCommand::Steer(Heading::North)).pass(1.0).scene().position;
    assert_eq!(kraj.send(SnakeCommand::Restart).send(SnakeCommand::Stage(2)).scene().position, 0.0);
    kraj.send(SnakeCommand::RunOrPause).pass(0.5);
    assert_eq!(kraj.send(SnakeCommand::Undo).pass(1.0).scene().position, position);
    assert!(position > 3.0 && kraj.get::<Profile>().snake_trigger == 0);
}

#[test]
fn each_stage_keeps_its_round() {
    let folder = tempfile::tempdir().unwrap();
    let mut kraj = Kraj::visit(folder.path());
    kraj.send(STEER)
        .send(SnakeCommand::Steer(Heading::North))
        .pass(0.8)
        .send(SnakeCommand::Stage(2));
    let mut kraj = kraj.visit_again(folder.path());
    assert_eq!(round(kraj.send(STEER).send(SnakeCommand::Stage(0))).position, 3.0);
}

#[test]
fn each_match_is_scored_at_its_own_second() {
    let mut kraj = steering();
    kraj.send(SnakeCommand::RunOrPause).pass(0.6).send(SnakeCommand::Steer(Heading::North));
    kraj.pass(0.75).send(SnakeCommand::Steer(Heading::West)).pass(9.0);
    let scored = &kraj.marks::<TriggerScore>()[0].scored;
    assert_eq!(scored.iter().map(|it| it.second).collect::<Vec<_>>(), [6, 9]);
    assert_eq!(kraj.records().best_scores[&0], 2);
}

#[test]
fn a_round_comes_back_paused_where_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let mut kraj = Kraj::visit(folder.path());
    kraj.send(STEER);
    for heading in [Heading::North, Heading::West, Heading::North, Heading::East] {
        kraj.send(SnakeCommand::Steer(heading)).pass(0.6);
    }
    let state = |round: &Round| (round.snake.case.clone(), round.snake.second, round.score());
    let before = state(round(&kraj));
    assert_eq!(before.0.turns.len(), 4);
    let mut kraj = kraj.visit_again(folder.path());
    assert_eq!(kraj.way_back(), Some((Mode::Play, Problem::Snake)));
    assert_eq!((state(round(&kraj)), round(&kraj).status), (before, RoundStatus::Paused));
}

#[test]
fn a_stage_is_picked_steered_paused_by_the_help_and_lost() {
    let mut panels = Panels::new();
    panels
        .send(Navigate::To(Mode::Play, Problem::Snake))
        .click("Steer")
        .click("3 · The cup ☆☆☆")
        .click("up");
    assert_eq!(round(panels.send(HelpCommand::ToggleKeys).kraj()).status, RoundStatus::Paused);
    panels.click("Close").click("up");
    assert!(panels.wait_for("Target not reached").shows("Score 0, and a crash after 11 cells."));
}

proptest! {
    #![proptest_config(testing::seeded(25))]

    #[test]
    fn a_saved_round_solves_to_what_was_played(turns in vec((0..4_usize, 0.0..1.2), 0..30)) {
        let mut kraj = steering();
        for (heading, seconds) in turns.into_iter().chain([(0, 7.0)]) {
            kraj.send(SnakeCommand::Steer(Heading::ALL[heading])).pass(seconds);
        }
        let round = round(&kraj);
        prop_assert_eq!(round.status, RoundStatus::Over);
        if let Some(body) = round.snake.pattern().map(Case::Pattern) {
            prop_assert_eq!(format!("{}\n", round.score()), testing::oracle::answer(&body));
        }
        let played = format!("{}\n", kraj.scene().position);
        prop_assert_eq!(kraj.saved_answers(), [played.clone(), played]);
    }
}
