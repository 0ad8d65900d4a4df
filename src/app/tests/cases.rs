//! Opening, editing and replaying cases.

use bevy::prelude::*;

use crate::{
    app::{
        clipboard::Pasted,
        judging::{Finding, JudgeCommand},
        loaded::Origin,
        loading::{CaseCommand, Cases},
        open_case::Objection,
        profile::Profile,
        questions::Answer,
        quitting::Quit,
        replay::{ReplayCommand, Replays},
        scene::Scene,
        states::{Activity, Mode, Navigate},
        testing::Kraj,
    },
    case::{Checkpoint, Outcome, Problem},
    live::{Mistake, Mistakes},
};

fn edit(text: &str) -> CaseCommand {
    CaseCommand::Edit(text.into())
}

fn text(kraj: &mut Kraj) -> String {
    kraj.see(|app| app.open_case().text().into())
}

fn mistakes_on(kraj: &mut Kraj) -> Mistakes {
    kraj.see(|app| app.open_case().loaded.mistakes)
}

#[test]
fn it_opens_on_a_scene_that_plays_and_loops() {
    let mut kraj = Kraj::new();
    let positions: Vec<f64> = (0..12).map(|_| kraj.pass(1.0).scene().position).collect();
    assert_eq!(kraj.see(|app| app.activity()), Activity::Title);
    assert!(positions[0] < positions[2] && !positions.is_sorted(), "{positions:?}");
}

#[test]
fn a_replay_plays_to_its_end_and_then_nothing_changes() {
    let mut kraj = Kraj::new();
    assert!(kraj.paste("4 0").pass(2.0).scene().position > 0.0);
    assert_eq!(
        kraj.wait(|app| app.open_case().violations.is_some()).pass(8.0).scene().position,
        5.0
    );
    let ticks = |world: &World| {
        let changed = [
            world.get_resource_change_ticks::<Scene>(),
            world.get_resource_change_ticks::<Cases>(),
        ];
        let more = [
            world.get_resource_change_ticks::<Replays>(),
            world.get_resource_change_ticks::<Profile>(),
        ];
        [changed, more].map(|pair| pair.map(|it| it.unwrap().changed))
    };
    let before = ticks(kraj.world());
    assert_eq!(ticks(kraj.pass(1.0).world()), before);
}

#[test]
fn a_bad_paste_leaves_the_case_and_the_typed_text_alone() {
    let (mut kraj, typed) = (Kraj::new(), "1 3\nI.R\n5x");
    kraj.paste("1 2 I.").send(edit(typed)).paste("7\n1\n2 D");
    assert_eq!(text(&mut kraj), typed);
    assert_eq!(kraj.see(|app| app.shown_case().unwrap().to_string()), "1 2\nI.\n\n");
    kraj.see(|app| {
        let Some(Objection::Error { error, source: Some(_) }) = &app.open_case().objection else {
            panic!()
        };
        assert_eq!(error.line(), 3);
    });
}

#[test]
fn typed_work_is_replaced_only_after_a_yes() {
    let mut kraj = Kraj::new();
    kraj.send(edit("1 3 I.R")).paste("1 1 I").send(Answer(false));
    kraj.paste("4 0").send(Navigate::Problem(Problem::Arduino));
    assert_eq!(text(&mut kraj), "1 3 I.R");
    assert!(kraj.send(Quit).should_exit().is_none());
    kraj.send(Answer(false)).paste("1 1 I").send(Answer(true));
    assert_eq!(text(&mut kraj), "1 1 I");
}

#[test]
fn typing_another_problem_waits_to_be_adopted() {
    let mut kraj = Kraj::new();
    assert_eq!(kraj.send(edit("4 0")).see(|app| app.problem()), Problem::Arduino);
    assert_eq!(kraj.send(CaseCommand::AdoptDraft).see(|app| app.problem()), Problem::Snake);
    assert_eq!(text(&mut kraj), "4 0");
}

#[test]
fn a_mistake_picked_while_a_case_opens_drops_neither() {
    let (mut kraj, mistake) = (Kraj::new(), Mistakes::from(Mistake::ExplodeInPairs));
    let origin = Origin::Bytes { name: "slow".into(), bytes: "1 3 I.R".into(), problem: None };
    kraj.trigger(CaseCommand::open(origin)).send(CaseCommand::SetMistakes(mistake));
    assert_eq!((text(&mut kraj), mistakes_on(&mut kraj)), ("1 3 I.R".into(), mistake));
    kraj.trigger(edit("1 2 I.")).send(CaseCommand::SetMistakes(Mistakes::NONE));
    assert_eq!(kraj.see(|app| app.shown_case().unwrap().to_string()), "1 2\nI.\n\n");
    assert_eq!(mistakes_on(&mut kraj), Mistakes::NONE);
}

#[test]
fn typing_while_a_case_opens_drops_neither() {
    let mut kraj = Kraj::new();
    let origin = Origin::Bytes { name: "slow".into(), bytes: "1 3 I.R".into(), problem: None };
    kraj.trigger(CaseCommand::open(origin)).send(edit("1 2 I."));
    assert_eq!(text(&mut kraj), "1 2 I.");
    assert_eq!(text(kraj.send(Answer(true))), "1 3 I.R");
}

#[test]
fn every_mistake_asked_for_is_switched_on_or_gets_a_notice() {
    let (mut kraj, both) =
        (Kraj::new(), Mistakes::from(Mistake::NoFinalLeg).toggled(Mistake::StartNotBody));
    assert_eq!(mistakes_on(kraj.send(CaseCommand::demonstrate(Problem::Snake, both))), both);
    assert_eq!(kraj.notices(), "");
    kraj.send(CaseCommand::demonstrate(Problem::Pattern, both));
    assert_eq!(kraj.see(|app| app.problem()), Problem::Pattern);
    assert!(kraj.notices().contains("no-final-leg") && kraj.notices().contains("start-not-body"));
    let origin = Origin::Bytes { name: "bad".into(), bytes: "3 1 2 D".into(), problem: None };
    assert!(
        kraj.send(CaseCommand::Open(origin, both)).notices().contains("could not be switched on")
    );
}

#[test]
fn time_stands_still_behind_a_question() {
    let mut kraj = Kraj::new();
    kraj.send(edit("1 3 I.R")).paste("90 0").pass(2.0).send(Quit);
    let asked_at = kraj.scene().position;
    assert!(asked_at > 0.0 && kraj.question().is_some());
    assert_eq!(kraj.pass(2.0).scene().position, asked_at);
    assert!(kraj.send(Answer(false)).pass(1.0).scene().position > asked_at);
}

#[test]
fn a_case_too_large_to_replay_still_has_its_answer() {
    let mut kraj = Kraj::new();
    kraj.paste(&format!("1 2 IR {}", "5".repeat(1_001)));
    assert_eq!(kraj.see(|app| app.open_case().loaded.answer.clone()), Some(Outcome::Caught(1)));
    assert!(kraj.scene().replay.is_none() && kraj.scene().caption.is_some());
}

#[test]
fn one_command_goes_to_the_first_difference_and_its_ghost() {
    let mut kraj = Kraj::new();
    kraj.send(CaseCommand::demonstrate(Problem::Snake, Mistake::StartNotBody.into()));
    let scene = kraj.send(ReplayCommand::ShowDifference).pass(1.0).scene();
    assert_eq!(scene.position, 12.0);
    assert!(matches!(scene.ghosts[0].checkpoint, Checkpoint::Death { second: 12, .. }));
}

#[test]
fn a_pasted_output_is_explained_and_laid_over_the_replay() {
    let mut kraj = Kraj::new();
    kraj.send(Pasted("5 2 3 L 3 L".into()))
        .send(Navigate::Mode(Mode::Judge))
        .send(Pasted("6 \r\n".into()));
    kraj.wait(|app| app.judging().finding.is_some()).see(|app| {
        let Some(Finding::Wrong(suspects)) = &app.judging().finding else { panic!() };
        assert_eq!(suspects, &[Mistake::NoFinalLeg.into()]);
    });
    let ghosts = &kraj.send(JudgeCommand::ExamineOutput(Mistakes::NONE)).scene().ghosts;
    assert!(matches!(ghosts[0].checkpoint, Checkpoint::Death { second: 6, .. }));
}

#[test]
fn overlapping_matches_are_picked_one_by_one() {
    let mut kraj = Kraj::new();
    kraj.paste("4 4  0 0 3 0 3 2 6 2  0 0 2 0 2 2 3 2");
    assert_eq!(
        [(); 3].map(|()| kraj.send(ReplayCommand::PickMatch(1)).pass(1.0).scene().step()),
        [3, 6, 3]
    );
}

#[test]
fn text_with_an_error_is_not_saved_as_the_case_behind_it() {
    let mut kraj = Kraj::new();
    assert!(
        kraj.send(Navigate::Mode(Mode::Replay))
            .send(edit("1 3 I.x"))
            .see(|app| app.case_to_save().is_err())
    );
    assert!(kraj.send(edit("1 3 I.R")).see(|app| app.case_to_save().is_ok()));
}
