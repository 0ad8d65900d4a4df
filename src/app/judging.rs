//! Judge mode: the user's program, the judging under way, and outputs pasted by hand.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{
    frame::Frame,
    loaded::Origin,
    loading::{CaseChanged, CaseCommand, Cases},
    scene::Scene,
    states::{Activity, Mode, Navigate, PerProblem},
};
use crate::{
    case::Problem,
    input::Input,
    judge::{
        self, Counterexample, JudgeError, Program, Progress, Report, Request, Watcher,
        claim::Claim, diagnose::explanations, output::normalise, run::is_source,
    },
    live::Mistakes,
    platform::job::{Job, Worker},
    solver,
    text::t,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Judgings>()
        .add_observer(obey)
        .add_observer(open_file)
        .add_observer(follow_case)
        .add_systems(OnEnter(Activity::Judging), |mut scene: ResMut<Scene>| *scene = default())
        .add_systems(Update, take_news.in_set(Frame::Jobs));
}

#[derive(Event, Clone, Debug)]
pub enum JudgeCommand {
    /// Also judges it.
    Choose(PathBuf),
    Judge,
    Cancel,
    /// Replay the report's failure with this index.
    Examine(usize),
    /// What the user's program printed for the loaded case.
    Output(String),
    /// Replay the loaded case with these mistakes, and the pasted output laid over it.
    ExamineOutput(Mistakes),
}

/// A source file is judged, and any other file is read as a case.
#[derive(Event)]
pub struct OpenFile(pub PathBuf);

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
    pub source: Option<PathBuf>,
    job: Job<News>,
    /// The source was changed while another was being judged, and waits for that one to stop.
    queued: bool,
    progress: Progress,
    pub result: Option<Result<Report, JudgeError>>,
    pub output: String,
    pub finding: Option<Finding>,
    explaining: Job<Finding>,
}

impl Judging {
    /// Until the user's program and its folder are gone.
    pub fn progress(&self) -> Option<&Progress> {
        self.job.is_running().then_some(&self.progress)
    }

    pub fn cancel(&mut self) {
        self.queued = false;
        self.job.cancel();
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

    fn judge(&mut self, problem: Problem) {
        // One at a time, so that quitting can wait for it.
        let Some(source) = self.source.clone().filter(|_| !self.job.is_running()) else { return };
        let request = Request::new(problem, Program::Source(source));
        (self.progress, self.result, self.queued) = (default(), None, false);
        self.job =
            Job::start(async move |worker| News::Done(judge::judge(&request, worker).into()));
    }
}

fn open_file(file: On<OpenFile>, mut commands: Commands) {
    match file.0.clone() {
        path if is_source(&path) => commands.trigger(JudgeCommand::Choose(path)),
        path => commands.trigger(CaseCommand::open(Origin::File(path))),
    }
}

fn obey(
    command: On<JudgeCommand>,
    mut commands: Commands,
    mut judgings: ResMut<Judgings>,
    cases: Res<Cases>,
    problem: Res<State<Problem>>,
) {
    let (judging, loaded) = (&mut judgings[**problem], &cases.open[**problem].loaded);
    match command.clone() {
        JudgeCommand::Choose(path) => {
            judging.cancel();
            (judging.source, judging.queued) = (Some(path), true);
            judging.judge(**problem);
            commands.trigger(Navigate::Mode(Mode::Judge));
        }
        JudgeCommand::Judge => judging.judge(**problem),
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
        JudgeCommand::Output(output) => {
            judging.output = output;
            judging.explain(loaded.input.clone());
        }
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

fn take_news(mut judgings: ResMut<Judgings>) -> Result {
    for problem in Problem::ALL {
        while let Some(news) = judgings[problem].job.poll()? {
            match news {
                News::Progress(progress) => judgings[problem].progress = progress,
                News::Done(result) => judgings[problem].result = Some(*result),
            }
        }
        if judgings[problem].queued {
            judgings[problem].judge(problem);
        }
        if let Some(finding) = judgings[problem].explaining.poll()? {
            judgings[problem].finding = Some(finding);
        }
    }
    Ok(())
}
