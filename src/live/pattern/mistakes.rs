//! Wrong versions of the search's parts.

use bevy_ecs::prelude::*;

use super::{
    Batch,
    rules::PatternRules,
    tables::{Method, Reverse, Word},
    tokens::{Token, tokenise},
};
use crate::{
    case::geometry::Point,
    live::{
        Mistake, Mistakes,
        chain::{function, system},
    },
};

pub fn method_with(mistakes: Mistakes) -> Method {
    let mut method = Method::CORRECT;
    for mistake in mistakes.iter() {
        match mistake {
            Mistake::ForwardOnly => method.decide = function!(never_search_reversed),
            Mistake::SymmetricTwice => method.decide = function!(always_search_reversed),
            Mistake::ReverseKeepsTurns => method.reverse = function!(reverse_keeping_turns),

            Mistake::NoOverlap => method.resume = function!(restart_after_match),
            Mistake::TableRestarts => method.table = function!(build_table_restarting),
            Mistake::OneFallBack => method.may_fall_back = function!(fall_back_once),
            _ => {}
        }
    }
    method
}

pub fn rules_with(mistakes: Mistakes) -> PatternRules {
    let mut rules = PatternRules::correct();
    if mistakes.contains(Mistake::ExactEnds) {
        rules.check = system(check_ends_exactly);
    }
    rules
}

fn never_search_reversed(_: &[Token], _: &[Token]) -> Reverse {
    Reverse::Forgotten
}

fn always_search_reversed(_: &[Token], _: &[Token]) -> Reverse {
    Reverse::Searched
}

fn reverse_keeping_turns(points: &[Point]) -> Vec<Token> {
    tokenise(points.iter()).into_iter().rev().collect()
}

/// An end of the trigger must lie on a segment of its own length.
fn check_ends_exactly(mut batch: Single<&mut Batch>) {
    for end in batch.ends() {
        end.fits = end.has == end.needs;
    }
}

fn restart_after_match(_: &Word) -> u32 {
    0
}

/// After a mismatch, all shorter borders are given up.
fn build_table_restarting(inner: &[Token]) -> Vec<u32> {
    let mut failure = vec![0; inner.len() + 1];
    let (mut at, mut matched) = (1, 0);
    while at < inner.len() {
        if inner[at] == inner[matched] {
            (at, matched) = (at + 1, matched + 1);
            failure[at] = matched as u32;
        } else if matched > 0 {
            matched = 0;
        } else {
            at += 1;
        }
    }
    failure
}

/// After a second mismatch, the search moves on, and keeps the tokens that it takes for matched.
fn fall_back_once(has_fallen_back: bool) -> bool {
    !has_fallen_back
}
