//! A case that the program fails on.

use super::{claim::Claim, run::Trial};

pub struct Counterexample {
    /// The smallest case found that fails this way.
    pub trial: Trial,
    pub claim: Option<Claim>,
    /// Shrinking ran out of time.
    pub cut_short: bool,
}
