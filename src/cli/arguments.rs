//! Arguments that several commands take.

use clap::{
    Args,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};

use super::terminal::CommandError;
use crate::{
    case::Problem,
    generate::Size,
    live::{Mistake, Mistakes},
    text::{Language, t},
};

#[derive(Args, Default, PartialEq)]
pub struct Switches {
    /// Simulate with this wrong rule; may be repeated
    #[arg(long = "mistake", value_name = "NAME", value_parser = mistake())]
    mistakes: Vec<Mistake>,
}

impl Switches {
    pub fn mistakes(&self) -> Result<Mistakes, CommandError> {
        self.mistakes.iter().try_fold(Mistakes::NONE, |on, &next| {
            let clash =
                |first: Mistake| t!("cli-clash", first = first.name(), second = next.name());
            on.and(next).map_err(|first| CommandError::new(clash(first)))
        })
    }
}

pub fn problem() -> impl TypedValueParser<Value = Problem> {
    one_of(Problem::ALL.map(|it| (PossibleValue::new(it.name()).alias(it.number()), it)).into())
}

pub fn size() -> impl TypedValueParser<Value = Size> {
    one_of(Size::ALL.map(|size| (size.name().into(), size)).into())
}

pub fn language() -> impl TypedValueParser<Value = Language> {
    one_of(vec![("en".into(), Language::English), ("ko".into(), Language::Korean)])
}

fn mistake() -> impl TypedValueParser<Value = Mistake> {
    one_of(Mistake::all().map(|mistake| (mistake.name().into(), mistake)).collect())
}

/// A parser that takes one of the listed values by its name. It keeps clap out of the types that
/// commands name.
fn one_of<T: Copy + Send + Sync + 'static>(
    choices: Vec<(PossibleValue, T)>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|choice| choice.0.clone())).try_map(move |name| {
        let chosen = choices.iter().find(|choice| choice.0.matches(&name, false));
        chosen.map(|choice| choice.1).ok_or(name)
    })
}
