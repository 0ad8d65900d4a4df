//! The user's program in the window.

use std::fs;

use crate::{
    app::{
        clipboard::Pasted,
        judging::JudgeCommand,
        overview::{Agreement, Yours},
        questions::Answer,
        sources::{OpenFile, SourceCommand},
        states::{Mode, Navigate},
        testing::Kraj,
    },
    case::Problem,
    judge::Verdict,
};

fn judging() -> Kraj {
    let mut kraj = Kraj::new();
    kraj.send(Navigate::To(Mode::Judge, Problem::Snake));
    kraj
}

#[test]
#[ignore = "needs Python"]
fn a_pasted_program_is_judged_and_rerun_in_replay_until_it_is_edited() {
    let mut kraj = judging();
    kraj.send(Pasted("print(2)".into())).wait(|app| app.judging().report().is_some());
    kraj.send(JudgeCommand::Examine(0))
        .wait(|app| matches!(app.yours(), Some(Yours::Printed("2\n", false))));
    assert_eq!(kraj.see(|app| app.agreement()), Some(Agreement::NotYours));
    kraj.paste("1 0").wait(|app| matches!(app.yours(), Some(Yours::Printed("2\n", true))));
    assert_ne!(kraj.see(|app| app.agreement()), Some(Agreement::NotYours));

    kraj.send(SourceCommand::Edit("print(3)".into()));
    assert!(kraj.see(|app| app.judging().result.is_none()
        && app.yours().is_none()
        && app.would_lose_work()));
}

#[test]
#[ignore = "needs Python"]
fn a_saved_file_is_judged_again_but_never_replaces_typing_unasked() {
    let (mut kraj, folder) = (judging(), tempfile::tempdir().unwrap());
    let path = folder.path().join("snake.py");
    fs::write(&path, "print(").unwrap();
    kraj.send(OpenFile(path.clone()));
    kraj.wait(|app| app.judging().report().is_some_and(|it| it.verdict() == Verdict::CompileError));

    kraj.send(SourceCommand::Edit("mine".into()));
    fs::write(&path, "print(()").unwrap();
    kraj.wait(|app| app.questions.open().is_some());
    assert_eq!(kraj.see(|app| app.source().source.text.clone()), "mine");
    kraj.send(Answer(true)).wait(|app| app.judging().report().is_some());
    assert_eq!(kraj.see(|app| app.source().source.text.clone()), "print(()");
}

#[test]
fn a_verdict_that_was_on_its_way_never_lands_beside_changed_source() {
    let mut kraj = judging();
    kraj.trigger(SourceCommand::Paste("print(".into()))
        .trigger(SourceCommand::Edit("print(1)".into()));
    assert!(
        kraj.wait(|app| app.judging().progress().is_none())
            .see(|app| app.judging().result.is_none())
    );
}
