//! Wrong versions of the search's parts.

use super::{
    tables::{Method, Reverse},
    tokens::{Token, tokenise},
};
use crate::{
    case::geometry::Point,
    live::{Mistake, Mistakes},
};

pub fn method_with(mistakes: Mistakes) -> Method {
    let mut method = Method::CORRECT;
    for mistake in mistakes.iter() {
        match mistake {
            Mistake::ForwardOnly => method.decide = |_, _| Reverse::Forgotten,
            Mistake::SymmetricTwice => method.decide = |_, _| Reverse::Searched,
            Mistake::ReverseKeepsTurns => method.reverse = reverse_keeping_turns,
            Mistake::ExactEnds => method.fits = |has, needs| has == needs,
            Mistake::NoOverlap => method.resume = |_| 0,
            _ => {}
        }
    }
    method
}

fn reverse_keeping_turns(points: &[Point]) -> Vec<Token> {
    tokenise(points.iter()).into_iter().rev().collect()
}
