//! `kraj validate`

use clap::Args;

use super::{
    Status,
    source::InputFile,
    terminal::{self, CommandError},
};
use crate::{
    input::Input,
    text::{self, t},
    validate::validate,
};

#[derive(Args)]
#[command(after_help = "\
Examples:
  kraj validate case.in
  python3 my_generator.py | kraj validate --problem snake")]
pub struct Validate {
    #[command(flatten)]
    source: InputFile,
}

impl Validate {
    pub fn run(self) -> Result<Status, CommandError> {
        let name = self.source.name();
        let input = Input::read(self.source.bytes()?, self.source.problem).map_err(|rejected| {
            terminal::note_titles(rejected.titles.as_ref());
            CommandError::located(&name, &rejected.error)
        })?;
        terminal::note_titles(input.titles.as_ref());
        let violations = validate(&input.case);
        for violation in &violations {
            let spot = violation.item.and_then(|item| input.spot_of(item));
            let line = spot.map(|spot| format!(":{}", spot.line + 1)).unwrap_or_default();
            terminal::print(format!("{name}{line}: {}\n", text::input::breach(violation.breach)))?;
        }
        if violations.is_empty() {
            let summary = text::input::summary(&input.case);
            terminal::print(format!("{}: {summary}\n", t!("within-limits")))?;
        }
        Ok(Status::fine_if(violations.is_empty()))
    }
}
