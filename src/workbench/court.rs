//! Judge mode: the user's program, the judging under way, and outputs pasted by hand.

use std::{path::PathBuf, sync::Arc};

use super::{
    Mode, Origin, Workbench,
    job::{Job, Worker},
    loading::Purpose,
};
use crate::{
    case::Problem,
    input::Input,
    judge::{
        self, Obstacle, Progress, Report, Request, Watcher,
        claim::Claim,
        diagnose::explanations,
        run::{Program, normalise},
    },
    live::Mistakes,
    solver,
    text::t,
};

#[derive(Clone, Debug)]
pub enum Motion {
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

enum News {
    Progress(Progress),
    Done(Box<Result<Report, Obstacle>>),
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

/// One for each problem.
#[derive(Default)]
pub struct Court {
    pub source: Option<PathBuf>,
    judging: Job<News>,
    /// The source was changed while another was being judged, and waits for that one to stop.
    queued: Option<Problem>,
    /// While judging.
    pub progress: Option<Progress>,
    pub result: Option<Result<Report, Obstacle>>,
    pub output: String,
    pub finding: Option<Finding>,
    explaining: Job<Finding>,
}

impl Court {
    /// Until the user's program and its folder are gone.
    pub fn is_busy(&self) -> bool {
        self.judging.is_running()
    }

    pub fn cancel(&mut self) {
        self.queued = None;
        self.judging.cancel();
    }

    pub fn poll(&mut self) {
        while let Some(news) = self.judging.poll() {
            match news {
                News::Progress(progress) => self.progress = Some(progress),
                News::Done(result) => self.result = Some(*result),
            }
        }
        if let Some(problem) = self.queued.take_if(|_| !self.judging.is_running()) {
            self.judge(problem);
        }
        self.progress.take_if(|_| !self.judging.is_running());
        self.finding = self.explaining.finish().or(self.finding.take());
    }

    /// The pasted output belongs to the loaded case, so it is weighed again when either changes.
    pub fn explain(&mut self, input: Arc<Input>) {
        let output = normalise(&self.output);
        (self.finding, self.explaining) = (None, Job::default());
        if !output.is_empty() {
            self.explaining = Job::start(move |_| match solver::solve(&input.case) {
                Ok(answer) if answer.to_string() == output => Finding::Right,
                _ => Finding::Wrong(explanations(&input.case, &output)),
            });
        }
    }

    fn judge(&mut self, problem: Problem) {
        // One at a time, so that quitting can wait for it.
        let Some(source) = self.source.clone().filter(|_| !self.is_busy()) else { return };
        let request = Request::new(problem, Program::Source(source));
        (self.progress, self.result) = (Some(Progress::default()), None);
        self.judging = Job::start(move |worker| News::Done(judge::judge(&request, worker).into()));
    }
}

impl Workbench {
    pub fn court(&self) -> &Court {
        &self.courts[self.problem as usize]
    }

    pub(super) fn hear(&mut self, motion: Motion) {
        let (problem, loaded) = (self.problem, &self.desks[self.problem as usize].loaded);
        let court = &mut self.courts[problem as usize];
        match motion {
            Motion::Choose(path) => {
                court.cancel();
                (court.source, court.queued) = (Some(path), Some(problem));
                self.turn_to(problem, Mode::Judge);
            }
            Motion::Judge => court.judge(problem),
            Motion::Cancel => court.cancel(),
            Motion::Examine(index) => {
                let Some(Ok(report)) = &court.result else { return };
                let Some(judge::Failure { trial, claim, .. }) = report.failures.get(index) else {
                    return;
                };
                let mistakes = report.mistakes_for(trial);
                let origin = Origin::made(
                    t!("title-counterexample", verdict = trial.verdict.code()),
                    &trial.case,
                );
                let purpose = Purpose::Examine(claim.clone());
                self.load(origin, mistakes, purpose);
            }
            Motion::Output(output) => {
                court.output = output;
                court.explain(loaded.input.clone());
            }
            Motion::ExamineOutput(mistakes) => {
                let claim = Claim::of(&loaded.input.case, &normalise(&court.output));
                let origin = Origin::Same(loaded.title.clone(), loaded.input.clone());
                self.load(origin, mistakes, Purpose::Examine(claim));
            }
        }
    }
}
