use bevy::prelude::*;

use super::lessons::{LessonCommand, Lessons, OpenLesson};
use crate::stage::track::Track;
use crate::{
    case::{Case, Problem},
    gallery::Example,
    lesson::step::{Chapter, MethodState},
    lesson_view::lesson_page::LessonPage,
    live::Mistake,
    modes::testing::{Kraj, Panels},
    shell::{
        cases::{CaseCommand, OpenCases},
        handover::{ShowChapter, ShowLesson},
        mode::{Mode, Navigate},
    },
    stage::{loaded_case::Origin, playback::Transport},
};
fn lesson(kraj: &Kraj) -> &OpenLesson {
    &kraj.get::<Lessons>().open[kraj.problem()]
}

fn lesson_case(kraj: &Kraj) -> Case {
    lesson(kraj).shown().unwrap().replay.case.clone()
}

fn default_case(problem: Problem) -> Case {
    Example::for_lesson(problem).input.parse().unwrap()
}

fn too_long() -> String {
    format!("100 30 {}", "1 L 1 R ".repeat(15))
}

#[test]
fn a_lesson_opens_on_its_own_case_unless_the_user_has_loaded_one() {
    let mut kraj = Kraj::in_mode(Mode::Learn, Problem::Snake);
    assert_eq!(lesson_case(&kraj), default_case(Problem::Snake));
    kraj.send(Navigate::Mode(Mode::Replay)).paste("4 1 2 L").send(Navigate::Mode(Mode::Learn));
    assert_eq!(lesson_case(&kraj), "4 1 2 L".parse().unwrap());

    let other = Example::first(Problem::Pattern);
    kraj.send(CaseCommand::open(Origin::Gallery(other)));
    assert_eq!((kraj.mode(), lesson_case(&kraj)), (Mode::Learn, other.input.parse().unwrap()));
}

#[test]
fn nothing_in_learn_changes_the_case_the_mistake_or_the_step_in_replay() {
    let mut kraj = Kraj::in_mode(Mode::Replay, Problem::Arduino);
    kraj.send(CaseCommand::SetMistakes(Mistake::ExplodeInPairs.into())).send(Transport::GoTo(5));
    let before = kraj.link();
    kraj.send(Navigate::Mode(Mode::Learn)).pass(1.0).send(LessonCommand::OpenDefault);
    kraj.paste("1 2 I.").send(CaseCommand::Edit("1 3 I.R".into())).send(Transport::GoTo(2));
    assert_eq!(kraj.send(Navigate::Mode(Mode::Replay)).link(), before);
}

#[test]
fn a_typing_error_in_replay_stays_there_and_the_lesson_shows() {
    let mut kraj = Kraj::in_mode(Mode::Replay, Problem::Snake);
    kraj.send(CaseCommand::Edit("4 1 2 x".into())).send(Navigate::Mode(Mode::Learn)).pass(0.5);
    assert_eq!((kraj.question(), kraj.marks::<LessonPage>().len()), (None, 1));
    assert_eq!(kraj.send(Navigate::Mode(Mode::Replay)).open_case().text(), "4 1 2 x");
    assert!(kraj.marks::<LessonPage>().is_empty());
}

#[test]
fn the_default_case_leaves_the_main_case_alone_and_sends_a_pasted_one_to_recent() {
    let mut kraj = Kraj::new();
    kraj.paste(&too_long()).send(ShowLesson);
    assert_eq!(lesson_case(&kraj), default_case(Problem::Snake));
    assert_eq!(kraj.get::<OpenCases>().main(Problem::Snake).text(), too_long());

    kraj.paste(&too_long()).send(LessonCommand::OpenDefault);
    assert_eq!(
        (lesson_case(&kraj), kraj.recent()),
        (default_case(Problem::Snake), vec![too_long()])
    );
}

#[test]
fn a_case_that_was_typed_in_learn_does_not_give_way_to_a_borrowed_one() {
    let mut kraj = Kraj::in_mode(Mode::Learn, Problem::Snake);
    kraj.send(CaseCommand::Edit("4 1 2 L".into())).send(Navigate::Mode(Mode::Replay)).paste("5 0");
    assert_eq!(kraj.send(Navigate::Mode(Mode::Learn)).open_case().text(), "4 1 2 L");
}

#[test]
fn playing_waits_at_a_question_until_it_is_answered_or_skipped() {
    let mut kraj = Kraj::in_mode(Mode::Learn, Problem::Arduino);
    let asked_at = lesson(kraj.send(Transport::Speed(8)).pass(2.0)).playback.step();
    kraj.send(LessonCommand::Predict(0)).send(LessonCommand::Predict(1));
    let (question, choice) = lesson(&kraj).question().unwrap();
    assert_eq!((question.right, choice), (1, Some(0)));
    kraj.send(LessonCommand::ToggleQuestions).send(Transport::PlayOrPause).pass(12.0);
    let open = lesson(&kraj);
    assert!(
        asked_at < open.playback.step() && open.playback.step() == open.shown().unwrap().length()
    );
}

#[test]
fn typing_keeps_the_chapter() {
    let mut kraj = Kraj::in_mode(Mode::Learn, Problem::Snake);
    kraj.send(Transport::NextEvent).send(CaseCommand::Edit("4 1 2 L".into()));
    assert_eq!(lesson(&kraj).chapter(), Some(Chapter::Legs));
}

#[test]
fn a_link_and_a_new_visit_bring_the_lessons_case_and_step() {
    let folder = tempfile::tempdir().unwrap();
    let mut kraj = Kraj::visit(folder.path());
    let link = kraj.paste("3 3 2 R 2 R 2 R").send(ShowLesson).send(Transport::GoTo(14)).link();
    let mut visitor = Kraj::opening(&link);
    assert_eq!((visitor.pass(1.0).mode(), lesson(&visitor).playback.step()), (Mode::Learn, 14));

    let mut kraj = kraj.visit_again(folder.path());
    assert_eq!(kraj.way_back(), Some((Mode::Learn, Problem::Snake)));
    assert_eq!(kraj.press(KeyCode::Enter).link(), link);
}

#[test]
fn a_lesson_takes_a_prediction_and_goes_by_its_chapters() {
    let mut panels = Panels::new();
    panels.click("Snake").click("Learn").click("The final leg").click("One step on (→)");
    assert!(panels.click("leg 1").shows("✗ The answer: leg 4"));
    let pages = panels.click("To the end (End)").kraj().marks::<LessonPage>();
    assert_eq!(pages[0].now().lanes.map(|lane| lane.work), [69, 28]);
}

#[test]
fn the_learner_slides_the_trigger_with_the_arrows_and_stops_it() {
    let mut kraj = Kraj::in_mode(Mode::Learn, Problem::Pattern);
    let steps = &lesson(&kraj).shown().unwrap().lesson.steps;
    let asking = steps.iter().position(|step| step.remark.0 == "ask-slide").unwrap() as u64;
    let offset = |kraj: &mut Kraj| match &kraj.marks::<LessonPage>()[0].now().state {
        MethodState::Strip(strip) => strip.offset,
        _ => panic!("the pattern's lesson shows tokens"),
    };
    let before = offset(kraj.send(Transport::GoTo(asking)).pass(1.0));
    kraj.press(KeyCode::ArrowRight).press(KeyCode::ArrowRight).press(KeyCode::Enter);
    assert_eq!(offset(&mut kraj), before + 2);
    assert_eq!(lesson(&kraj).question().unwrap().1, Some(1));

    let mut visitor = Kraj::opening(&kraj.link());
    assert_eq!(lesson(visitor.pass(1.0)).playback.step(), asking);
}

#[test]
fn each_mistake_leads_to_its_chapter() {
    for mistake in Mistake::all() {
        let mut kraj = Kraj::new();
        kraj.send(CaseCommand::demonstrate(mistake.problem(), mistake.into()));
        kraj.send(ShowChapter(mistake.chapter()));
        assert_eq!((kraj.mode(), lesson(&kraj).chapter()), (Mode::Learn, Some(mistake.chapter())));
    }
}
