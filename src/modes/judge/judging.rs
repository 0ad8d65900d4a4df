//! The judging that is under way for each problem, and its report.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::sources::{SourceChanged, Sources};
use crate::{
    case::{Case, Problem},
    judge::{
        self, Counterexample, DEFAULT_BUDGET, JudgeError, Program, Progress, Report, Request,
        Watcher, runner::Built, source::Source, source_language::SourceLanguage,
    },
    platform::job::{Job, Worker},
    shell::{cases::CaseCommand, quitting::StopWork, requests::StillRunningRequest},
    stage::{
        frame::Incoming, loaded_case::Origin, per_problem::PerProblem, user_program::UserPrograms,
    },
    text::{self, t},
};

/// The budget of "Search longer".
const LONG_BUDGET: Duration = Duration::from_secs(60);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Judgings>()
        .add_observer(run_judge_command)
        .add_observer(follow_source)
        .add_observer(stop)
        .add_observer(answer_still_running)
        .add_systems(Incoming::Jobs, (take_news, publish).chain());
}

#[derive(Event, Clone, Debug)]
pub enum JudgeCommand {
    Judge,
    SearchLonger,
    Cancel,
    /// Replays the report's failure with this index.
    Examine(usize),
}

/// A new judging of this problem's program has been asked for.
#[derive(Event)]
pub struct JudgingStarted(pub Problem);

/// A judging of this problem's program has ended.
#[derive(Event)]
pub struct Judged(pub Problem);

enum JudgeNews {
    Progress(Progress),
    Done(Box<Result<Report, JudgeError>>),
}

impl Watcher for Worker<JudgeNews> {
    fn progress(&self, progress: Progress) {
        self.report(JudgeNews::Progress(progress));
    }

    fn is_cancelled(&self) -> bool {
        Worker::is_cancelled(self)
    }
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Judgings(PerProblem<Judging>);

#[derive(Default)]
pub struct Judging {
    job: Job<JudgeNews>,
    /// This request waits for the job to stop. Only one job runs at a time, so that quitting can wait for it.
    queued: Option<Request>,
    /// The source has changed since the job began.
    outdated: bool,
    /// The last counterexample, which the next version of the program meets first.
    retry: Option<Case>,
    progress: Progress,
    pub result: Option<Result<Report, JudgeError>>,
    /// The last report, once the text has been changed. It stays in view until the next one comes.
    earlier: Option<Report>,
    /// The language that the source looks like, if it did not build in the language that it has.
    pub likelier_language: Option<&'static SourceLanguage>,
}

impl Judging {
    /// The judging's progress. This is `Some` until the user's program and its folder are gone.
    pub fn progress(&self) -> Option<&Progress> {
        if self.job.is_running() { Some(&self.progress) } else { None }
    }

    pub fn cancel(&mut self) {
        self.queued = None;
        self.job.cancel();
    }

    pub fn report(&self) -> Option<&Report> {
        self.result.as_ref()?.as_ref().ok()
    }

    /// The report of an earlier text, while the present one has none.
    pub fn earlier_report(&self) -> Option<&Report> {
        self.earlier.as_ref()
    }

    pub fn shown_report(&self) -> Option<&Report> {
        self.report().or(self.earlier_report())
    }

    /// The lines of the present text that the report names, each counted from 1 and with its words.
    pub fn marks(&self, problem: Problem) -> Vec<(usize, String)> {
        let Some(report) = self.report() else { return Vec::new() };
        let refused =
            report.refused_line.map(|line| (line, text::judge::verdict(report.verdict())));
        let found = report
            .findings
            .iter()
            .filter_map(|it| Some((it.line?, text::report::finding(*it, problem))));
        found.chain(refused).collect()
    }

    /// The program as it was built for the report.
    pub fn program(&self) -> Option<&Arc<Built>> {
        self.report()?.program.as_ref()
    }

    /// Drops any judging that is under way, and makes the report an earlier one.
    fn outdate(&mut self) {
        self.cancel();
        if let Some(Ok(report)) = self.result.take() {
            self.earlier = Some(report);
        }
        (self.progress, self.outdated, self.likelier_language) = (default(), true, None);
    }

    fn forget(&mut self) {
        self.outdate();
        self.earlier = None;
    }

    /// The source's language. If a guess between C and C++ was wrong, this is the language in which
    /// the source has built.
    pub fn language_of(&self, source: &Source) -> &'static SourceLanguage {
        let built = self.program().and_then(|program| program.source.as_ref());
        built.unwrap_or(source).language
    }

    fn judge(&mut self, problem: Problem, source: &Source, budget: Duration) {
        self.outdate();
        if !source.text.trim().is_empty() {
            let standard = Request::new(problem, Program::Source(source.clone()));
            self.queued = Some(Request { budget, retry: self.retry.clone(), ..standard });
            self.start_queued();
        }
    }

    fn start_queued(&mut self) {
        if !self.job.is_running()
            && let Some(request) = self.queued.take()
        {
            self.outdated = false;
            self.job = Job::start(async move |worker| {
                JudgeNews::Done(judge::judge(&request, worker).await.into())
            });
        }
    }

    fn conclude(&mut self, result: Result<Report, JudgeError>, source: &Source) {
        match &result {
            Ok(report @ Report { compile_error: None, .. }) => {
                self.retry = report.failures.first().map(|it| (*it.trial.case).clone());
            }
            Err(JudgeError::Cancelled) => {}
            _ => self.likelier_language = source.likelier_language(),
        }
        if !matches!(result, Err(JudgeError::Cancelled)) {
            self.earlier = None;
        }
        self.result = Some(result);
    }
}

fn follow_source(
    changed: On<SourceChanged>,
    mut commands: Commands,
    mut judgings: ResMut<Judgings>,
    sources: Res<Sources>,
) {
    let SourceChanged { problem, is_to_judge } = *changed;
    let judging = &mut judgings[problem];
    if is_to_judge {
        judging.judge(problem, &sources[problem].source, DEFAULT_BUDGET);
        commands.trigger(JudgingStarted(problem));
    } else if sources[problem].is_users(problem) {
        judging.outdate();
    } else {
        judging.forget();
    }
}

fn run_judge_command(
    command: On<JudgeCommand>,
    mut commands: Commands,
    mut judgings: ResMut<Judgings>,
    mut sources: ResMut<Sources>,
    problem: Res<State<Problem>>,
) {
    sources[**problem].may_run |=
        matches!(*command, JudgeCommand::Judge | JudgeCommand::SearchLonger);
    let judging = &mut judgings[**problem];
    let source = &sources[**problem].source;
    match command.clone() {
        JudgeCommand::Judge => {
            judging.judge(**problem, source, DEFAULT_BUDGET);
            commands.trigger(JudgingStarted(**problem));
        }
        JudgeCommand::SearchLonger => {
            judging.judge(**problem, source, LONG_BUDGET);
            commands.trigger(JudgingStarted(**problem));
        }
        JudgeCommand::Cancel => judging.cancel(),
        JudgeCommand::Examine(index) => {
            let Some(report) = judging.shown_report() else { return };
            let Some(Counterexample { trial, claim, .. }) = report.failures.get(index) else {
                return;
            };
            let origin = Origin::made(
                t!("title-counterexample", verdict = trial.verdict.code()),
                &trial.case,
            );
            commands.trigger(CaseCommand::Examine(
                origin,
                report.mistakes_for(trial),
                claim.clone(),
            ));
        }
    }
}

fn take_news(
    mut commands: Commands,
    mut judgings: ResMut<Judgings>,
    sources: Res<Sources>,
) -> Result {
    for problem in Problem::ALL {
        while let Some(news) = judgings[problem].job.poll()? {
            match news {
                _ if judgings[problem].outdated => {}
                JudgeNews::Progress(progress) => judgings[problem].progress = progress,
                JudgeNews::Done(result) => {
                    judgings[problem].conclude(*result, &sources[problem].source);
                    commands.trigger(Judged(problem));
                }
            }
        }
        if judgings[problem].queued.is_some() {
            judgings[problem].start_queued();
        }
    }
    Ok(())
}

fn publish(judgings: Res<Judgings>, mut programs: ResMut<UserPrograms>) {
    for problem in Problem::ALL {
        programs[problem].built = judgings[problem].program().cloned();
    }
}

fn stop(_: On<StopWork>, mut judgings: ResMut<Judgings>, mut programs: ResMut<UserPrograms>) {
    for problem in Problem::ALL {
        judgings[problem].forget();
        programs[problem].built = None;
    }
}

fn answer_still_running(mut running: On<StillRunningRequest>, judgings: Res<Judgings>) {
    running.0 |= judgings.0.0.iter().any(|judging| judging.progress().is_some());
}
