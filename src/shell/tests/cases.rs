//! Opening and editing cases.

use crate::{
    case::Problem,
    live::{Mistake, Mistakes},
    modes::testing::Kraj,
    shell::{cases::CaseCommand, questions::Answer, quitting::Quit},
    stage::{loaded_case::Origin, open_case::InputIssue},
};

fn edit(text: &str) -> CaseCommand {
    CaseCommand::Edit(text.into())
}

fn text(kraj: &mut Kraj) -> String {
    kraj.open_case().text().into()
}

fn mistakes_on(kraj: &mut Kraj) -> Mistakes {
    kraj.open_case().loaded.mistakes
}

#[test]
fn a_bad_paste_leaves_the_case_and_the_typed_text_alone() {
    let (mut kraj, typed) = (Kraj::new(), "1 3\nI.R\n5x");
    kraj.paste("1 2 I.").send(edit(typed)).paste("7\n1\n2 D");
    assert_eq!(text(&mut kraj), typed);
    assert_eq!(kraj.open_case().loaded.input.case.to_string(), "1 2\nI.\n\n");
    let Some(InputIssue::Error { error, source: Some(_) }) = &kraj.open_case().issue else {
        panic!()
    };
    assert_eq!(error.line(), 3);
}

#[test]
fn typed_work_is_replaced_at_once_and_comes_back_as_it_was() {
    let mut kraj = Kraj::new();
    kraj.send(edit("1 3 I."))
        .send(edit("1 3 I.R"))
        .send(edit("1 3 I.R 5x"))
        .paste("1 1 I")
        .paste("4 0");
    assert_eq!((kraj.question(), kraj.recent()), (None, vec!["1 3 I.R 5x".into()]));
    assert_eq!(text(kraj.bring_back("5x")), "1 3 I.R 5x");
    assert_eq!(text(kraj.send(CaseCommand::Revert)), "1 3 I.R");
}

#[test]
fn typing_another_problem_waits_to_be_adopted() {
    let mut kraj = Kraj::new();
    assert_eq!(kraj.send(edit("4 0")).problem(), Problem::Arduino);
    assert_eq!(kraj.send(CaseCommand::AdoptDraft).problem(), Problem::Snake);
    assert_eq!(text(&mut kraj), "4 0");
}

#[test]
fn a_mistake_picked_while_a_case_opens_drops_neither() {
    let (mut kraj, mistake) = (Kraj::new(), Mistakes::from(Mistake::ExplodeInPairs));
    let origin = Origin::Bytes { name: "slow".into(), bytes: "1 3 I.R".into(), problem: None };
    kraj.trigger(CaseCommand::open(origin)).send(CaseCommand::SetMistakes(mistake));
    assert_eq!((text(&mut kraj), mistakes_on(&mut kraj)), ("1 3 I.R".into(), mistake));
    kraj.trigger(edit("1 2 I.")).send(CaseCommand::SetMistakes(Mistakes::NONE));
    assert_eq!(kraj.open_case().loaded.input.case.to_string(), "1 2\nI.\n\n");
    assert_eq!(mistakes_on(&mut kraj), Mistakes::NONE);
}

#[test]
fn typing_while_a_case_opens_drops_neither() {
    let mut kraj = Kraj::new();
    let origin = Origin::Bytes { name: "slow".into(), bytes: "1 3 I.R".into(), problem: None };
    kraj.trigger(CaseCommand::open(origin)).send(edit("1 2 I."));
    assert_eq!((text(&mut kraj), kraj.recent()), ("1 3 I.R".into(), vec!["1 2 I.".into()]));
}

#[test]
fn every_mistake_asked_for_is_switched_on_or_gets_a_notice() {
    let (mut kraj, both) =
        (Kraj::new(), Mistakes::from(Mistake::NoFinalLeg).toggled(Mistake::StartNotBody));
    assert_eq!(mistakes_on(kraj.send(CaseCommand::demonstrate(Problem::Snake, both))), both);
    assert_eq!(kraj.notices(), "");
    kraj.send(CaseCommand::demonstrate(Problem::Pattern, both));
    assert_eq!(kraj.problem(), Problem::Pattern);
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
