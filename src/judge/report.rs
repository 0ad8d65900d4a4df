//! What judging found.

use std::time::Duration;

use super::{
    Remark,
    claim::Claim,
    growth::Growth,
    run::{Limits, Trial},
    traits::Trait,
};
use crate::live::Mistakes;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
        }
    }

    /// Whether the program ran to its end and gave an answer.
    pub fn is_finished(self) -> bool {
        matches!(self, Self::Accepted | Self::WrongAnswer)
    }

    /// Whether each run with this verdict is dear.
    pub fn is_costly(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }
}

pub struct Failure {
    /// The smallest case found that fails this way.
    pub trial: Trial,
    pub claim: Option<Claim>,
    /// Shrinking ran out of time.
    pub cut_short: bool,
}

#[derive(Default)]
pub struct Report {
    /// The compiler or interpreter, as it names itself.
    pub runtime: String,
    pub limits: Limits,
    /// The compiler's words, if it refused the program.
    pub compile_error: Option<String>,
    /// One for each verdict met, in the order met.
    pub failures: Vec<Failure>,
    /// The known mistakes that reproduce every answer that the program gave.
    pub diagnosis: Mistakes,
    /// What all wrong answers have in common, most telling first.
    pub common: Vec<Trait>,
    pub growth: Option<Growth>,
    pub remarks: Vec<Remark>,
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// The cases searched: bundled and the user's, directed, random, and the largest.
    pub tried: [usize; 4],
    pub wrong: usize,
    /// The worst among runs that finished.
    pub time: Duration,
    pub memory: u64,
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

    /// The timings, if they are about this failure.
    pub fn growth_for(&self, trial: &Trial) -> Option<&Growth> {
        self.growth.as_ref().filter(|growth| growth.verdict == trial.verdict)
    }

    /// The mistakes to switch on when this failure is replayed.
    pub fn mistakes_for(&self, trial: &Trial) -> Mistakes {
        if trial.verdict == Verdict::WrongAnswer { self.diagnosis } else { Mistakes::NONE }
    }

    /// Some run passed the time limit, but not by enough to be sure that the judge would too.
    pub fn is_slow_here(&self) -> bool {
        self.tally.time > self.limits.time
    }
}
