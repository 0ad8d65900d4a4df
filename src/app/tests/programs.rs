//! The user's program in the window.

use std::fs;

use crate::{
    app::{
        clipboard::{ClipboardCommand, PasteInto, Pasted},
        judging::JudgeCommand,
        overview::{Agreement, Yours},
        questions::Answer,
        sources::{OpenFile, SourceCommand},
        states::{Mode, Navigate},
        testing::Kraj,
    },
    case::Problem,
    judge::{
        Verdict,
        source_language::{CPP, PYTHON},
    },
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

/// The source's name, language and text.
fn program(kraj: &mut Kraj) -> (String, &'static str, String) {
    let source = kraj.see(|app| app.source().source.clone());
    (source.name, source.language.name, source.text)
}

#[test]
fn only_a_whole_pasted_text_is_guessed_at_and_never_against_the_users_choice() {
    let (mut kraj, c) = (judging(), "#include <stdio.h>\nint main() {}");
    assert_eq!(program(kraj.send(SourceCommand::Edit(c.into()))).1, "C");
    let typed = format!("{c}\nusing namespace std;");
    assert_eq!(program(kraj.send(SourceCommand::Edit(typed))).1, "C");
    assert_eq!(program(kraj.send(SourceCommand::SetLanguage(&CPP))).0, "main.cpp");
    assert_eq!(program(kraj.send(SourceCommand::Edit("print(input() * 2)".into()))).1, "C++");
}

#[test]
fn a_chosen_language_and_a_replaced_program_outlive_the_visit() {
    let mut kraj = judging();
    kraj.send(SourceCommand::Edit("#include <stdio.h>".into()));
    kraj.send(SourceCommand::Edit("puts gets.to_i".into()))
        .send(SourceCommand::SetLanguage(&PYTHON));
    let json = kraj.see(|app| serde_json::to_string(&app.source().stored()).unwrap());

    let mut kraj = judging();
    kraj.send(SourceCommand::Restore(Problem::Snake, serde_json::from_str(&json).unwrap()));
    assert_eq!(program(&mut kraj), ("main.py".into(), "Python", "puts gets.to_i".into()));
    kraj.send(SourceCommand::Undo);
    assert_eq!(program(&mut kraj), ("main.c".into(), "C", "#include <stdio.h>".into()));
    assert_eq!(program(kraj.send(SourceCommand::Undo)).2, "puts gets.to_i");
}

#[test]
fn undoing_a_paste_keeps_the_pasted_program_too() {
    let mut kraj = judging();
    kraj.send(SourceCommand::Paste("first(".into())).send(SourceCommand::Paste("second(".into()));
    assert_eq!(program(kraj.send(SourceCommand::Undo)).2, "first(");
    assert_eq!(program(kraj.send(SourceCommand::Undo)).2, "second(");
    kraj.wait(|app| app.judging().progress().is_none());
}

#[test]
fn an_output_never_replaces_the_program_and_goes_when_another_is_judged() {
    let mut kraj = judging();
    kraj.send(SourceCommand::Edit("mine(".into()));
    let trace = "Exception in thread \"main\" java.lang.Error\n\tat Main.main(Main.java:3)";
    kraj.send(Pasted(trace.into()));
    assert_eq!(kraj.see(|app| app.judging().output.clone()), trace);
    kraj.trigger(ClipboardCommand::Paste(PasteInto::Output)).trigger(Pasted("f(1)".into()));
    assert_eq!(kraj.see(|app| app.judging().output.clone()), "f(1)");
    assert_eq!((kraj.question(), &*program(&mut kraj).2), (None, "mine("));

    kraj.trigger(JudgeCommand::Judge);
    assert!(kraj.see(|app| app.judging().output.is_empty() && app.judging().finding.is_none()));
    kraj.trigger(JudgeCommand::Cancel).wait(|app| app.judging().progress().is_none());
}

#[test]
fn a_file_is_still_followed_after_the_opening_of_another_is_cancelled() {
    let (mut kraj, folder) = (judging(), tempfile::tempdir().unwrap());
    let [a, b] = ["a.py", "b.py"].map(|name| folder.path().join(name));
    fs::write(&a, "a(").unwrap();
    fs::write(&b, "b(").unwrap();
    kraj.send(OpenFile(a.clone())).wait(|app| app.source().source.text == "a(");
    kraj.send(SourceCommand::Edit("mine".into()));
    kraj.send(OpenFile(b)).wait(|app| app.questions.open().is_some()).send(Answer(false));

    fs::write(&a, "saved(").unwrap();
    kraj.wait(|app| app.questions.open().is_some()).send(Answer(true));
    assert_eq!(program(&mut kraj), ("a.py".into(), "Python", "saved(".into()));
    assert_eq!(program(kraj.send(SourceCommand::Undo)).2, "mine");
    kraj.wait(|app| app.judging().progress().is_none());
}

#[test]
#[ignore = "needs g++"]
fn pasted_cpp_with_only_c_headers_is_built_as_cpp() {
    let mut kraj = judging();
    kraj.send(Pasted("#include <stdio.h>\nvoid f(int &a) {}\nint main() {}".into()));
    kraj.wait(|app| app.judging().report().is_some());
    assert_eq!(kraj.see(|app| app.source_language().name), "C++");
    assert_eq!(kraj.see(|app| app.judging().report().unwrap().verdict()), Verdict::WrongAnswer);
}
