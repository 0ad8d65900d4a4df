//! Learn: each problem's lesson on its loaded case, and the viewer's predictions.

use std::sync::Arc;

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    frame::{Elapsed, Frame},
    loaded::Origin,
    loading::{CaseChanged, CaseCommand, Cases, Change},
    playback::{Playback, Track, Transport},
    scene::{Played, Scene},
    states::{Activity, Mode, Navigate, PerProblem},
    walkthrough::{Page, Walkthrough},
};
use crate::{
    case::{Case, Problem},
    gallery::Example,
    lesson::{TooLarge, step::Question},
    text,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lessons>()
        .add_observer(obey)
        .add_observer(transport)
        .add_observer(follow_case)
        .add_systems(
            Update,
            ((offer_default, play).chain().in_set(Frame::Time), describe.in_set(Frame::Describe))
                .run_if(in_state(Activity::Learning)),
        );
}

#[derive(Event, Clone, Copy)]
pub enum LessonCommand {
    /// Load the small case that was chosen for the lesson.
    OpenDefault,
    /// Go to the lesson, on a case that is small enough for it.
    Begin,
    Predict(usize),
    /// Go on from a question, answered or not.
    Show,
    /// Whether playing waits at a question.
    Ask(bool),
}

#[derive(Resource, Default)]
pub struct Lessons {
    pub open: PerProblem<OpenLesson>,
    pub skips_questions: bool,
}

#[derive(Default)]
pub struct OpenLesson {
    /// `None` until the user loads a case, or the default one comes.
    pub walkthrough: Option<Result<Arc<Walkthrough>, TooLarge>>,
    pub playback: Playback,
    /// The step of the last question that was answered, and the choice made.
    prediction: Option<(u64, usize)>,
}

impl OpenLesson {
    pub fn of(case: &Case) -> Self {
        Self { walkthrough: Some(Walkthrough::of(case).map(Arc::new)), ..default() }
    }

    pub fn shown(&self) -> Option<&Arc<Walkthrough>> {
        self.walkthrough.as_ref()?.as_ref().ok()
    }

    /// The one that the lesson rests on, with the viewer's choice if it has been made.
    pub fn question(&self) -> Option<(&Question, Option<usize>)> {
        let step = Some(self.playback.step()).filter(|_| !self.playback.is_playing())?;
        let choice = self.prediction.filter(|it| it.0 == step).map(|it| it.1);
        Some((self.shown()?.step(step).question.as_ref()?, choice))
    }
}

fn obey(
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
        LessonCommand::Begin => {
            commands.trigger(Navigate::Mode(Mode::Learn));
            if let Some(Err(_)) = open.walkthrough {
                commands.trigger(LessonCommand::OpenDefault);
            }
        }
        LessonCommand::Predict(choice) => {
            if open.question().is_some_and(|(it, made)| made.is_none() && choice < it.choices.len())
            {
                open.prediction = Some((open.playback.step(), choice));
            }
        }
        LessonCommand::Show => {
            if let Some(walkthrough) = open.shown().cloned().filter(|_| open.question().is_some()) {
                open.playback.play_on(&*walkthrough);
                open.prediction = None;
            }
        }
        LessonCommand::Ask(asks) => lessons.skips_questions = !asks,
    }
}

fn transport(
    transport: On<Transport>,
    mut commands: Commands,
    mut lessons: ResMut<Lessons>,
    (problem, activity): (Res<State<Problem>>, Res<State<Activity>>),
) {
    let open = &mut lessons.open[**problem];
    match open.shown().cloned().filter(|_| **activity == Activity::Learning) {
        Some(_) if *transport == Transport::PlayOrPause && open.question().is_some() => {
            commands.trigger(LessonCommand::Show);
        }
        Some(walkthrough) => open.playback.apply(*transport, &*walkthrough),
        None => {}
    }
}

fn follow_case(changed: On<CaseChanged>, mut lessons: ResMut<Lessons>, cases: Res<Cases>) {
    let &CaseChanged(problem, ref change) = &*changed;
    let (open, case) = (&mut lessons.open[problem], &cases.open[problem].loaded.input.case);
    if matches!(change, Change::Refused | Change::Rules { .. }) {
        return;
    }
    let chapter = open.shown().map(|old| old.step(open.playback.step()).chapter);
    *open = OpenLesson::of(case);
    // Typing stays in its chapter, so that the reader sees what the change does there.
    if *change == Change::Typed {
        let first =
            open.shown().and_then(|new| new.lesson.chapters().find(|it| Some(it.0) == chapter));
        open.playback = Playback::paused_at(first.map_or(0, |first| first.1));
    } else if let (&Change::Visited(Mode::Learn, step), Some(new)) = (change, open.shown()) {
        open.playback = Playback::paused_at(step.min(new.length()));
    }
}

fn offer_default(
    mut commands: Commands,
    (lessons, cases): (Res<Lessons>, Res<Cases>),
    problem: Res<State<Problem>>,
    mut offered: Local<PerProblem<bool>>,
) {
    let is_wanted = lessons.open[**problem].walkthrough.is_none() && !cases.is_busy();
    if is_wanted && !std::mem::replace(&mut offered[**problem], true) {
        commands.trigger(LessonCommand::OpenDefault);
    }
}

fn play(
    mut lessons: ResMut<Lessons>,
    mut played: MessageWriter<Played>,
    mut redraw: MessageWriter<RequestRedraw>,
    problem: Res<State<Problem>>,
    elapsed: Res<Elapsed>,
) {
    let open = &lessons.open[**problem];
    let Some(walkthrough) = open.shown().cloned().filter(|_| open.playback.is_moving()) else {
        return;
    };
    let asks = !lessons.skips_questions;
    let playback = &mut lessons.open[**problem].playback;
    let (before, was_playing) = (playback.clone(), playback.is_playing());
    playback.tick(elapsed.0, &*walkthrough);
    let mut reached = before.position as u64 + 1..=playback.position as u64;
    if let Some(question) = reached.find(|&step| walkthrough.step(step).question.is_some())
        && asks
        && was_playing
    {
        playback.settle_on(question, 0.0);
    }
    let [from, to] = [before.position, playback.position]
        .map(|position| Page { walkthrough: walkthrough.clone(), position }.live_position());
    let replay = walkthrough.replay.clone();
    played.write_batch((was_playing && from < to).then_some(Played { replay, from, to }));
    redraw.write(RequestRedraw);
}

fn describe(mut scene: ResMut<Scene>, lessons: Res<Lessons>, problem: Res<State<Problem>>) {
    let open = &lessons.open[**problem];
    scene.set_if_neq(match &open.walkthrough {
        Some(Ok(walkthrough)) => Scene::of_lesson(walkthrough, &open.playback),
        Some(Err(size)) => Scene { caption: Some(text::lesson::too_large(*size)), ..default() },
        None => default(),
    });
}
