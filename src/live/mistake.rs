//! The errors that solvers of these problems really make, as switches.

use crate::case::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    ExplodeOnArrival,
    ExplodeInPairs,
    ExplodeBeforeCatch,
    OneDigitTime,
    NoFinalLeg,
    StartNotBody,
    CrossingsOnly,
    FirstHitFound,
    HeadOnFarEnd,
    FinalLegSkipsBody,
    EdgeIsWall,
    LastSecondLost,
    Time32Bit,
    JoinedKey,
    ForwardOnly,
    ExactEnds,
    SymmetricTwice,
    ReverseKeepsTurns,
    NoOverlap,
}

use Mistake::*;

/// Each mistake with its problem and its name, in the enum's order.
const TABLE: [(Mistake, Problem, &str); 19] = [
    (ExplodeOnArrival, Problem::Arduino, "explode-on-arrival"),
    (ExplodeInPairs, Problem::Arduino, "explode-in-pairs"),
    (ExplodeBeforeCatch, Problem::Arduino, "explode-before-catch"),
    (OneDigitTime, Problem::Snake, "one-digit-time"),
    (NoFinalLeg, Problem::Snake, "no-final-leg"),
    (StartNotBody, Problem::Snake, "start-not-body"),
    (CrossingsOnly, Problem::Snake, "crossings-only"),
    (FirstHitFound, Problem::Snake, "first-hit-found"),
    (HeadOnFarEnd, Problem::Snake, "head-on-far-end"),
    (FinalLegSkipsBody, Problem::Snake, "final-leg-skips-body"),
    (EdgeIsWall, Problem::Snake, "edge-is-wall"),
    (LastSecondLost, Problem::Snake, "last-second-lost"),
    (Time32Bit, Problem::Snake, "time-32-bit"),
    (JoinedKey, Problem::Snake, "joined-key"),
    (ForwardOnly, Problem::Pattern, "forward-only"),
    (ExactEnds, Problem::Pattern, "exact-ends"),
    (SymmetricTwice, Problem::Pattern, "symmetric-twice"),
    (ReverseKeepsTurns, Problem::Pattern, "reverse-keeps-turns"),
    (NoOverlap, Problem::Pattern, "no-overlap"),
];

/// Pairs of mistakes that replace the same part of the rules.
const CLASHES: [[Mistake; 2]; 11] = [
    [ExplodeOnArrival, ExplodeInPairs],
    [ExplodeOnArrival, ExplodeBeforeCatch],
    [JoinedKey, CrossingsOnly],
    [JoinedKey, FirstHitFound],
    [JoinedKey, HeadOnFarEnd],
    [JoinedKey, FinalLegSkipsBody],
    [CrossingsOnly, HeadOnFarEnd],
    [NoFinalLeg, FinalLegSkipsBody],
    [LastSecondLost, Time32Bit],
    [ForwardOnly, SymmetricTwice],
    [ForwardOnly, ReverseKeepsTurns],
];

impl Mistake {
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|row| row.0)
    }

    pub fn of(problem: Problem) -> impl Iterator<Item = Self> {
        Self::all().filter(move |mistake| mistake.problem() == problem)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|mistake| mistake.name() == name)
    }

    pub fn problem(self) -> Problem {
        TABLE[self as usize].1
    }

    pub fn name(self) -> &'static str {
        TABLE[self as usize].2
    }

    fn clashes_with(self, other: Self) -> bool {
        CLASHES.contains(&[self, other]) || CLASHES.contains(&[other, self])
    }
}

/// Mistakes that are on together. No two of them clash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mistakes(u32);

impl Mistakes {
    pub const NONE: Self = Self(0);

    pub fn contains(self, mistake: Mistake) -> bool {
        self.0 >> mistake as u32 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Mistake> {
        Mistake::all().filter(move |&mistake| self.contains(mistake))
    }

    /// The mistakes of this set that belong to a problem.
    pub fn of(self, problem: Problem) -> Self {
        self.iter().filter(|mistake| mistake.problem() == problem).fold(Self::NONE, Self::toggled)
    }

    /// The set with one more mistake. The error is the member that the new mistake clashes with.
    pub fn and(self, mistake: Mistake) -> Result<Self, Mistake> {
        let clash = self.iter().find(|&member| member.clashes_with(mistake));
        clash.map_or(Ok(Self(self.0 | 1 << mistake as u32)), Err)
    }

    /// Switches a mistake on or off, and switches off any mistake that clashes with it.
    pub fn toggled(self, mistake: Mistake) -> Self {
        let kept = self.iter().filter(|&member| !member.clashes_with(mistake));
        Self(kept.fold(0, |bits, member| bits | 1 << member as u32) ^ 1 << mistake as u32)
    }
}

impl From<Mistake> for Mistakes {
    fn from(mistake: Mistake) -> Self {
        Self::NONE.toggled(mistake)
    }
}
