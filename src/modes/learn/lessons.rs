//! Each problem's lesson, where the viewer is in it, and the viewer's predictions.

use std::sync::Arc;

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    case::Problem,
    gallery::Example,
    lesson::{
        TooLarge,
        step::{Chapter, Question},
    },
    lesson_view::{lesson_page::LessonPage, lesson_replay::LessonReplay},
    shell::{
        cases::{CaseChanged, CaseCommand, Change, Made, OpenCases},
        handover::{ShowChapter, ShowLesson},
        mode::{Mode, Navigate, on_arrival},
        store::Store,
    },
    stage::{
        camera::Framing,
        frame::{Elapsed, Frame},
        loaded_case::Origin,
        open_case::OpenCase,
        per_problem::PerProblem,
        playback::{Playback, Transport},
        progress::Played,
    },
};

pub(super) fn plugin(app: &mut App) {
    let cases = app.world().resource::<OpenCases>();
    let open = PerProblem::new(|problem| OpenLesson::of(cases.of(Mode::Learn, problem)));
    app.insert_resource(Lessons { open, skips_questions: false })
        .add_observer(run_lesson_command)
        .add_observer(show_lesson)
        .add_observer(show_chapter)
        .add_observer(transport.run_if(in_state(Mode::Learn)))
        .add_observer(follow_own_case)
        .add_observer(borrow_main_case)
        .add_systems(Update, play.run_if(in_state(Mode::Learn)).in_set(Frame::Time));
}

#[derive(Event, Clone, Copy)]
pub enum LessonCommand {
    /// Opens the small case that was chosen for the lesson.
    OpenDefault,
    Predict(usize),
    /// Lays the trigger this many tokens further on, at a question that is answered in that way.
    Slide(usize),
    /// Goes on from a question, whether it was answered or not.
    Show,
    /// Switches whether playing waits at a question.
    ToggleQuestions,
}

#[derive(Resource)]
pub struct Lessons {
    pub open: PerProblem<OpenLesson>,
    pub skips_questions: bool,
}

pub struct OpenLesson {
    pub lesson: Result<Arc<LessonReplay>, TooLarge>,
    pub playback: Playback,
    /// The step of the last question that was answered, and the choice that was made.
    prediction: Option<(u64, usize)>,
    slid: usize,
}

impl OpenLesson {
    pub fn of(open: &OpenCase) -> Self {
        let lesson = LessonReplay::of(&open.loaded.input.case).map(Arc::new);
        Self { lesson, playback: Playback::default(), prediction: None, slid: 0 }
    }

    pub fn shown(&self) -> Option<&Arc<LessonReplay>> {
        self.lesson.as_ref().ok()
    }

    pub fn chapter(&self) -> Option<Chapter> {
        Some(self.shown()?.step(self.playback.step()).chapter)
    }

    /// The [number](crate::lesson::step::Step::number) of the step at this place.
    pub fn number_at(&self, place: u64) -> u64 {
        self.shown().map_or(0, |lesson| lesson.step(place).number)
    }

    /// The question that the learner is to answer by sliding the trigger, until they have it right.
    pub fn slide_question(&self) -> Option<&Question> {
        let (question, choice) = self.question()?;
        if question.slides.is_empty() || choice == Some(question.right) {
            return None;
        }
        Some(question)
    }

    /// How many tokens the learner has slid the trigger by.
    pub fn slid(&self) -> usize {
        if self.question().is_some() { self.slid } else { 0 }
    }

    /// The question that the lesson rests on, with the viewer's choice if they have made one.
    pub fn question(&self) -> Option<(&Question, Option<usize>)> {
        if self.playback.is_playing() {
            return None;
        }
        let step = self.playback.step();
        let choice =
            self.prediction.filter(|&(asked_at, _)| asked_at == step).map(|(_, choice)| choice);
        Some((self.shown()?.step(step).question.as_ref()?, choice))
    }
}

fn run_lesson_command(
    command: On<LessonCommand>,
    mut commands: Commands,
    mut lessons: ResMut<Lessons>,

    problem: Res<State<Problem>>,
) {
    let open = &mut lessons.open[**problem];
    match *command {
        LessonCommand::OpenDefault => {
            commands.trigger(CaseCommand::open(Origin::Gallery(Example::for_lesson(**problem))));
        }
        LessonCommand::Predict(choice) => {
            if let Some((question, None)) = open.question()
                && choice < question.choices.len()
            {
                open.slid = if question.slides.is_empty() { 0 } else { choice + 1 };
                open.prediction = Some((open.playback.step(), choice));
            }
        }
        LessonCommand::Slide(tokens) => {
            if let Some(question) = open.slide_question() {
                (open.slid, open.prediction) = (tokens.min(question.slides.len()), None);
            }
        }
        LessonCommand::Show => {
            if open.question().is_some()
                && let Some(lesson) = open.shown().cloned()
            {
                open.playback.play_on(&*lesson);
                (open.prediction, open.slid) = (None, 0);
            }
        }
        LessonCommand::ToggleQuestions => lessons.skips_questions = !lessons.skips_questions,
    }
}

fn show_lesson(
    _: On<ShowLesson>,
    mut commands: Commands,
    lessons: Res<Lessons>,
    problem: Res<State<Problem>>,
) {
    commands.trigger(Navigate::Mode(Mode::Learn));
    if lessons.open[**problem].shown().is_none() {
        commands.queue(on_arrival(LessonCommand::OpenDefault));
    }
}

/// The lesson's own case has every chapter, so it stands in for a case that lacks this one.
fn show_chapter(
    wanted: On<ShowChapter>,
    mut commands: Commands,
    mut lessons: ResMut<Lessons>,
    mut cases: ResMut<OpenCases>,
    mut store: ResMut<Store>,
    problem: Res<State<Problem>>,
) {
    let first_step = |open: &OpenLesson| {
        Some(open.shown()?.lesson.chapters().find(|&(chapter, _)| chapter == wanted.0)?.1)
    };
    let open = &mut lessons.open[**problem];
    if first_step(open).is_none() {
        cases.reset(Mode::Learn, **problem);
        cases.keep(Mode::Learn, **problem, Made::ByReplacing, &mut store);
        *open = OpenLesson::of(cases.of(Mode::Learn, **problem));
    }
    open.playback = Playback::paused_at(first_step(open).unwrap_or(0));
    commands.trigger(Navigate::Mode(Mode::Learn));
}

fn transport(
    transport: On<Transport>,
    mut commands: Commands,
    mut lessons: ResMut<Lessons>,
    problem: Res<State<Problem>>,
) {
    let open = &mut lessons.open[**problem];
    if open.question().is_none() {
        open.slid = 0;
    }
    if *transport == Transport::PlayOrPause && open.question().is_some() {
        commands.trigger(LessonCommand::Show);
    } else if let Some(lesson) = open.shown().cloned() {
        open.playback.apply(*transport, &*lesson);
    }
}

fn follow_own_case(
    changed: On<CaseChanged>,
    mut commands: Commands,
    mut lessons: ResMut<Lessons>,
    cases: Res<OpenCases>,
) {
    if changed.owner != Mode::Learn
        || matches!(changed.change, Change::Refused | Change::Rules { .. })
    {
        return;
    }
    let open = &mut lessons.open[changed.problem];
    let chapter = open.chapter();
    *open = OpenLesson::of(cases.of(Mode::Learn, changed.problem));
    let Some(lesson) = open.shown() else { return };
    match changed.change {
        // Typing stays in its chapter, so that the reader sees what the change does there.
        Change::Typed => {
            let same = lesson.lesson.chapters().find(|&(it, _)| Some(it) == chapter);
            open.playback = Playback::paused_at(same.map_or(0, |(_, first_step)| first_step));
            commands.write_message(Framing::Fit);
        }
        Change::Visited(_, view) => {
            open.playback = Playback::paused_at(lesson.lesson.place_of(view.step))
        }
        _ => {}
    }
}

fn borrow_main_case(
    changed: On<CaseChanged>,
    mut lessons: ResMut<Lessons>,
    mut cases: ResMut<OpenCases>,
    mut store: ResMut<Store>,
) {
    let is_new_case = !matches!(changed.change, Change::Refused | Change::Rules { .. });
    if changed.owner == cases.main_owner() && is_new_case {
        borrow(changed.problem, &mut lessons, &mut cases, &mut store);
    }
}

/// Takes a copy of the main case, unless that would replace a case that the user has put here.
pub fn borrow(problem: Problem, lessons: &mut Lessons, cases: &mut OpenCases, store: &mut Store) {
    if cases.of(Mode::Learn, problem).is_users_own() {
        return;
    }
    let mut copy = OpenCase::new(cases.main(problem).loaded.clone());
    copy.is_borrowed = true;
    lessons.open[problem] = OpenLesson::of(&copy);
    *cases.of_mut(Mode::Learn, problem) = copy;
    cases.keep(Mode::Learn, problem, Made::ByReplacing, store);
}

fn play(
    mut lessons: ResMut<Lessons>,
    mut played: MessageWriter<Played>,
    mut redraw: MessageWriter<RequestRedraw>,
    problem: Res<State<Problem>>,
    elapsed: Res<Elapsed>,
) {
    let open = &lessons.open[**problem];
    let Some(lesson) = open.shown().cloned() else { return };
    if !open.playback.is_moving() {
        return;
    }
    let asks = !lessons.skips_questions;
    let playback = &mut lessons.open[**problem].playback;
    let (before, was_playing) = (playback.position, playback.is_playing());
    playback.tick(elapsed.0, &*lesson);
    redraw.write(RequestRedraw);
    if !was_playing {
        return;
    }
    let mut reached = before as u64 + 1..=playback.position as u64;
    if asks && let Some(question) = reached.find(|&step| lesson.step(step).question.is_some()) {
        playback.settle_on(question, 0.0);
    }
    let live_position = |position| LessonPage::at(&lesson, position).live_position();
    let (from, to) = (live_position(before), live_position(playback.position));
    if from < to {
        played.write(Played { replay: lesson.replay.clone(), from, to });
    }
}
