use crate::{
    app::{
        learning::LessonCommand,
        loaded::{Origin, Title},
        loading::CaseCommand,
        playback::{Track, Transport},
        states::{Mode, Navigate},
        testing::Kraj,
    },
    case::Problem,
    gallery::Example,
    lesson::step::Chapter,
};

fn learning(problem: Problem) -> Kraj {
    let mut kraj = Kraj::new();
    kraj.send(Navigate::To(Mode::Learn, problem));
    kraj.wait(|app| app.lesson().shown().is_some());
    kraj
}

#[test]
fn a_lesson_opens_on_its_own_case_unless_the_user_has_loaded_one() {
    let mut kraj = learning(Problem::Snake);
    let title = kraj.see(|app| (app.mode(), app.open_case().loaded.title.clone()));
    assert_eq!(title, (Mode::Learn, Title::Example(Example::for_lesson(Problem::Snake))));

    let own = Example::first(Problem::Pattern);
    kraj.send(CaseCommand::open(Origin::Gallery(own)));
    kraj.wait(|app| app.problem() == Problem::Pattern && !app.is_busy());
    let case = kraj.see(|app| app.lesson().shown().unwrap().replay.case.clone());
    assert_eq!((kraj.see(|app| app.mode()), case), (Mode::Learn, own.input.parse().unwrap()));
}

#[test]
fn playing_waits_at_a_question_until_it_is_answered_or_skipped() {
    let mut kraj = learning(Problem::Arduino);
    kraj.send(Transport::Speed(8));
    kraj.pass(2.0);
    let asked_at = kraj.see(|app| app.playback().step());
    kraj.send(LessonCommand::Predict(0));
    kraj.send(LessonCommand::Predict(1));
    assert_eq!(
        kraj.see(|app| app.lesson().question().map(|it| (it.0.right, it.1))),
        Some((1, Some(0)))
    );
    kraj.send(LessonCommand::Ask(false));
    kraj.send(Transport::PlayOrPause);
    kraj.pass(12.0);
    let (step, last) =
        kraj.see(|app| (app.playback().step(), app.lesson().shown().unwrap().length()));
    assert!(asked_at < step && step == last);
}

#[test]
fn typing_keeps_the_chapter_and_a_large_case_leads_back_to_the_default() {
    let mut kraj = learning(Problem::Snake);
    kraj.send(Transport::NextEvent);
    kraj.send(CaseCommand::Edit("4 1 2 L".into()));
    kraj.wait(|app| !app.is_busy());
    let chapter = kraj.see(|app| app.lesson().shown().unwrap().step(app.playback().step()).chapter);
    assert_eq!(chapter, Chapter::Legs);

    let mut kraj = learning(Problem::Snake);
    let long = format!("100 30 {}", "1 L 1 R ".repeat(15)).parse().unwrap();
    kraj.send(CaseCommand::watch(&long));
    kraj.wait(|app| matches!(app.lesson().walkthrough, Some(Err(_))));
    kraj.send(LessonCommand::OpenDefault);
    kraj.wait(|app| app.lesson().shown().is_some());
}
