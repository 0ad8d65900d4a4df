//! Judge mode: the judging under way, and outputs pasted by hand.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{
    frame::Frame,
    loaded::Origin,
    loading::{CaseChanged, CaseCommand, Cases},
    scene::Scene,
    sources::{SourceChanged, Sources},
    states::{Activity, PerProblem},
};
use crate::{
    case::{Case, Problem},
    input::Input,
    judge::{
        self, Counterexample, DEFAULT_BUDGET, JudgeError, Program, Progress, Report, Request,
        Watcher, claim::Claim, diagnose::explanations, output::normalise, runner::Built,
        source::Source, source_language::SourceLanguage,
    },
    live::Mistakes,
    platform::job::{Job, Worker},
    solver,
    text::t,
};

/// The budget of "Search longer".
const LONG_BUDGET: Duration = Duration::from_secs(60);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Judgings>()
        .add_observer(obey)
        .add_observer(follow_source)
        .add_observer(follow_case)
        .add_systems(OnEnter(Activity::Judging), |mut scene: ResMut<Scene>| *scene = default())
        .add_systems(Update, take_news.in_set(Frame::Jobs));
}

#[derive(Event, Clone, Debug)]
pub enum JudgeCommand {
    Judge,
    SearchLonger,
    Cancel,
    /// Replay the report's failure with this index.
    Examine(usize),
    /// What the user's program printed for the loaded case.
    Output(String),
    /// Replay the loaded case with these mistakes, and the pasted output laid over it.
    ExamineOutput(Mistakes),
}

enum News {
    Progress(Progress),
    Done(Box<Result<Report, JudgeError>>),
}

impl Watcher for Worker<News> {
    fn progress(&self, progress: Progress) {
        self.report(News::Progress(progress));
    }

    fn is_cancelled(&self) -> bool {
        Worker::is_cancelled(self)
    }
}

/// What a pasted output says about the program.
pub enum Finding {
    Right,
    Wrong(Vec<Mistakes>),
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Judgings(PerProblem<Judging>);

#[derive(Default)]
pub struct Judging {
    job: Job<News>,
    /// What waits for the job to stop. One runs at a time, so that quitting can wait for it.
    queued: Option<Request>,
    /// The source has changed since the job began.
    outdated: bool,
    /// The last counterexample, which the next version of the program meets first.
    retry: Option<Case>,
    progress: Progress,
    pub result: Option<Result<Report, JudgeError>>,
    /// What the source looks like, if it did not build in the language that it has.
    pub likelier_language: Option<&'static SourceLanguage>,
    pub output: String,
    /// The case that the output was given for.
    pub output_for: Option<Arc<Input>>,
    pub finding: Option<Finding>,
    explaining: Job<Finding>,
}

impl Judging {
    /// Until the user's program and its folder are gone.
    pub fn progress(&self) -> Option<&Progress> {
        self.job.is_running().then_some(&self.progress)
    }

    pub fn cancel(&mut self) {
        self.queued = None;
        self.job.cancel();
    }

    pub fn report(&self) -> Option<&Report> {
        self.result.as_ref()?.as_ref().ok()
    }

    /// As it was built for the report.
    pub fn program(&self) -> Option<&Arc<Built>> {
        self.report()?.program.as_ref()
    }

    /// Drops the verdict, and whatever is on its way to one.
    pub fn forget(&mut self) {
        self.cancel();
        (self.result, self.progress, self.outdated) = (None, default(), true);
        self.likelier_language = None;
    }

    pub(super) fn set_output(&mut self, output: String, input: &Arc<Input>) {
        (self.output, self.output_for) = (output, Some(input.clone()));
        self.explain(input.clone());
    }

    /// The pasted output belongs to the loaded case, so it is weighed again when either changes.
    fn explain(&mut self, input: Arc<Input>) {
        let output = normalise(&self.output);
        (self.finding, self.explaining) = (None, Job::default());
        if !output.is_empty() {
            self.explaining = Job::start(async move |_| match solver::solve(&input.case) {
                Ok(answer) if answer.to_string() == output => Finding::Right,
                _ => Finding::Wrong(explanations(&input.case, &output)),
            });
        }
    }

    fn judge(&mut self, problem: Problem, source: &Source, budget: Duration) {
        self.forget();
        // A pasted output was some earlier program's.
        (self.output, self.output_for) = default();
        (self.finding, self.explaining) = default();
        if !source.text.trim().is_empty() {
            let standard = Request::new(problem, Program::Source(source.clone()));
            self.queued = Some(Request { budget, retry: self.retry.clone(), ..standard });
            self.start_queued();
        }
    }

    fn start_queued(&mut self) {
        if let Some(request) = self.queued.take_if(|_| !self.job.is_running()) {
            self.outdated = false;
            self.job = Job::start(async move |worker| {
                News::Done(judge::judge(&request, worker).await.into())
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
        self.result = Some(result);
    }
}

fn follow_source(
    changed: On<SourceChanged>,
    mut judgings: ResMut<Judgings>,
    sources: Res<Sources>,
) {
    let SourceChanged { problem, is_whole, is_revision } = *changed;
    let judging = &mut judgings[problem];
    judging.retry.take_if(|_| !is_revision);
    if is_whole {
        judging.judge(problem, &sources[problem].source, DEFAULT_BUDGET);
    } else {
        judging.forget();
    }
}

fn obey(
    command: On<JudgeCommand>,
    mut commands: Commands,
    mut judgings: ResMut<Judgings>,
    (cases, sources): (Res<Cases>, Res<Sources>),
    problem: Res<State<Problem>>,
) {
    let (judging, loaded) = (&mut judgings[**problem], &cases.open[**problem].loaded);
    let source = &sources[**problem].source;
    match command.clone() {
        JudgeCommand::Judge => judging.judge(**problem, source, DEFAULT_BUDGET),
        JudgeCommand::SearchLonger => judging.judge(**problem, source, LONG_BUDGET),
        JudgeCommand::Cancel => judging.cancel(),
        JudgeCommand::Examine(index) => {
            let Some(Ok(report)) = &judging.result else { return };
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
        JudgeCommand::Output(output) => judging.set_output(output, &loaded.input),
        JudgeCommand::ExamineOutput(mistakes) => {
            let claim = Claim::of(&loaded.input.case, &normalise(&judging.output));
            let origin = Origin::Same(loaded.title.clone(), loaded.input.clone());
            commands.trigger(CaseCommand::Examine(origin, mistakes, claim));
        }
    }
}

fn follow_case(changed: On<CaseChanged>, mut judgings: ResMut<Judgings>, cases: Res<Cases>) {
    judgings[changed.0].explain(cases.open[changed.0].loaded.input.clone());
}

fn take_news(mut judgings: ResMut<Judgings>, sources: Res<Sources>) -> Result {
    for problem in Problem::ALL {
        while let Some(news) = judgings[problem].job.poll()? {
            match news {
                _ if judgings[problem].outdated => {}
                News::Progress(progress) => judgings[problem].progress = progress,
                News::Done(result) => judgings[problem].conclude(*result, &sources[problem].source),
            }
        }
        if judgings[problem].queued.is_some() {
            judgings[problem].start_queued();
        }
        if let Some(finding) = judgings[problem].explaining.poll()? {
            judgings[problem].finding = Some(finding);
        }
    }
    Ok(())
}
