//! In Replay, the judged program is run on whichever case is loaded.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    frame::Frame,
    judging::Judgings,
    loading::Cases,
    replay::Replays,
    states::{Activity, PerProblem},
};
use crate::{
    case::Problem,
    input::Input,
    judge::{JudgeError, Verdict, claim::Claim, runner::Built, trial::Trial},
    platform::job::Job,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reruns>().add_systems(Update, keep_up.in_set(Frame::Time));
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Reruns(PerProblem<Rerun>);

#[derive(Default)]
pub struct Rerun {
    of: Option<(Arc<Built>, Arc<Input>)>,
    job: Job<Result<Trial, JudgeError>>,
    pub result: Option<Result<Trial, JudgeError>>,
}

impl Rerun {
    pub fn is_running(&self) -> bool {
        self.job.is_running()
    }
}

fn keep_up(
    mut reruns: ResMut<Reruns>,
    mut replays: ResMut<Replays>,
    (judgings, cases): (Res<Judgings>, Res<Cases>),
    (front, activity): (Res<State<Problem>>, Res<State<Activity>>),
) -> Result {
    for problem in Problem::ALL {
        let rerun = &mut reruns[problem];
        let (program, input) = (judgings[problem].program(), &cases.open[problem].loaded.input);
        if let Some((old_program, old_input)) = &rerun.of {
            let same_case = Arc::ptr_eq(old_input, input);
            if !same_case || !program.is_some_and(|it| Arc::ptr_eq(it, old_program)) {
                rerun.job.cancel();
                replays.claims[problem].take_if(|_| same_case);
                (rerun.of, rerun.result) = (None, None);
            }
        }
        if let Some(result) = rerun.job.poll()?.filter(|_| rerun.of.is_some()) {
            if let (Ok(trial @ Trial { verdict: Verdict::WrongAnswer, .. }), None) =
                (&result, &replays.claims[problem])
            {
                replays.claims[problem] = Claim::of(&trial.case, &trial.actual);
            }
            rerun.result = Some(result);
        }
        // One at a time, so that quitting can wait for it.
        let is_due = rerun.of.is_none() && !rerun.is_running();
        if let Some(program) =
            program.filter(|_| is_due && (**front, **activity) == (problem, Activity::Replay))
        {
            let (program, input) = (program.clone(), input.clone());
            rerun.of = Some((program.clone(), input.clone()));
            rerun.job = Job::start(async move |worker| {
                Trial::of(&program, input.case.clone().into(), None, &|| worker.is_cancelled())
                    .await
            });
        }
    }
    Ok(())
}
