//! Opens cases, without ever losing what the user typed.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    frame::Frame,
    loaded::{LoadError, Loaded, Origin, Title},
    notices::Notice,
    open_case::{Objection, OpenCase},
    questions::Questions,
    states::{Mode, Navigate, PerProblem},
};
use crate::{
    case::{Case, Problem},
    gallery::Example,
    judge::claim::Claim,
    live::{Mistakes, Refusal},
    platform::{job::Job, tasks::at_once},
    text::{self, t},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cases>()
        .add_observer(obey)
        .add_observer(install)
        .add_observer(note_saved)
        .add_systems(Update, (finish_opening, finish_changes).chain().in_set(Frame::Jobs));
}

#[derive(Event, Clone)]
pub enum CaseCommand {
    Open(Origin, Mistakes),
    /// Open it at the place where the user's program, which claims this, goes wrong.
    Examine(Origin, Mistakes, Option<Claim>),
    /// Open it in a mode, paused at a step.
    Visit(Origin, Mistakes, Mode, u64),
    SetMistakes(Mistakes),
    Edit(String),
    /// Open the editor's text as whichever problem it is.
    AdoptDraft,
    /// Drop the editor's text and its error, and show the loaded case's again.
    Revert,
}

impl CaseCommand {
    pub fn open(origin: Origin) -> Self {
        Self::Open(origin, Mistakes::NONE)
    }

    /// The bundled case that exposes the first of the problem's mistakes, with all of them on.
    pub fn demonstrate(problem: Problem, mistakes: Mistakes) -> Self {
        let exposing = mistakes.of(problem).iter().find_map(Example::exposing);
        Self::Open(Origin::Gallery(exposing.unwrap_or(Example::first(problem))), mistakes)
    }

    pub fn watch(case: &Case) -> Self {
        Self::open(Origin::made(t!("title-played"), case))
    }
}

/// A problem's loaded case is no longer what it was.
#[derive(Event)]
pub struct CaseChanged(pub Problem, pub Change);

#[derive(Clone, PartialEq)]
pub enum Change {
    Opened,
    Adopted,
    Examined(Option<Claim>),
    Visited(Mode, u64),
    Typed,
    /// Only the mistakes differ. The old replay had this last step.
    Rules {
        old_length: Option<u64>,
    },
    /// It stays, but a text that was to replace it is wrong.
    Refused,
}

/// A case has been written to a file of this name.
#[derive(Event)]
pub struct Saved(pub Case, pub String);

#[derive(Resource)]
pub struct Cases {
    pub open: PerProblem<OpenCase>,
    opening: Option<Opening>,
}

struct Opening {
    job: Job<Result<Loaded, LoadError>>,
    asked_at: Problem,
    mistakes: Mistakes,
    picked_meanwhile: Option<Mistakes>,
    change: Change,
}

/// The user has agreed, if that was needed.
#[derive(Event)]
struct Install(Loaded, Change, Option<Mistakes>);

impl Default for Cases {
    fn default() -> Self {
        let first = |problem| {
            let loaded =
                at_once(Loaded::from(Origin::Gallery(Example::first(problem)), Mistakes::NONE));
            OpenCase::new(loaded.ok().expect("a test loads every bundled case"))
        };
        Self { open: PerProblem(Problem::ALL.map(first)), opening: None }
    }
}

impl Cases {
    pub fn is_busy(&self) -> bool {
        let changing =
            |it: &OpenCase| it.reading_draft.is_running() || it.switching_rules.is_running();
        self.opening.as_ref().is_some_and(|it| it.job.is_running())
            || self.open.0.iter().any(changing)
    }
}

fn obey(command: On<CaseCommand>, mut cases: ResMut<Cases>, problem: Res<State<Problem>>) {
    let Cases { open, opening } = &mut *cases;
    let open = &mut open[**problem];
    let (origin, mistakes, change) = match command.clone() {
        CaseCommand::Open(origin, mistakes) => (origin, mistakes, Change::Opened),
        CaseCommand::Examine(origin, mistakes, claim) => {
            (origin, mistakes, Change::Examined(claim))
        }
        CaseCommand::Visit(origin, mistakes, mode, step) => {
            (origin, mistakes, Change::Visited(mode, step))
        }
        CaseCommand::AdoptDraft => {
            (Origin::Typed(open.text().into()), Mistakes::NONE, Change::Adopted)
        }
        CaseCommand::SetMistakes(mistakes) => {
            opening.iter_mut().for_each(|it| it.picked_meanwhile = Some(mistakes));
            return open.pick(mistakes);
        }
        CaseCommand::Edit(text) => return open.edit(text),
        CaseCommand::Revert => return open.revert(),
    };
    let job = Job::start(async move |_| Loaded::from(origin, mistakes).await);
    *opening = Some(Opening { job, asked_at: **problem, mistakes, picked_meanwhile: None, change });
}

fn finish_opening(
    mut commands: Commands,
    mut cases: ResMut<Cases>,
    mut questions: ResMut<Questions>,
    mode: Res<State<Mode>>,
) -> Result {
    let Some(result) = cases.opening.as_ref().map_or(Ok(None), |it| it.job.poll())? else {
        return Ok(());
    };
    let Some(Opening { asked_at, mistakes, picked_meanwhile, change, .. }) = cases.opening.take()
    else {
        return Ok(());
    };
    let loaded = match result {
        Ok(loaded) => loaded,
        Err(LoadError::Unreadable(words)) => {
            commands.trigger(Notice::bad(words));
            return Ok(());
        }
        Err(LoadError::Rejected(_, rejected)) if matches!(change, Change::Visited(..)) => {
            commands.trigger(Notice::bad(text::input::unopened_link(&rejected.error)));
            return Ok(());
        }
        Err(LoadError::Rejected(title, rejected)) => {
            if mistakes != Mistakes::NONE {
                let names = text::replay::mistake_names(mistakes);
                commands.trigger(Notice::bad(t!("mistakes-need-a-case", names = names)));
            }
            cases.open[asked_at].object_to(&title, *rejected);
            commands.trigger(Navigate::To(mode.for_a_case(), asked_at));
            commands.trigger(CaseChanged(asked_at, Change::Refused));
            return Ok(());
        }
    };
    for stray in mistakes.iter().filter(|&it| !loaded.mistakes.contains(it)) {
        commands.trigger(Notice::bad(text::input::refusal(Refusal::WrongProblem(stray))));
    }
    let old = &cases.open[loaded.problem()];
    let loses_work = old.has_unsaved_work() && !Arc::ptr_eq(&old.loaded.input, &loaded.input);
    let picked = picked_meanwhile.filter(|_| asked_at == loaded.problem());
    let install = move |commands: &mut Commands| commands.trigger(Install(loaded, change, picked));
    if loses_work {
        questions.ask(t!("ask-replace"), t!("discard"), install);
    } else {
        install(&mut commands);
    }
    Ok(())
}

fn install(
    install: On<Install>,
    mut commands: Commands,
    mut cases: ResMut<Cases>,
    (mode, front): (Res<State<Mode>>, Res<State<Problem>>),
) {
    let Install(loaded, change, picked) = &*install;
    let (problem, front) = (loaded.problem(), &mut cases.open[**front]);
    // A rejected paste has done its job once a good case follows it.
    if *change == Change::Adopted || front.draft.as_ref().is_some_and(|it| !it.typed) {
        front.revert();
    }
    let open = &mut cases.open[problem];
    if Arc::ptr_eq(&open.loaded.input, &loaded.input) {
        open.loaded = loaded.clone();
    } else {
        *open = OpenCase::new(loaded.clone());
    }
    open.pick(picked.unwrap_or(loaded.mistakes));
    let mode = if let Change::Visited(mode, _) = *change { mode } else { mode.for_a_case() };
    commands.trigger(Navigate::To(mode, problem));
    commands.trigger(CaseChanged(problem, change.clone()));
}

fn finish_changes(mut commands: Commands, mut cases: ResMut<Cases>) -> Result {
    for problem in Problem::ALL {
        if let Some(violations) = cases.open[problem].validating.poll()? {
            cases.open[problem].violations = Some(violations);
        }
        if let Some(loaded) = cases.open[problem].switching_rules.poll()? {
            let open = &mut cases.open[problem];
            let old_length = open.replay().map(|old| old.timeline.length);
            open.loaded = Loaded { title: open.loaded.title.clone(), ..loaded };
            commands.trigger(CaseChanged(problem, Change::Rules { old_length }));
        }
        let Some(read) = cases.open[problem].reading_draft.poll()? else { continue };
        let open = &mut cases.open[problem];
        match read {
            Ok(loaded) if loaded.problem() == problem => {
                let picked = open.mistakes;
                *open = OpenCase::new(loaded);
                open.pick(picked);
                commands.trigger(CaseChanged(problem, Change::Typed));
            }
            Ok(other) => open.objection = Some(Objection::OtherProblem(other.problem())),
            Err(LoadError::Rejected(title, rejected)) => open.object_to(&title, *rejected),
            Err(LoadError::Unreadable(words)) => commands.trigger(Notice::bad(words)),
        }
    }
    Ok(())
}

fn note_saved(saved: On<Saved>, mut cases: ResMut<Cases>) {
    let Saved(case, name) = &*saved;
    if cases.open[case.problem()].loaded.input.case == *case {
        cases.open[case.problem()].loaded.title = Title::Named(name.clone());
    }
}
