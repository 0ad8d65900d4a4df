//! What judging found.

use std::sync::Arc;

use super::{
    cases::folder::FileRemark,
    counterexample::Counterexample,
    facts::Fact,
    findings::Finding,
    growth::Growth,
    limits::RunLimits,
    parts::{Part, PartFault},
    progress::Tally,
    runner::Built,
    source::Source,
    trial::Trial,
    verdict::Verdict,
};
use crate::live::Mistakes;

#[derive(Default)]
pub struct Report {
    /// The compiler or interpreter, as it names itself.
    pub runtime: String,
    pub limits: RunLimits,
    /// The compiler's words, if it refused the program.
    pub compile_error: Option<String>,
    /// The line that the compiler refused, counted from 1.
    pub refused_line: Option<usize>,
    /// One counterexample for each verdict that was met, in the order in which they were met.
    pub failures: Vec<Counterexample>,
    /// The known mistakes that reproduce every answer that the program gave.
    pub diagnosis: Mistakes,
    /// What all wrong answers have in common, with the most telling fact first.
    pub common: Vec<Fact>,
    pub growth: Option<Growth>,
    pub remarks: Vec<FileRemark>,
    pub tally: Tally,
    pub findings: Vec<Finding>,
    /// The parts of a failing program that was written from a lesson's skeleton, each with the first
    /// call that it gets wrong.
    pub parts: Vec<(Part, Option<PartFault>)>,
    /// How the case that was to be tried first came out.
    pub retried: Option<Verdict>,
    /// The built program, for trying it on other cases. Its files exist as long as this value does.
    pub program: Option<Arc<Built>>,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        let failed = self.failures.first().map(|failure| failure.trial.verdict);
        self.compile_error
            .as_ref()
            .map(|_| Verdict::CompileError)
            .or(failed)
            .unwrap_or(Verdict::Accepted)
    }

    /// The first part that is wrong. The parts after it may only be unwritten yet.
    pub fn wrong_part(&self) -> Option<&PartFault> {
        self.parts.iter().find_map(|(_, fault)| fault.as_ref())
    }

    /// The source as it was built.
    pub fn source(&self) -> Option<&Source> {
        self.program.as_ref()?.source.as_ref()
    }

    /// The timings, if they are about this failure.
    pub fn growth_for(&self, trial: &Trial) -> Option<&Growth> {
        self.growth.as_ref().filter(|growth| growth.verdict == trial.verdict)
    }

    /// The mistakes to switch on when this failure is replayed.
    pub fn mistakes_for(&self, trial: &Trial) -> Mistakes {
        if trial.verdict == Verdict::WrongAnswer { self.diagnosis } else { Mistakes::NONE }
    }

    /// True if the time limit was passed, but by so little that a faster judge may pass the program.
    #[cfg(not(target_family = "wasm"))]
    pub fn is_slow_here(&self) -> bool {
        self.failures.iter().any(|failure| failure.trial.is_barely_slow())
    }

    /// True if no case has failed, and none was skipped.
    pub fn is_pass(&self) -> bool {
        self.verdict() == Verdict::Accepted && !self.is_incomplete()
    }

    /// True if no case has failed, but some could not be judged here.
    pub fn is_incomplete(&self) -> bool {
        self.verdict() == Verdict::Accepted && self.tally.unjudged.is_some()
    }
}
