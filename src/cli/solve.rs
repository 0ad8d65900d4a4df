//! `kraj solve`

use clap::Args;

use super::{
    Status,
    source::InputFile,
    terminal::{self, CommandError},
};
use crate::solver;

#[derive(Args)]
#[command(after_help = "\
Examples:
  kraj solve case.in
  kraj gen pattern --size max | kraj solve")]
pub struct Solve {
    #[command(flatten)]
    source: InputFile,
}

impl Solve {
    pub fn run(self) -> Result<Status, CommandError> {
        let case = self.source.read()?;
        let outcome = solver::solve(&case);
        // The process is about to end, and that frees a large case faster than dropping it does.
        std::mem::forget(case);
        terminal::print(outcome.map_err(|error| CommandError::new(error.to_string()))?)?;
        Ok(Status::Fine)
    }
}
