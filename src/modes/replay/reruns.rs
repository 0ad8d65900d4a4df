//! The user's judged program is run again on whichever case is loaded.

use std::sync::Arc;

use bevy::prelude::*;

use super::replays::Replays;
use crate::{
    case::Problem,
    input::Input,
    judge::{JudgeError, Verdict, claim::Claim, runner::Built, trial::Trial},
    platform::job::Job,
    shell::{cases::OpenCases, mode::Mode, requests::StillRunningRequest},
    stage::{frame::Frame, per_problem::PerProblem, user_program::UserPrograms},
};

pub(super) fn plugin(app: &mut App) {
    let start = start.run_if(in_state(Mode::Replay));
    app.init_resource::<Reruns>()
        .add_observer(answer_still_running)
        .add_systems(Update, (drop_outdated, take_results, start).chain().in_set(Frame::Time));
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Reruns(PerProblem<Rerun>);

#[derive(Default)]
pub struct Rerun {
    /// The program and the case that the job or the result belongs to.
    subject: Option<(Arc<Built>, Arc<Input>)>,
    job: Job<Result<Trial, JudgeError>>,
    pub result: Option<Result<Trial, JudgeError>>,
}

fn drop_outdated(
    mut reruns: ResMut<Reruns>,
    mut replays: ResMut<Replays>,
    programs: Res<UserPrograms>,
    cases: Res<OpenCases>,
) {
    for problem in Problem::ALL {
        let rerun = &mut reruns[problem];
        let Some((program, input)) = &rerun.subject else { continue };
        let is_same_case = Arc::ptr_eq(input, &cases.main(problem).loaded.input);
        let is_same_program =
            programs[problem].built.as_ref().is_some_and(|built| Arc::ptr_eq(built, program));
        if is_same_case && is_same_program {
            continue;
        }
        rerun.job.cancel();
        (rerun.subject, rerun.result) = (None, None);
        // A new case has brought its own claim, or none.
        if is_same_case {
            replays.claims[problem] = None;
        }
    }
}

fn take_results(mut reruns: ResMut<Reruns>, mut replays: ResMut<Replays>) -> Result {
    for problem in Problem::ALL {
        let Some(result) = reruns[problem].job.poll()? else { continue };
        if reruns[problem].subject.is_none() {
            continue;
        }
        if let Ok(trial) = &result
            && trial.verdict == Verdict::WrongAnswer
            && replays.claims[problem].is_none()
        {
            replays.claims[problem] = Claim::of(&trial.case, &trial.actual);
        }
        reruns[problem].result = Some(result);
    }
    Ok(())
}

fn start(
    mut reruns: ResMut<Reruns>,
    programs: Res<UserPrograms>,
    cases: Res<OpenCases>,
    problem: Res<State<Problem>>,
) {
    let rerun = &mut reruns[**problem];
    // A cancelled run must end before the next begins, so that quitting can wait for it.
    if rerun.subject.is_some() || rerun.job.is_running() {
        return;
    }
    let Some(program) = programs[**problem].built.clone() else { return };
    let input = cases.main(**problem).loaded.input.clone();
    rerun.subject = Some((program.clone(), input.clone()));
    rerun.job = Job::start(async move |worker| {
        Trial::of(&program, input.case.clone().into(), None, &|| worker.is_cancelled()).await
    });
}

fn answer_still_running(mut running: On<StillRunningRequest>, reruns: Res<Reruns>) {
    running.0 |= reruns.0.0.iter().any(|rerun| rerun.subject.is_some() || rerun.job.is_running());
}
