//! `kraj gen`

use clap::Args;

use super::{
    Status, arguments,
    terminal::{self, CommandError},
};
use crate::{
    case::{Problem, read::printable},
    generate::{Generator, Size},
    text::t,
};

#[derive(Args)]
#[command(after_help = "\
Examples:
  kraj gen arduino --seed 7 > case.in
  kraj gen snake --size max --shape spiral > large.in")]
pub struct Generate {
    /// The problem, by name or number
    #[arg(value_parser = arguments::problem())]
    problem: Problem,
    /// Another seed gives another case
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// "max" is the judge's largest
    #[arg(long, default_value = "small", value_parser = arguments::size())]
    size: Size,
    #[arg(long, value_name = "NAME", help = shapes_help())]
    shape: Option<String>,
}

impl Generate {
    pub fn run(self) -> Result<Status, CommandError> {
        let wanted = |shape: &Generator| self.shape.as_ref().is_none_or(|name| name == shape.name);
        let shape = Generator::of(self.problem).find(wanted).ok_or_else(|| {
            CommandError::new(t!(
                "cli-no-shape",
                problem = self.problem.name(),
                shape = printable(self.shape.as_deref().unwrap_or_default(), 40),
                shapes = shapes(self.problem),
            ))
        })?;
        terminal::print(shape.generate(self.size, self.seed))?;
        Ok(Status::Fine)
    }
}

fn shapes(problem: Problem) -> String {
    Generator::of(problem).map(|shape| shape.name).collect::<Vec<_>>().join(", ")
}

fn shapes_help() -> String {
    let lines = Problem::ALL.map(|problem| format!("  {}: {}", problem.name(), shapes(problem)));
    format!("The kind of case; each problem's first is its default\n{}", lines.join("\n"))
}
