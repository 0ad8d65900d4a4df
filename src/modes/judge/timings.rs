//! How the time of a passing program grows, and how that of the last slow version did.

use bevy::prelude::*;

use super::judging::{Judged, JudgingStarted, Judgings};
use crate::{
    case::Problem,
    judge::{
        Verdict,
        growth::{self, Series},
    },
    platform::job::Job,
    shell::{quitting::StopWork, requests::StillRunningRequest},
    stage::{frame::Incoming, per_problem::PerProblem},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Timings>()
        .add_observer(follow_report)
        .add_observer(|started: On<JudgingStarted>, timings: Res<Timings>| {
            timings[started.0].job.cancel()
        })
        .add_observer(stop)
        .add_observer(answer_still_running)
        .add_systems(Incoming::Jobs, take_result);
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Timings(PerProblem<Timing>);

#[derive(Default)]
pub struct Timing {
    /// The timing begins after the verdict, so that it does not delay it.
    job: Job<Option<Series>>,
    pub passed: Option<Series>,
    pub last_slow: Option<Series>,
}

impl Timing {
    pub fn is_under_way(&self) -> bool {
        self.job.is_running()
    }
}

fn follow_report(judged: On<Judged>, mut timings: ResMut<Timings>, judgings: Res<Judgings>) {
    let (problem, timing) = (judged.0, &mut timings[judged.0]);
    let Some(report) = judgings[problem].report() else { return };
    timing.passed = None;
    if let Some(slow) = report.growth.as_ref().and_then(|growth| growth.growing.first()) {
        timing.last_slow = Some(slow.clone());
    }
    if report.verdict() == Verdict::Accepted
        && let Some(program) = report.program.clone()
    {
        let driver = timing.last_slow.as_ref().map(|slow| slow.driver);
        timing.job = Job::start(async move |worker| {
            growth::of_passed(&program, problem, driver, &|| worker.is_cancelled()).await.ok()
        });
    }
}

fn take_result(mut timings: ResMut<Timings>) -> Result {
    for problem in Problem::ALL {
        if let Some(series) = timings[problem].job.poll()? {
            timings[problem].passed = series;
        }
    }
    Ok(())
}

fn stop(_: On<StopWork>, timings: Res<Timings>) {
    for problem in Problem::ALL {
        timings[problem].job.cancel();
    }
}

fn answer_still_running(mut running: On<StillRunningRequest>, timings: Res<Timings>) {
    running.0 |= Problem::ALL.into_iter().any(|problem| timings[problem].is_under_way());
}
