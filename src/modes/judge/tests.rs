use std::fs;

use bevy::prelude::*;

use super::{
    input::PASTE_OUTPUT,
    judging::{JudgeCommand, Judging, Judgings},
    outputs::{Output, OutputCheck, OutputCommand, Outputs},
    sources::{SourceCommand, Sources},
    timings::Timings,
};
use crate::{
    case::{Checkpoint, Problem},
    judge::{
        Verdict,
        source::Source,
        source_language::{CPP, PYTHON},
    },
    lesson::method,
    link::{Link, LinkLevel},
    live::{Mistake, Mistakes},
    modes::testing::{Kraj, Panels},
    shell::{
        clipboard::{ClipboardCommand, PasteInto, Pasted},
        files::commands::OpenFile,
        handover::{ShowProgram, WriteProgram},
        keys::events::UndoKey,
        mode::{Mode, Navigate},
        requests::{SpokenWordsRequest, ask},
    },
    stage::ghost::Ghost,
};

fn in_judge() -> Kraj {
    Kraj::in_mode(Mode::Judge, Problem::Snake)
}

fn judging(kraj: &Kraj) -> &Judging {
    &kraj.get::<Judgings>()[Problem::Snake]
}

fn output(kraj: &Kraj) -> &Output {
    &kraj.get::<Outputs>()[Problem::Snake]
}

fn source(kraj: &Kraj) -> &Source {
    &kraj.get::<Sources>()[Problem::Snake].source
}

/// The source's name, language and text.
fn program(kraj: &Kraj) -> (&str, &str, &str) {
    let source = source(kraj);
    (&source.name, source.language.name, &source.text)
}

fn has_report(kraj: &mut Kraj) -> bool {
    judging(kraj).report().is_some()
}

fn has_stopped(kraj: &mut Kraj) -> bool {
    judging(kraj).progress().is_none()
}

#[test]
#[ignore = "needs Python"]
fn a_pasted_program_is_judged_and_rerun_in_replay_until_it_is_edited() {
    let mut panels = Panels::new();
    panels
        .send(Navigate::To(Mode::Judge, Problem::Snake))
        .send(Pasted("print(2)".into()))
        .send(JudgeCommand::Judge);
    panels.wait_for("Open in Replay").click("Open in Replay").wait_for("YOUR PROGRAM ✗");
    panels.send(Pasted("1 0".into())).wait_for("YOUR PROGRAM ✓");

    panels.send(SourceCommand::Edit("print(3)".into()));
    assert!(!panels.shows("YOUR PROGRAM") && judging(panels.kraj()).result.is_none());
}

#[test]
#[ignore = "needs Python"]
fn a_saved_file_is_judged_again_and_sends_typing_to_recent() {
    let (mut kraj, folder) = (in_judge(), tempfile::tempdir().unwrap());
    let path = folder.path().join("snake.py");
    fs::write(&path, "print(").unwrap();
    kraj.send(OpenFile(path.clone())).wait(has_report);
    assert_eq!(judging(&kraj).report().unwrap().verdict(), Verdict::CompileError);

    kraj.send(SourceCommand::Edit("mine".into()));
    fs::write(&path, "print(()").unwrap();
    assert_eq!(source(kraj.wait(has_report)).text, "print(()");
    assert_eq!(kraj.recent()[0], "mine");
}

#[test]
fn a_verdict_that_was_on_its_way_never_lands_beside_changed_source() {
    let mut kraj = in_judge();
    kraj.trigger(SourceCommand::Paste("print(".into()))
        .trigger(JudgeCommand::Judge)
        .trigger(SourceCommand::Edit("print(1)".into()));
    assert!(judging(kraj.wait(has_stopped)).result.is_none());
}

#[test]
fn only_a_whole_pasted_text_is_guessed_at_and_never_against_the_users_choice() {
    let (mut kraj, c) = (in_judge(), "#include <stdio.h>\nint main() {}");
    assert_eq!(program(kraj.send(SourceCommand::Edit(c.into()))).1, "C");
    let typed = format!("{c}\nusing namespace std;");
    assert_eq!(program(kraj.send(SourceCommand::Edit(typed))).1, "C");
    assert_eq!(program(kraj.send(SourceCommand::SetLanguage(&CPP))).1, "C++");
    assert_eq!(program(kraj.send(SourceCommand::Edit("print(input() * 2)".into()))).1, "C++");
}

#[test]
fn a_chosen_language_a_replaced_program_and_an_output_outlive_the_visit() {
    let folder = tempfile::tempdir().unwrap();
    let mut kraj = Kraj::visit(folder.path());
    kraj.send(Navigate::To(Mode::Judge, Problem::Snake))
        .send(SourceCommand::Edit("#include <stdio.h>".into()));
    kraj.send(SourceCommand::Edit("puts gets.to_i".into()))
        .send(SourceCommand::SetLanguage(&PYTHON));
    kraj.send(OutputCommand::Set("7".into()));

    let mut kraj = kraj.visit_again(folder.path());
    assert_eq!(kraj.way_back(), Some((Mode::Judge, Problem::Snake)));
    assert_eq!(program(kraj.press(KeyCode::Enter)), ("program", "Python", "puts gets.to_i"));
    assert_eq!(program(kraj.send(UndoKey)), ("program", "C", "#include <stdio.h>"));
    assert_eq!(program(kraj.send(UndoKey)).2, "puts gets.to_i");
    assert_eq!(output(&kraj).text, "7");
}

#[test]
fn undoing_a_paste_keeps_the_pasted_program_too() {
    let mut kraj = in_judge();
    kraj.send(SourceCommand::Paste("first(".into())).send(SourceCommand::Paste("second(".into()));
    assert_eq!(program(kraj.send(SourceCommand::Undo)).2, "first(");
    assert_eq!(program(kraj.send(SourceCommand::Undo)).2, "second(");
    kraj.wait(has_stopped);
}

#[test]
fn an_output_never_replaces_the_program_and_goes_when_another_is_judged() {
    let mut kraj = in_judge();
    kraj.send(SourceCommand::Edit("mine(".into()));
    let trace = "Exception in thread \"main\" java.lang.Error\n\tat Main.main(Main.java:3)";
    assert_eq!(output(kraj.send(Pasted(trace.into()))).text, trace);
    kraj.trigger(ClipboardCommand::Paste(PasteInto::Handler(PASTE_OUTPUT)))
        .trigger(Pasted("f(1)".into()));
    assert_eq!((&*output(&kraj).text, program(&kraj).2, kraj.question()), ("f(1)", "mine(", None));

    kraj.trigger(JudgeCommand::Judge);
    assert!(output(&kraj).text.is_empty() && output(&kraj).check.is_none());
    kraj.trigger(JudgeCommand::Cancel).wait(has_stopped);
}

#[test]
fn a_pasted_output_is_explained_and_laid_over_the_replay() {
    let mut kraj = Kraj::new();
    kraj.paste("5 2 3 L 3 L").send(Navigate::Mode(Mode::Judge)).send(Pasted("6 \r\n".into()));
    kraj.wait(|kraj| output(kraj).check.is_some());
    let Some(OutputCheck::Wrong(suspects)) = &output(&kraj).check else { panic!() };
    assert_eq!(suspects, &[Mistake::NoFinalLeg.into()]);
    let ghosts = kraj.send(OutputCommand::Examine(Mistakes::NONE)).marks::<Ghost>();
    assert!(matches!(ghosts[0].checkpoint, Checkpoint::Death { second: 6, .. }));
}

#[test]
fn a_file_is_still_followed_after_another_could_not_be_opened() {
    let (mut kraj, folder) = (in_judge(), tempfile::tempdir().unwrap());
    let [a, missing] = ["a.py", "b.py"].map(|name| folder.path().join(name));
    fs::write(&a, "a(").unwrap();
    kraj.send(OpenFile(a.clone())).send(SourceCommand::Edit("mine".into())).send(OpenFile(missing));
    fs::write(&a, "saved(").unwrap();
    kraj.wait(|kraj| program(kraj) == ("a.py", "Python", "saved("));
    assert_eq!(program(kraj.send(SourceCommand::Undo)).2, "mine");
    kraj.wait(has_stopped);
}

#[test]
fn a_program_that_is_selected_and_deleted_comes_back_on_a_later_visit() {
    let folder = tempfile::tempdir().unwrap();
    let mut kraj = Kraj::visit(folder.path());
    kraj.send(Navigate::To(Mode::Judge, Problem::Snake));
    for text in ["old(", "old(1)", "", "print('a new program')"] {
        kraj.send(SourceCommand::Edit(text.into()));
    }
    kraj.send(Navigate::Problem(Problem::Pattern));
    let mut kraj = kraj.visit_again(folder.path());
    assert_eq!(kraj.recent(), ["old(1)"]);
    assert_eq!(program(kraj.bring_back("old")).2, "old(1)");
    assert_eq!((kraj.mode(), kraj.problem()), (Mode::Judge, Problem::Snake));
}

#[test]
fn two_windows_that_type_at_once_lose_neither_program() {
    let folder = tempfile::tempdir().unwrap();
    let mut kraj = Kraj::visit(folder.path());
    kraj.send(Navigate::To(Mode::Judge, Problem::Snake))
        .send(SourceCommand::Edit("start".into()))
        .settle();
    let mut other = Kraj::visit(folder.path());
    kraj.send(SourceCommand::Edit("start 1".into())).settle();
    other.press(KeyCode::Enter).send(SourceCommand::Edit("start 2".into()));
    let later = other.visit_again(folder.path());
    assert_eq!((program(&later).2, later.recent()), ("start 2", vec!["start 1".into()]));
}

#[test]
fn a_file_that_was_edited_between_two_visits_is_read_again() {
    let folder = tempfile::tempdir().unwrap();
    let (mut kraj, path) = (Kraj::visit(folder.path()), folder.path().join("a.py"));
    fs::write(&path, "first(").unwrap();
    kraj.send(Navigate::To(Mode::Judge, Problem::Snake))
        .send(SourceCommand::Paste("pasted(".into()));
    kraj.send(OpenFile(path.clone())).settle();
    drop(kraj);
    fs::write(&path, "first(2").unwrap();
    let mut kraj = Kraj::visit(folder.path());
    assert_eq!((program(&kraj).2, kraj.recent()), ("first(2", vec!["pasted(".into()]));
    assert!(judging(&kraj).result.is_none() && has_stopped(&mut kraj));
    fs::remove_file(&path).unwrap();
    let kraj = kraj.visit_again(folder.path());
    assert_eq!((program(&kraj).2, &*kraj.notices()), ("first(2", ""));
}

#[test]
#[ignore = "needs g++"]
fn pasted_cpp_with_only_c_headers_is_built_as_cpp() {
    let mut kraj = in_judge();
    kraj.send(Pasted("#include <stdio.h>\nvoid f(int &a) {}\nint main() {}".into()))
        .send(JudgeCommand::Judge)
        .wait(has_report);
    assert_eq!(judging(&kraj).language_of(source(&kraj)).name, "C++");
    assert_eq!(judging(&kraj).report().unwrap().verdict(), Verdict::WrongAnswer);
}

#[test]
fn a_link_in_a_programs_comment_is_not_opened() {
    let fragment =
        Link::Level { level: LinkLevel::Campaign(2), moves: String::new() }.fragment().unwrap();
    let mut kraj = in_judge();
    kraj.send(Pasted(format!("# fails on {fragment}\nn = input()\nm = n\nprint(m)\n")));
    assert!(kraj.mode() == Mode::Judge && source(&kraj).text.ends_with("print(m)\n"));
    assert_eq!(kraj.send(Pasted(format!("Level 2(!) is here: {fragment}."))).mode(), Mode::Play);
}

#[test]
fn a_skeleton_replaces_a_program_and_undo_brings_that_back() {
    let mut panels = Panels::new();
    panels.send(Navigate::Problem(Problem::Snake)).send(WriteProgram).click("Start in C++");
    assert!(panels.shows("Part 2 · The steps to one leg"));
    let kraj = panels.click("Start in Python").kraj();
    assert!(program(kraj).2.contains("def steps_to_wall") && has_stopped(kraj));

    kraj.send(SourceCommand::Edit("print(2)".into()));
    kraj.send(SourceCommand::StartFrom(method::skeleton(Problem::Snake, &CPP)));
    assert_eq!((program(kraj).1, kraj.recent()), ("C++", vec!["print(2)".into()]));
    assert_eq!(program(kraj.send(UndoKey)).2, "print(2)");
}

#[test]
#[ignore = "needs Python"]
fn stepping_opens_at_the_last_line_and_a_click_goes_to_a_lines_previous_run() {
    let text =
        "total = 0\nfor i in range(3):\n    total += 5\nif total < 0:\n    total = 0\nprint(total)";
    let mut panels = Panels::new();
    panels
        .send(Navigate::To(Mode::Judge, Problem::Snake))
        .send(Pasted(text.into()))
        .send(JudgeCommand::Judge);
    panels.wait_for("Step through").click("Step through").wait_for("line 6 · step 10 of 10");
    assert!(panels.click("total += 5").shows("total = 15"));
    assert!(panels.click("total += 5").shows("total = 10"));
    assert!(panels.click("Previous line (←)").shows("line 2 · step 4 of 10"));
    assert!(panels.click("Back to the report").shows("Step through"));
}

#[test]
#[ignore = "needs gcc"]
fn a_pass_is_timed_beside_the_last_slow_version() {
    let right = include_str!("../../../tests/programs/right/snake.c");
    let slow =
        "#include <stdio.h>\nint main() { int l; scanf(\"%d\", &l); if (l > 999999) for (;;); }";
    let mut kraj = in_judge();
    let has_timing = |kraj: &mut Kraj| kraj.get::<Timings>()[Problem::Snake].passed.is_some();
    kraj.send(SourceCommand::Paste(slow.into())).send(JudgeCommand::Judge).wait(has_report);
    kraj.send(SourceCommand::Paste(right.into())).send(JudgeCommand::Judge).wait(has_timing);
    let timing = &kraj.get::<Timings>()[Problem::Snake];
    let [slow, passed] = [&timing.last_slow, &timing.passed].map(|it| it.as_ref().unwrap());
    assert_eq!(slow.driver, passed.driver);
    assert!(slow.samples.last().unwrap().stopped && !passed.samples.last().unwrap().stopped);
}

#[test]
#[ignore = "needs Python"]
fn a_skeleton_opens_its_sheet_on_a_phone_and_its_wrong_call_is_spoken() {
    let mut panels = Panels::sized([407.0, 600.0]);
    panels.send(Navigate::Problem(Problem::Snake)).send(WriteProgram).click("Start in Python");
    panels.click("Judge").wait_for("steps_to_wall(L=");
    let spoken = ask::<SpokenWordsRequest>(panels.kraj().world_mut()).0;
    assert!(spoken.iter().any(|words| words.contains("steps_to_wall(L=")), "{spoken:?}");
}

#[test]
fn a_pasted_or_dropped_program_does_not_run_until_it_is_asked_to() {
    let (mut kraj, folder) = (in_judge(), tempfile::tempdir().unwrap());
    let has_begun =
        |kraj: &Kraj| judging(kraj).progress().is_some() || judging(kraj).result.is_some();
    assert!(!has_begun(kraj.send(Pasted("print(1)".into()))));
    let path = folder.path().join("a.py");
    fs::write(&path, "first(").unwrap();
    assert!(!has_begun(kraj.send(ShowProgram(path.clone()))));
    fs::write(&path, "second(").unwrap();
    assert!(!has_begun(kraj.wait(|kraj| source(kraj).text == "second(")));
    assert!(has_begun(kraj.press(KeyCode::F5)));
    kraj.wait(has_stopped);
}

#[test]
fn pasted_java_is_recognised_over_any_earlier_program() {
    let java = "class Main { public static void main(String[] a) {} }";
    let earlier = [
        SourceCommand::SetLanguage(&CPP),
        SourceCommand::StartFrom(method::skeleton(Problem::Snake, &PYTHON)),
    ];
    for earlier in earlier {
        for paste in [SourceCommand::Paste, SourceCommand::Edit] {
            assert_eq!(
                program(in_judge().send(earlier.clone()).send(paste(java.into()))).1,
                "Java"
            );
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn a_report_stays_while_its_bug_is_fixed_and_its_case_is_tried_first() {
    let mut panels = Panels::new();
    panels
        .send(Navigate::To(Mode::Judge, Problem::Snake))
        .send(Pasted("print(1)".into()))
        .send(JudgeCommand::Judge)
        .wait_for("Step through");
    panels.send(SourceCommand::Edit("x = 1\nprint(x".into()));
    assert!(
        panels.shows("before your change")
            && panels.shows("Step through")
            && !panels.shows("NO COMPILER")
    );
    panels.click("Judge the new text (F5)").wait_for("THE COMPILER SAYS");
    assert_eq!(judging(panels.kraj()).marks(Problem::Snake)[0].0, 2);
    panels.send(SourceCommand::Paste("print(2)".into()));
    assert!(judging(panels.kraj()).marks(Problem::Snake).is_empty());
    panels.send(JudgeCommand::Judge).wait_for("The last counterexample now passes.");
    panels.send(JudgeCommand::Cancel).kraj().wait(has_stopped);
}
