//! `kraj solve`

use clap::Args;

use super::{
    Status,
    source::Source,
    terminal::{self, Failure},
};
use crate::solver;

#[derive(Args, Default)]
#[command(after_help = "\
Examples:
  kraj solve case.in
  kraj gen pattern --size max | kraj solve")]
pub struct Solve {
    #[command(flatten)]
    source: Source,
}

impl Solve {
    pub fn run(self) -> Result<Status, Failure> {
        let case = self.source.read()?;
        let outcome = solver::solve(&case);
        // The process is about to end, which frees a large case faster than dropping it.
        std::mem::forget(case);
        terminal::print(outcome.map_err(|error| Failure::new(error.to_string()))?)?;
        Ok(Status::Fine)
    }
}
