//! Whether the live run and the solver agree, as far as the user may know yet.

use crate::text::t;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Agreement {
    SoFar,
    Agree,
    Differ,
    /// The live run and the solver agree, but the user's program fails on the case.
    ProgramDiffers,
}

impl Agreement {
    pub fn new(agrees: bool, has_ended: bool) -> Self {
        if !agrees {
            Self::Differ
        } else if has_ended {
            Self::Agree
        } else {
            Self::SoFar
        }
    }

    pub fn words(self) -> String {
        match self {
            Self::SoFar => t!("verdict-so-far"),
            Self::Agree => t!("verdict-agree"),
            Self::Differ => t!("verdict-differ"),
            Self::ProgramDiffers => t!("verdict-not-yours"),
        }
    }
}
