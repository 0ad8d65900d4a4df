//! What the search prepares once: both shapes as tokens, and a failure table for each pass.

use super::{
    Alignment,
    tokens::{Token, tokenise},
};
use crate::{
    case::{PatternCase, geometry::Point, pattern::Pass},
    live::chain::{NamedFunction, function},
};

/// What becomes of the trigger walked from its other end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reverse {
    Searched,
    /// The reversed trigger has the same tokens as the trigger, so it would find the same
    /// placements.
    Same,
    Forgotten,
}

/// The parts of the method that a mistake can replace.
pub struct Method {
    pub reverse: NamedFunction<fn(&[Point]) -> Vec<Token>>,
    pub decide: NamedFunction<fn(&[Token], &[Token]) -> Reverse>,
    pub table: NamedFunction<fn(&[Token]) -> Vec<u32>>,
    pub may_fall_back: NamedFunction<fn(bool) -> bool>,

    pub resume: NamedFunction<fn(&Word) -> u32>,
}

impl Method {
    pub const CORRECT: Self = Self {
        reverse: function!(reverse_trigger),
        decide: function!(decide_second_pass),
        table: function!(build_table),
        may_fall_back: function!(fall_back),

        resume: function!(resume_after_match),
    };
}

/// Walks the trigger from its other end, which also swaps its turns.
fn reverse_trigger(points: &[Point]) -> Vec<Token> {
    tokenise(points.iter().rev())
}

fn decide_second_pass(forward: &[Token], reversed: &[Token]) -> Reverse {
    if forward == reversed { Reverse::Same } else { Reverse::Searched }
}

/// After a mismatch, the next shorter border is tried.
fn build_table(inner: &[Token]) -> Vec<u32> {
    let mut failure = vec![0; inner.len() + 1];
    let (mut at, mut matched) = (1, 0);
    while at < inner.len() {
        if inner[at] == inner[matched] {
            (at, matched) = (at + 1, matched + 1);
            failure[at] = matched as u32;
        } else if matched > 0 {
            matched = failure[matched] as usize;
        } else {
            at += 1;
        }
    }
    failure
}

/// The search falls back as often as one token of the snake needs.
fn fall_back(_has_fallen_back: bool) -> bool {
    true
}

/// How many tokens stay matched after all inner tokens have matched.
fn resume_after_match(word: &Word) -> u32 {
    word.failure[word.inner().len()]
}

/// The trigger as one pass spells it.
pub struct Word {
    pub tokens: Vec<Token>,
    /// For each number of matched inner tokens, this says how many still match after the smallest
    /// slide.
    pub failure: Vec<u32>,
    /// For each number of matched inner tokens, this says how many starts a search without the
    /// table must still rule out.
    pub open_starts: Vec<u32>,
}

impl Word {
    fn new(tokens: Vec<Token>, method: &Method) -> Self {
        let failure = (method.table.function)(&tokens[1..tokens.len() - 1]);
        let mut open_starts = vec![1; failure.len()];
        for matched in 1..failure.len() {
            open_starts[matched] += open_starts[failure[matched] as usize];
        }
        Self { tokens, failure, open_starts }
    }

    /// The tokens that must match exactly.
    pub fn inner(&self) -> &[Token] {
        &self.tokens[1..self.tokens.len() - 1]
    }
}

pub struct Tables {
    pub case: PatternCase,
    pub snake: Vec<Token>,
    /// The trigger's tokens for each pass that runs.
    words: Vec<Word>,
    pub reverse: Reverse,
    pub(super) method: Method,
}

impl Tables {
    pub(super) fn prepare(case: &PatternCase, method: Method) -> Self {
        let (forward, reversed) =
            (tokenise(case.trigger.iter()), (method.reverse.function)(&case.trigger));
        let reverse = (method.decide.function)(&forward, &reversed);
        let mut words = vec![Word::new(forward, &method)];
        if reverse == Reverse::Searched {
            words.push(Word::new(reversed, &method));
        }
        Self { case: case.clone(), snake: tokenise(case.snake.iter()), words, reverse, method }
    }

    pub fn word(&self, pass: Pass) -> &Word {
        &self.words[pass as usize]
    }

    /// The snake's token and the trigger's.
    pub fn tokens(&self, of: Alignment) -> [Token; 2] {
        [self.snake[of.at as usize], self.word(of.pass).inner()[of.matched as usize]]
    }
}
