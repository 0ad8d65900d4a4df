//! `kraj compare`

use clap::Args;
use serde::Serialize;

use super::{
    Status,
    arguments::Switches,
    source::InputFile,
    table::table,
    terminal::{self, CommandError},
};
use crate::{
    compare::{Difference, compare},
    live::Script,
    text::{self, t},
};

#[derive(Args)]
#[command(after_help = "\
Examples:
  kraj compare case.in
  kraj compare case.in --mistake start-not-body --json")]
pub struct Compare {
    #[command(flatten)]
    source: InputFile,
    #[command(flatten)]
    switches: Switches,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct ComparisonJson {
    live: String,
    solver: String,
    agree: bool,
    first_difference: Option<Difference>,
}

impl Compare {
    pub fn run(self) -> Result<Status, CommandError> {
        let (mistakes, case) = (self.switches.mistakes()?, self.source.read()?);
        let script = Script::prepare(&case, mistakes).map_err(|refusal| {
            CommandError::new(t!("cli-solve-instead", refusal = text::input::refusal(refusal)))
        })?;
        let comparison = compare(&case, script);
        let agree = comparison.agrees();
        let [live, solver] = [comparison.live, comparison.solver]
            .map(|outcome| outcome.map(|outcome| outcome.to_string()).unwrap_or_default());
        let report =
            ComparisonJson { live, solver, agree, first_difference: comparison.difference };
        if self.json { terminal::print_json(&report) } else { terminal::print(report.in_words()) }?;
        Ok(Status::fine_if(agree))
    }
}

impl ComparisonJson {
    /// The result as text: the two answers side by side, then the verdict.
    fn in_words(&self) -> String {
        let columns = [(t!("label-live"), &self.live), (t!("label-solver"), &self.solver)]
            .map(|(heading, answer)| (heading, answer.lines().map(String::from).collect()));
        let verdict = self.first_difference.as_ref().map_or(t!("cli-agree"), |first| {
            t!("cli-differ", step = first.step, difference = text::replay::difference(first))
        });
        format!("{}\n{verdict}\n", table(&columns, usize::MAX).join("\n"))
    }
}
