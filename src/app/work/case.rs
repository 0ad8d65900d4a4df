//! A problem's loaded case, with the viewer's steps in it and whatever was typed about it.

use bevy::prelude::World;
use serde::{Deserialize, Serialize};

use super::part::Part;
use crate::{
    app::{
        judging::Judgings,
        learning::{Lessons, OpenLesson},
        loaded::{Loaded, Origin, Title},
        loading::Cases,
        notices::Notice,
        open_case::{EDITABLE_BYTES, OpenCase},
        overview::Overview,
        playback::{Playback, Track},
        replay::Replays,
        states::Mode,
        work_store::Document,
    },
    case::Problem,
    gallery::Example,
    generate::{Shape, Size},
    live::{Mistake, Mistakes},
    platform::tasks::at_once,
    text::t,
};

#[derive(Serialize, Deserialize)]
struct Stored {
    input: StoredInput,
    mistakes: Vec<String>,
    /// Typed text that is not yet a case.
    draft: Option<String>,
    /// What the user's program printed for the case.
    output: String,
    /// `None` if the replay has not begun.
    step: Option<u64>,
    /// False while Learn would bring a case of its own.
    has_lesson: bool,
    lesson_step: Option<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredInput {
    Example(String),
    Generated {
        shape: String,
        size: String,
        seed: u64,
    },
    Named {
        name: String,
        text: String,
    },
    Typed(String),
    /// Only its name is stored. It would fill a browser's storage, and slow the start down.
    TooLarge(String),
}

fn name(problem: Problem) -> String {
    format!("case.{}", problem.name())
}

pub fn part(app: &Overview, problem: Problem) -> Part {
    let (open, lesson) = (&app.cases.open[problem], &app.lessons.open[problem]);
    let stored = Stored {
        input: StoredInput::of(&open.loaded),
        mistakes: open.mistakes.iter().map(|mistake| mistake.name().into()).collect(),
        draft: open.draft.as_ref().filter(|draft| draft.typed).map(|draft| draft.text.clone()),
        output: app.judgings[problem].output.clone(),
        step: open.replay().and_then(|it| step(&app.replays.playback[problem], &**it)),
        has_lesson: lesson.walkthrough.is_some(),
        lesson_step: lesson.shown().and_then(|it| step(&lesson.playback, &**it)),
    };
    let is_own = stored.draft.is_some()
        || matches!(stored.input, StoredInput::Named { .. } | StoredInput::Typed(_));
    let is_midway =
        lesson.shown().is_some_and(|it| (1..it.length()).contains(&lesson.playback.step()));
    Part::new(name(problem), &stored)
        .unfinished_if(is_own, Mode::Replay, problem)
        .unfinished_if(is_own || is_midway, Mode::Learn, problem)
        .unfinished_if(!stored.output.is_empty(), Mode::Judge, problem)
}

/// While it plays, this is the step at the last whole second, so that not every frame is stored.
fn step(playback: &Playback, track: &dyn Track) -> Option<u64> {
    if !playback.is_playing() {
        return Some(playback.step());
    }
    let seconds = playback.seconds(track.pace()).floor();
    (seconds > 0.0).then(|| track.pace().position_at(seconds) as u64)
}

fn playback(step: Option<u64>, track: &dyn Track) -> Playback {
    step.map_or_else(Playback::default, |step| Playback::paused_at(step.min(track.length())))
}

pub fn restore(work: &Document, world: &mut World) {
    for problem in Problem::ALL {
        if let Some(stored) = work.part(&name(problem)) {
            restore_one(stored, problem, world);
        }
    }
}

fn restore_one(stored: Stored, problem: Problem, world: &mut World) {
    if let StoredInput::TooLarge(name) = &stored.input {
        world.trigger(Notice::bad(t!("case-not-kept", name = name)));
    }
    let named = stored.mistakes.iter().filter_map(|name| Mistake::named(name));
    let mistakes = named.fold(Mistakes::NONE, Mistakes::toggled);
    let origin = stored.input.origin(problem);
    if let Some(Ok(loaded)) = origin.map(|origin| at_once(Loaded::from(origin, mistakes)))
        && loaded.problem() == problem
    {
        if let Ok(replay) = &loaded.replay {
            world.resource_mut::<Replays>().playback[problem] = playback(stored.step, &**replay);
        }
        if stored.has_lesson {
            let mut lesson = OpenLesson::of(&loaded.input.case);
            if let Some(walkthrough) = lesson.shown() {
                lesson.playback = playback(stored.lesson_step, &**walkthrough);
            }
            world.resource_mut::<Lessons>().open[problem] = lesson;
        }
        if !stored.output.is_empty() {
            world.resource_mut::<Judgings>()[problem].set_output(stored.output, &loaded.input);
        }
        world.resource_mut::<Cases>().open[problem] = OpenCase::new(loaded);
    }
    if let Some(draft) = stored.draft {
        world.resource_mut::<Cases>().open[problem].edit(draft);
    }
}

impl StoredInput {
    fn of(loaded: &Loaded) -> Self {
        let text = loaded.input.listing.text();
        match &loaded.title {
            Title::Example(example) => Self::Example(example.name.into()),
            &Title::Generated { shape, size, seed } => {
                Self::Generated { shape: shape.name.into(), size: size.name().into(), seed }
            }
            Title::Named(name) if text.len() > EDITABLE_BYTES => Self::TooLarge(name.clone()),
            Title::Named(name) => Self::Named { name: name.clone(), text: text.into() },
            Title::Typed => Self::Typed(text.into()),
        }
    }

    fn origin(self, problem: Problem) -> Option<Origin> {
        Some(match self {
            Self::Example(name) => {
                Origin::Gallery(Example::of(problem).find(|it| it.name == name)?)
            }
            Self::Generated { shape, size, seed } => Origin::Generated {
                shape: Shape::of(problem).find(|it| it.name == shape)?,
                size: Size::ALL.into_iter().find(|it| it.name() == size)?,
                seed,
            },
            Self::Named { name, text } => {
                Origin::Bytes { name, bytes: text.into(), problem: Some(problem) }
            }
            Self::Typed(text) => Origin::Typed(text),
            Self::TooLarge(_) => return None,
        })
    }
}
