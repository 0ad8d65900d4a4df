//! How the live run, the solver and the user's program compare on the case in front.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{replays::Replays, reruns::Reruns};
use crate::{
    case::Problem,
    judge::{JudgeError, Verdict},
    shell::cases::OpenCases,
    stage::{agreement::Agreement, user_program::UserPrograms},
};

/// What the user's program makes of the loaded case.
#[derive(Clone, Copy)]
pub enum ProgramOutput<'a> {
    Running,
    Right(&'a str),
    Wrong(&'a str),
    Failed(Verdict),
    NotRun(&'a JudgeError),
}

#[derive(SystemParam)]
pub struct ReplayComparison<'w> {
    cases: Res<'w, OpenCases>,
    replays: Res<'w, Replays>,
    reruns: Res<'w, Reruns>,
    programs: Res<'w, UserPrograms>,
    problem: Res<'w, State<Problem>>,
}

impl ReplayComparison<'_> {
    /// This is `None` if there is no program, and while teaching hides the answer.
    pub fn program_output(&self) -> Option<ProgramOutput<'_>> {
        if self.replays.teaching {
            return None;
        }
        let program = &self.programs[**self.problem];
        if let Some(pasted) = &program.pasted_output
            && Arc::ptr_eq(&pasted.input, &self.cases.main(**self.problem).loaded.input)
        {
            let output = if pasted.is_right { ProgramOutput::Right } else { ProgramOutput::Wrong };
            return Some(output(&pasted.text));
        }
        program.built.as_ref()?;
        Some(match &self.reruns[**self.problem].result {
            None => ProgramOutput::Running,
            Some(Err(error)) => ProgramOutput::NotRun(error),
            Some(Ok(trial)) => match trial.verdict {
                Verdict::Accepted => ProgramOutput::Right(&trial.actual),
                Verdict::WrongAnswer => ProgramOutput::Wrong(&trial.actual),
                verdict => ProgramOutput::Failed(verdict),
            },
        })
    }

    /// This is `None` if the case has no replay, and while the user's program is still running.
    pub fn agreement(&self) -> Option<Agreement> {
        let timeline = &self.cases.main(**self.problem).replay()?.timeline;
        let step = self.replays.playback[**self.problem].step();
        let is_ahead =
            timeline.comparison.difference.as_ref().is_some_and(|first| step < first.step);
        let is_hidden = self.replays.teaching && is_ahead;
        if !timeline.comparison.agrees() && !is_hidden {
            return Some(Agreement::Differ);
        }
        match self.program_output() {
            Some(ProgramOutput::Running) => None,
            Some(ProgramOutput::Wrong(_) | ProgramOutput::Failed(_)) => {
                Some(Agreement::ProgramDiffers)
            }
            _ if step == timeline.length => Some(Agreement::Agree),
            _ => Some(Agreement::SoFar),
        }
    }
}
