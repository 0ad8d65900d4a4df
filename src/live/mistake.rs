//! The errors that solvers of these problems really make, as switches.

use super::chapter::Chapter;
use crate::case::Problem;

/// Makes the enum and its table from one row for each mistake.
macro_rules! mistakes {
    ($($mistake:ident, $name:literal, $problem:ident, $chapter:ident;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Mistake {
            $($mistake),*
        }

        const TABLE: &[(Mistake, Problem, &str, Chapter)] =
            &[$((Mistake::$mistake, Problem::$problem, $name, Chapter::$chapter)),*];
    };
}

// A row has the mistake, its name, its problem, and the lesson's chapter that teaches the right rule.
mistakes! {
    ExplodeOnArrival, "explode-on-arrival", Arduino, Together;
    ExplodeInPairs, "explode-in-pairs", Arduino, Counting;
    ExplodeBeforeCatch, "explode-before-catch", Arduino, Counting;
    OneDigitTime, "one-digit-time", Snake, Crawl;
    NoFinalLeg, "no-final-leg", Snake, FinalLeg;
    StartNotBody, "start-not-body", Snake, Crawl;
    CrossingsOnly, "crossings-only", Snake, Legs;
    FirstHitFound, "first-hit-found", Snake, Legs;
    HeadOnFarEnd, "head-on-far-end", Snake, Legs;
    FinalLegSkipsBody, "final-leg-skips-body", Snake, FinalLeg;
    EdgeIsWall, "edge-is-wall", Snake, Crawl;
    LastSecondLost, "last-second-lost", Snake, Crawl;
    Time32Bit, "time-32-bit", Snake, Largest;
    JoinedKey, "joined-key", Snake, Crawl;
    ForwardOnly, "forward-only", Pattern, Reverse;
    ExactEnds, "exact-ends", Pattern, Spell;
    SymmetricTwice, "symmetric-twice", Pattern, Reverse;
    ReverseKeepsTurns, "reverse-keeps-turns", Pattern, Reverse;
    NoOverlap, "no-overlap", Pattern, Search;
    TableRestarts, "table-restarts", Pattern, Table;
    OneFallBack, "one-fall-back", Pattern, Search;
}

use Mistake::*;

/// Pairs of mistakes that replace the same part of the rules.
const CLASHES: &[[Mistake; 2]] = &[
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

    #[cfg(feature = "gui")]
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|mistake| mistake.name() == name)
    }

    pub fn problem(self) -> Problem {
        TABLE[self as usize].1
    }

    pub fn name(self) -> &'static str {
        TABLE[self as usize].2
    }

    #[cfg(feature = "gui")]
    pub fn chapter(self) -> Chapter {
        TABLE[self as usize].3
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
    #[cfg(feature = "gui")]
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
