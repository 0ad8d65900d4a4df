//! The run that is being stepped through, and the step that is shown.

use bevy::prelude::*;

use crate::{
    case::Problem,
    judge::{
        Untraced,
        claim::Claim,
        source::Source,
        trace::{Trace, TraceStep},
        trial::Trial,
    },
    modes::judge::{judging::JudgingStarted, judging::Judgings, sources::SourceChanged},
    platform::job::Job,
    shell::{quitting::StopWork, requests::StillRunningRequest},
    stage::frame::Incoming,
    text,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Stepping>()
        .add_observer(run_step_command)
        .add_observer(|_: On<SourceChanged>, mut stepping: ResMut<Stepping>| stepping.close())
        .add_observer(|_: On<JudgingStarted>, mut stepping: ResMut<Stepping>| stepping.close())
        .add_observer(|_: On<StopWork>, mut stepping: ResMut<Stepping>| stepping.close())
        .add_observer(|mut running: On<StillRunningRequest>, stepping: Res<Stepping>| {
            running.0 |= stepping.job.is_running();
        })
        .add_systems(Incoming::Jobs, take_trace);
}

#[derive(Event, Clone, Copy)]
pub enum StepCommand {
    /// Records the report's failure with this index.
    Open(usize),
    Close,
    Move(isize),
    GoTo(usize),
    PreviousRunOf {
        line: usize,
    },
}

#[derive(Resource, Default)]
pub struct Stepping {
    job: Job<Result<Trace, Untraced>>,
    open: Option<SteppedRun>,
}

pub struct SteppedRun {
    pub source: Source,
    pub trial: Trial,
    pub claim: Option<Claim>,
    pub story: Option<String>,
    /// This is `None` while the run is being recorded.
    pub trace: Option<Result<Trace, Untraced>>,
    pub step: usize,
}

impl Stepping {
    pub fn of(&self, problem: Problem) -> Option<&SteppedRun> {
        self.open.as_ref().filter(|run| run.trial.case.problem() == problem)
    }

    fn close(&mut self) {
        self.job.cancel();
        self.open = None;
    }
}

impl SteppedRun {
    /// The trace, and its step that is shown.
    pub fn shown(&self) -> Option<(&Trace, &TraceStep)> {
        let trace = self.trace.as_ref()?.as_ref().ok()?;
        Some((trace, &trace.steps[self.step]))
    }
}

/// A run condition.
pub fn is_stepping(stepping: Res<Stepping>, problem: Res<State<Problem>>) -> bool {
    stepping.of(**problem).is_some()
}

fn run_step_command(
    command: On<StepCommand>,
    mut stepping: ResMut<Stepping>,
    judgings: Res<Judgings>,
    problem: Res<State<Problem>>,
) {
    match *command {
        StepCommand::Open(index) => open(&mut stepping, &judgings, **problem, index),
        StepCommand::Close => stepping.close(),
        StepCommand::Move(steps) => {
            go(&mut stepping, |_, now| Some(now.saturating_add_signed(steps)))
        }
        StepCommand::GoTo(step) => go(&mut stepping, |_, _| Some(step)),
        StepCommand::PreviousRunOf { line } => {
            go(&mut stepping, |trace, now| trace.previous_run(line, now))
        }
    }
}

fn open(stepping: &mut Stepping, judgings: &Judgings, problem: Problem, index: usize) {
    let Some(report) = judgings[problem].shown_report() else { return };
    let (Some(failure), Some(program), Some(source)) =
        (report.failures.get(index), report.program.clone(), report.source())
    else {
        return;
    };
    let trial = failure.trial.clone();
    if !Trace::suits(&trial) {
        return;
    }
    stepping.open = Some(SteppedRun {
        source: source.clone(),
        trial: trial.clone(),
        claim: failure.claim.clone(),
        story: failure
            .story
            .as_ref()
            .map(text::story::story)
            .or_else(|| text::judge::ending(&trial)),
        trace: None,
        step: 0,
    });
    stepping.job = Job::start(async move |worker| {
        Trace::record(&program, &trial, &|| worker.is_cancelled()).await
    });
}

/// Goes to the step that `choose` gives for the trace and the present step.
fn go(stepping: &mut Stepping, choose: impl FnOnce(&Trace, usize) -> Option<usize>) {
    if let Some(run) = &mut stepping.open
        && let Some(Ok(trace)) = &run.trace
        && let Some(step) = choose(trace, run.step)
    {
        run.step = step.min(trace.steps.len() - 1);
    }
}

fn take_trace(mut stepping: ResMut<Stepping>) -> Result {
    if let Some(trace) = stepping.job.poll()?
        && let Some(run) = &mut stepping.open
    {
        run.step = trace.as_ref().map_or(0, |trace| trace.steps.len() - 1);
        run.trace = Some(trace);
    }
    Ok(())
}
