//! Reads cases in the background, and puts them in place of the open ones.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    command::{CaseChanged, CaseCommand, Change},
    open_cases::OpenCases,
    stored_case::Made,
};
use crate::{
    case::Problem,
    input::Rejected,
    live::{Mistakes, Refusal},
    platform::job::Job,
    shell::{
        mode::{Mode, Navigate, on_arrival},
        notices::{Attempt, Notice},
        requests::BusyRequest,
        store::{Restore, Store},
    },
    stage::{
        frame::Incoming,
        loaded_case::{CaseTitle, LoadError, LoadedCase, Origin},
        open_case::{InputIssue, OpenCase},
    },
    text::{self, t},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CaseBeingOpened>()
        .add_observer(run_case_command)
        .add_observer(install)
        .add_observer(answer_busy)
        .add_observer(|_: On<Restore>, mut opening: ResMut<CaseBeingOpened>| opening.0 = None)
        .add_systems(Incoming::Jobs, (finish_opening, finish_changes).chain());
}

#[derive(Resource, Default)]
struct CaseBeingOpened(Option<PendingCase>);

struct PendingCase {
    job: Job<Result<LoadedCase, LoadError>>,
    owner: Mode,
    /// The problem that was in front. The case may turn out to belong to another problem.
    asked_at: Problem,
    mistakes: Mistakes,
    picked_meanwhile: Option<Mistakes>,
    change: Change,
}

/// The case has been read.
#[derive(Event)]
struct Install {
    owner: Mode,
    loaded: LoadedCase,
    mistakes: Mistakes,
    change: Change,
}

fn run_case_command(
    command: On<CaseCommand>,
    mut commands: Commands,
    mut cases: ResMut<OpenCases>,
    mut opening: ResMut<CaseBeingOpened>,
    mut store: ResMut<Store>,
    mode: Res<State<Mode>>,
    problem: Res<State<Problem>>,
) {
    let mut owner = cases.owner_for(**mode);
    let (origin, mistakes, change) = match command.clone() {
        CaseCommand::Open(origin, mistakes) => (origin, mistakes, Change::Opened),
        CaseCommand::Examine(origin, mistakes, claim) => {
            (origin, mistakes, Change::Examined(claim))
        }
        CaseCommand::Visit(origin, mistakes, mode, view) => {
            owner = cases.owner_for(mode);
            (origin, mistakes, Change::Visited(mode, view))
        }
        CaseCommand::AdoptDraft => {
            let text = cases.of(owner, **problem).text();
            (Origin::Typed(text.into()), Mistakes::NONE, Change::Adopted)
        }
        CaseCommand::SetMistakes(mistakes) => {
            if let Some(pending) = &mut opening.0 {
                pending.picked_meanwhile = Some(mistakes);
            }
            cases.of_mut(owner, **problem).set_mistakes(mistakes);
            return cases.keep(owner, **problem, Made::ByEditing, &mut store);
        }
        CaseCommand::Edit(text) => {
            cases.of_mut(owner, **problem).edit(text);
            return cases.keep(owner, **problem, Made::ByEditing, &mut store);
        }
        CaseCommand::Revert => {
            cases.of_mut(owner, **problem).revert();
            return cases.keep(owner, **problem, Made::ByReplacing, &mut store);
        }
        CaseCommand::Saved(case, name) => {
            let loaded = &mut cases.of_mut(owner, case.problem()).loaded;
            if loaded.input.case == case {
                loaded.title = CaseTitle::File(name);
                cases.keep(owner, case.problem(), Made::ByEditing, &mut store);
            }
            return;
        }
    };
    commands.trigger(Attempt::Open);
    let job = Job::start(async move |_| LoadedCase::load(origin, mistakes).await);
    opening.0 = Some(PendingCase {
        job,
        owner,
        asked_at: **problem,
        mistakes,
        picked_meanwhile: None,
        change,
    });
}

fn finish_opening(
    mut commands: Commands,
    mut cases: ResMut<OpenCases>,
    mut opening: ResMut<CaseBeingOpened>,
) -> Result {
    let Some(pending) = opening.0.take() else { return Ok(()) };
    match pending.job.poll()? {
        None => opening.0 = Some(pending),
        Some(Ok(loaded)) => accept(pending, loaded, &mut commands),
        Some(Err(LoadError::Unreadable(words))) => {
            commands.trigger(Notice::failed(Attempt::Open, words))
        }
        Some(Err(LoadError::Rejected(title, rejected))) => {
            refuse(pending, &title, *rejected, &mut commands, &mut cases)
        }
    }
    Ok(())
}

fn accept(pending: PendingCase, loaded: LoadedCase, commands: &mut Commands) {
    for stray in pending.mistakes.iter().filter(|&mistake| !loaded.mistakes.contains(mistake)) {
        let words = text::input::refusal(Refusal::WrongProblem(stray));
        commands.trigger(Notice::failed(Attempt::Open, words));
    }

    let mistakes = match pending.picked_meanwhile {
        Some(picked) if pending.asked_at == loaded.problem() => picked,
        _ => loaded.mistakes,
    };
    commands.trigger(Install { owner: pending.owner, loaded, mistakes, change: pending.change });
}

fn refuse(
    pending: PendingCase,
    title: &CaseTitle,
    rejected: Rejected,
    commands: &mut Commands,
    cases: &mut OpenCases,
) {
    if matches!(pending.change, Change::Visited(..)) {
        commands
            .trigger(Notice::failed(Attempt::Open, text::input::unopened_link(&rejected.error)));
        return;
    }
    if pending.mistakes != Mistakes::NONE {
        let names = text::live::mistake_names(pending.mistakes);
        commands.trigger(Notice::failed(Attempt::Open, t!("mistakes-need-a-case", names = names)));
    }
    let (owner, problem) = (pending.owner, pending.asked_at);
    cases.of_mut(owner, problem).reject(title, rejected);
    commands.trigger(Navigate::To(owner, problem));
    commands.queue(on_arrival(CaseChanged { owner, problem, change: Change::Refused }));
}

fn install(
    install: On<Install>,
    mut commands: Commands,
    mut cases: ResMut<OpenCases>,
    mut store: ResMut<Store>,
    front: Res<State<Problem>>,
) {
    let &Install { owner, ref loaded, mistakes, ref change } = &*install;
    // Once a good case arrives, the error of an earlier paste is no longer shown.
    let old = cases.of_mut(owner, **front);
    if *change == Change::Adopted || old.draft.as_ref().is_some_and(|draft| !draft.typed) {
        old.revert();
        cases.keep(owner, **front, Made::ByReplacing, &mut store);
    }
    let problem = loaded.problem();
    let open = cases.of_mut(owner, problem);
    if Arc::ptr_eq(&open.loaded.input, &loaded.input) {
        open.loaded = loaded.clone();
    } else {
        *open = OpenCase::new(loaded.clone());
    }
    open.set_mistakes(mistakes);
    cases.keep(owner, problem, Made::ByReplacing, &mut store);
    let mode = if let Change::Visited(mode, _) = *change { mode } else { owner };
    commands.trigger(Navigate::To(mode, problem));
    commands.queue(on_arrival(CaseChanged { owner, problem, change: change.clone() }));
}

fn finish_changes(
    mut commands: Commands,
    mut cases: ResMut<OpenCases>,
    mut store: ResMut<Store>,
) -> Result {
    for (owner, problem) in cases.places() {
        if let Some(violations) = cases.of(owner, problem).validating.poll()? {
            cases.of_mut(owner, problem).violations = Some(violations);
        }
        if let Some(loaded) = cases.of(owner, problem).switching_rules.poll()? {
            let open = cases.of_mut(owner, problem);
            let old_length = open.replay().map(|old| old.timeline.length);
            open.loaded = LoadedCase { title: open.loaded.title.clone(), ..loaded };
            commands.trigger(CaseChanged { owner, problem, change: Change::Rules { old_length } });
        }
        let Some(read) = cases.of(owner, problem).reading_draft.poll()? else { continue };
        let open = cases.of_mut(owner, problem);
        match read {
            Ok(loaded) if loaded.problem() == problem => {
                let picked = open.mistakes;
                *open = OpenCase::new(loaded);
                open.set_mistakes(picked);
                cases.keep(owner, problem, Made::ByEditing, &mut store);
                commands.trigger(CaseChanged { owner, problem, change: Change::Typed });
            }
            Ok(other) => open.issue = Some(InputIssue::OtherProblem(other.problem())),
            Err(LoadError::Rejected(title, rejected)) => open.reject(&title, *rejected),
            Err(LoadError::Unreadable(words)) => {
                commands.trigger(Notice::failed(Attempt::Open, words))
            }
        }
    }
    Ok(())
}

fn answer_busy(mut busy: On<BusyRequest>, cases: Res<OpenCases>, opening: Res<CaseBeingOpened>) {
    let is_changing =
        |open: &OpenCase| open.reading_draft.is_running() || open.switching_rules.is_running();
    busy.0 |= opening.0.is_some() || cases.all().any(is_changing);
}
