//! The search, as a chain of systems. A search can take millions of comparisons, so one run of the
//! chain handles a batch of them.

use bevy_ecs::prelude::*;

use super::{
    Alignment, Batch, Cursor, MOST_SHOWN, Match, Matches, Overlay, PatternScript, Pose, Reverse,
    Tables, TokenComparison, TokenResult, TriggerEnd, tables::Method,
};
use crate::{
    case::{
        Checkpoint, PatternCase,
        pattern::{Pass, Placement},
    },
    live::{
        Clock, Happening, Journal,
        chain::{Chain, NamedSystem, system},
    },
};

/// The most comparisons in one run. So many stay in the processor's cache from system to system.
const BATCH: u64 = 1 << 12;

/// The systems that a mistake can replace.
pub struct PatternRules {
    pub check: NamedSystem,
}

impl PatternRules {
    pub fn correct() -> Self {
        Self { check: system(check_ends) }
    }

    pub fn add_to(self, chain: &mut Chain, method: &Method) {
        let has_inner_match = |batch: Single<&Batch>| {
            batch.0.iter().any(|it| matches!(it.finding, TokenResult::Complete { .. }))
        };
        let has_new_match = |changed: Query<(), Changed<Matches>>| !changed.is_empty();
        chain.prepared_by(method.reverse);
        chain.prepared_by(method.decide);
        chain.prepared_by(method.table);
        chain.always(system(compare_tokens));
        chain.calling(method.may_fall_back);
        chain.calling(method.resume);
        chain.when(has_inner_match, [self.check]);
        chain.always(system(record_batch));
        chain.always(system(lay_overlay));
        chain.when(has_new_match, [system(spawn_matches)]);
    }
}

/// Each comparison says where the next one is. A batch ends with its pass.
fn compare_tokens(
    search: Single<(&mut Cursor, &mut Batch)>,
    script: Res<PatternScript>,
    mut clock: ResMut<Clock>,
) {
    let (mut cursor, mut batch) = search.into_inner();
    let (cursor, batch, tables) = (&mut *cursor, &mut batch.0, &*script.0);
    let mut previous = cursor.last.map(|last| last.finding);
    batch.clear();
    for _ in 0..(clock.target - clock.step).min(BATCH) {
        let of = cursor.next;
        let has_fallen_back = matches!(previous, Some(TokenResult::FallBack { .. }));
        let finding = compare(tables, of, has_fallen_back);
        batch.push(TokenComparison { of, finding });
        previous = Some(finding);
        if !has_fallen_back {
            cursor.starting_over +=
                u64::from(tables.word(of.pass).open_starts[of.matched as usize]);
        }
        cursor.next = match finding {
            TokenResult::Equal => Alignment { at: of.at + 1, matched: of.matched + 1, ..of },
            TokenResult::Unequal => Alignment { at: of.at + 1, ..of },
            TokenResult::FallBack { keeps } => Alignment { matched: keeps, ..of },
            TokenResult::Complete { keeps, .. } => {
                Alignment { at: of.at + 1, matched: keeps, ..of }
            }
        };
        if cursor.next.at as usize + 1 == tables.snake.len() {
            cursor.next = Alignment::start_of(Pass::Reversed);
            clock.ended = of.pass == Pass::Reversed || tables.reverse != Reverse::Searched;
            break;
        }
    }
    clock.step += batch.len() as u64;
}

#[inline]
fn compare(tables: &Tables, of: Alignment, has_fallen_back: bool) -> TokenResult {
    let word = tables.word(of.pass);
    let [found, wanted] = tables.tokens(of);
    if found != wanted {
        if of.matched == 0 || !(tables.method.may_fall_back.function)(has_fallen_back) {
            return TokenResult::Unequal;
        }
        return TokenResult::FallBack { keeps: word.failure[of.matched as usize] };
    }
    if (of.matched as usize + 1) < word.inner().len() {
        return TokenResult::Equal;
    }
    let end = |snake: u32, trigger: usize| TriggerEnd {
        has: tables.snake[snake as usize].length(),
        needs: word.tokens[trigger].length(),
        fits: false,
    };
    let ends = [end(of.at - of.matched - 1, 0), end(of.at + 1, word.tokens.len() - 1)];
    TokenResult::Complete { ends, keeps: (tables.method.resume.function)(word) }
}

/// An end of the trigger may lie on a longer segment.
fn check_ends(mut batch: Single<&mut Batch>) {
    for end in batch.ends() {
        end.fits = end.has >= end.needs;
    }
}

fn record_batch(
    search: Single<(&mut Cursor, &mut Matches, &Batch)>,
    clock: Res<Clock>,
    mut journal: ResMut<Journal>,
) {
    let (mut cursor, mut matches, Batch(batch)) = search.into_inner();
    let first_step = clock.step + 1 - batch.len() as u64;
    if batch.first().is_some_and(|first| first.of == Alignment::start_of(Pass::Reversed)) {
        journal.note(first_step, Happening::ReversedPass);
    }
    for (step, &TokenComparison { of, finding }) in (first_step..).zip(batch) {
        let TokenResult::Complete { ends, .. } = finding else { continue };
        let placement = of.placement();
        if ends.iter().all(|end| end.fits) {
            matches.0[of.pass as usize].push(placement.segment);
            journal.note(step, Happening::Matched(placement));
            journal.reach(step, Checkpoint::Match(placement));
        } else {
            journal.note(step, Happening::NearMiss(placement));
        }
    }
    for &comparison in &batch[batch.len().saturating_sub(2)..] {
        cursor.before_last = cursor.last.replace(comparison);
    }
    if clock.ended {
        journal.reach(clock.step, Checkpoint::Total { count: matches.count() });
    }
}

fn lay_overlay(
    cursor: Single<&Cursor>,
    mut overlay: Single<&mut Overlay>,
    script: Res<PatternScript>,
) {
    let poses = cursor.last.map(|last| {
        [cursor.before_last.unwrap_or(last), last].map(|it| pose(&script.0.case, it.of.placement()))
    });
    overlay.set_if_neq(Overlay { poses });
}

/// The pose that puts the first corner of the trigger's walk on the corner that ends the
/// placement's first segment.
fn pose(case: &PatternCase, placement: Placement) -> Pose {
    let (trigger, segment) = (&case.trigger, placement.segment as usize);
    let (start, pivot) = match placement.pass {
        Pass::Forward => (trigger[0], trigger[1]),
        Pass::Reversed => (trigger[trigger.len() - 1], trigger[trigger.len() - 2]),
    };
    let anchor = case.snake[segment + 1];
    let (wanted, own) = (case.snake[segment].heading_to(anchor), start.heading_to(pivot));
    Pose { pivot, anchor, quarter_turns: (4 + wanted as u8 - own as u8) % 4 }
}

/// While the matches are few, each is an entity. Of many, only the latest is.
fn spawn_matches(
    mut commands: Commands,
    matches: Single<&Matches>,
    shown: Query<(Entity, &Match)>,
) {
    let count = matches.count();
    let mut first = shown.iter().len() as u64 + 1;
    if count > MOST_SHOWN {
        for (entity, _) in shown {
            commands.entity(entity).despawn();
        }
        first = count;
    }
    for number in first..=count {
        let placement = matches.numbered(number);
        commands.spawn((Name::new(format!("Match {number}")), Match { number, placement }));
    }
}
