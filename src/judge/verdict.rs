//! How a run, or a whole judging, came out.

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

    /// True if each run with this verdict takes long.
    pub fn is_costly(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }
}
