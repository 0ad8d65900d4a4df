//! Problem 24522: the shapes, the search cursor, the trigger's overlay and the shown matches are
//! entities, and a step is one comparison of KMP.

mod mistakes;
mod rules;
mod tables;
mod tokens;

use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::{Actor, Clock, Mistakes, Scenery, chain::Chain};
use crate::case::{
    PatternCase,
    geometry::Point,
    pattern::{Pass, Placement, Role, Shape},
};
pub use tables::{Reverse, Tables};
pub use tokens::{Token, tokenise};

#[derive(Resource, Clone)]
pub struct PatternScript(pub Arc<Tables>, pub(super) Mistakes);

impl PatternScript {
    pub(super) fn prepare(case: &PatternCase, mistakes: Mistakes) -> Self {
        Self(Tables::prepare(case, mistakes::method_with(mistakes)).into(), mistakes)
    }
}

#[derive(Component)]
#[require(Scenery)]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub struct Figure {
    pub role: Role,
    pub points: Shape,
}

/// Where the search stands.
#[derive(Component, Clone, Copy)]
#[require(Actor, Batch, Matches)]
pub struct Cursor {
    next: Alignment,
    pub last: Option<TokenComparison>,
    pub before_last: Option<TokenComparison>,
    /// The comparisons that the slow method, which starts over from each token, would have made by
    /// now.
    starting_over: u64,
}

/// The pair of tokens that a comparison looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alignment {
    pub pass: Pass,
    /// The index of the snake's token.
    pub at: u32,
    /// How many of the trigger's inner tokens match just before the snake's token.
    pub matched: u32,
}

impl Alignment {
    /// Where a pass starts. The snake's two end lengths can only lie under a trigger's ends, so the
    /// search skips them.
    fn start_of(pass: Pass) -> Self {
        Self { pass, at: 1, matched: 0 }
    }

    /// Where the trigger lies. While the search is between two corners, this is the placement at
    /// the next corner.
    pub fn placement(self) -> Placement {
        Placement { pass: self.pass, segment: (self.at - self.matched) / 2 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TokenComparison {
    pub of: Alignment,
    pub finding: TokenResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenResult {
    Equal,
    /// The tokens differ, and the search moves on. Under the right rules, no tokens were matched before them.
    Unequal,
    /// The tokens differ, and the failure table keeps this many tokens matched.
    FallBack {
        keeps: u32,
    },
    /// The last inner token is equal, so the trigger's ends were measured.
    Complete {
        ends: [TriggerEnd; 2],
        keeps: u32,
    },
}

/// One end segment of the trigger, on the snake's segment under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TriggerEnd {
    pub has: u32,
    pub needs: u32,
    pub fits: bool,
}

/// The comparisons of the latest run of the systems, in order.
#[derive(Component, Default)]
pub struct Batch(Vec<TokenComparison>);

impl Batch {
    /// The trigger's ends, wherever all inner tokens have matched.
    fn ends(&mut self) -> impl Iterator<Item = &mut TriggerEnd> {
        self.0.iter_mut().flat_map(|comparison| match &mut comparison.finding {
            TokenResult::Complete { ends, .. } => &mut ends[..],
            _ => &mut [],
        })
    }
}

/// For each pass, the sorted segments on which its matches so far start.
#[derive(Component, Default, Debug, PartialEq, Eq)]
pub struct Matches(pub [Vec<u32>; 2]);

impl Matches {
    pub fn count(&self) -> u64 {
        self.0.iter().map(|pass| pass.len() as u64).sum()
    }

    /// The match with this number, counted from 1 in the order of the search.
    fn numbered(&self, number: u64) -> Placement {
        let (index, [forward, reversed]) = (number as usize - 1, &self.0);
        match forward.get(index) {
            Some(&segment) => Placement { pass: Pass::Forward, segment },
            None => Placement { pass: Pass::Reversed, segment: reversed[index - forward.len()] },
        }
    }
}

/// The trigger, laid over the snake where the search has it now and had it one step ago.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[require(Actor)]
pub struct Overlay {
    pub poses: Option<[Pose; 2]>,
}

/// How the trigger lies on the snake: it is rotated about its `pivot`, which is then moved onto the
/// snake's `anchor`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    pub pivot: Point,
    pub anchor: Point,
    pub quarter_turns: u8,
}

/// Up to this many matches are each shown by themselves.
pub const MOST_SHOWN: u64 = 60;

/// A match that is shown by itself. Its number counts from 1.
#[derive(Component, Clone, Copy)]
#[require(Actor)]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub struct Match {
    pub number: u64,
    pub placement: Placement,
}

pub(super) fn install(world: &mut World, script: &PatternScript) {
    world.insert_resource(script.clone());
    for role in [Role::Snake, Role::Trigger] {
        world.spawn(Figure { role, points: script.0.case.shape(role).clone() });
    }
}

pub(super) fn add_rules(chain: &mut Chain, mistakes: Mistakes) {
    mistakes::rules_with(mistakes).add_to(chain, &mistakes::method_with(mistakes));
}

/// The names of the helpers that the last comparison has called.
pub(super) fn called_helpers(world: &mut World) -> Vec<&'static str> {
    let last = world.query::<&Cursor>().single(world).ok().and_then(|cursor| cursor.last);
    let Some(last) = last else { return Vec::new() };
    let method = &world.resource::<PatternScript>().0.method;
    match last.finding {
        TokenResult::Complete { .. } => vec![method.resume.name],
        TokenResult::Equal => Vec::new(),
        _ if last.of.matched == 0 => Vec::new(),
        TokenResult::Unequal | TokenResult::FallBack { .. } => vec![method.may_fall_back.name],
    }
}

pub(super) fn spawn(world: &mut World) {
    let next = Alignment::start_of(Pass::Forward);
    world.spawn(Cursor { next, last: None, before_last: None, starting_over: 0 });
    world.spawn((Name::new("Overlay"), Overlay::default()));
}

#[derive(Clone, Debug, PartialEq)]
pub struct PatternMoment {
    pub comparison: Option<TokenComparison>,
    /// The snake's token and the trigger's that were compared.
    pub tokens: Option<[Token; 2]>,
    pub matches: u64,
    pub comparisons: u64,
    pub starting_over: u64,
    pub reverse: Reverse,
    pub ended: bool,
}

impl PatternMoment {
    pub(super) fn of(world: &mut World) -> Option<Self> {
        let (cursor, matches) = world.query::<(&Cursor, &Matches)>().single(world).ok()?;
        let tables = &world.resource::<PatternScript>().0;
        Some(Self {
            comparison: cursor.last,
            tokens: cursor.last.map(|comparison| tables.tokens(comparison.of)),
            matches: matches.count(),
            comparisons: world.resource::<Clock>().step,
            starting_over: cursor.starting_over,
            reverse: tables.reverse,
            ended: world.resource::<Clock>().ended,
        })
    }
}
