//! The search, as a chain of systems. One run makes a batch of comparisons.

use bevy_ecs::prelude::*;

use super::{
    Alignment, Cursor, Matches, Overlay, PatternScript, Pose, Reverse, SelectedMatch, Tables,
    TokenComparison, TokenResult, TriggerEnd, tables::Method,
};
use crate::{
    case::{
        Checkpoint, PatternCase,
        pattern::{Pass, Placement},
    },
    live::{
        Clock, Happening, Journal,
        chain::{Chain, system},
    },
};

/// The most comparisons in one run. This limits what a recording journal holds until it is read.
const BATCH: u64 = 1 << 16;

pub fn add_to(chain: &mut Chain, method: &Method) {
    let has_new_match = |changed: Query<(), Changed<Matches>>| !changed.is_empty();
    chain.prepared_by(method.reverse);
    chain.prepared_by(method.decide);
    chain.prepared_by(method.table);
    chain.always(system(compare_tokens));
    chain.calling(method.may_fall_back);
    chain.calling(method.fits);
    chain.calling(method.resume);
    chain.always(system(lay_overlay));
    chain.when(has_new_match, [system(select_latest_match)]);
}

fn compare_tokens(
    cursor: Single<(&mut Cursor, &mut Matches)>,
    script: Res<PatternScript>,
    mut clock: ResMut<Clock>,
    mut journal: ResMut<Journal>,
) {
    let (mut cursor, mut matches) = cursor.into_inner();
    let (cursor, clock, tables) = (&mut *cursor, &mut *clock, &*script.0);
    let stop = clock.target.min(clock.step + BATCH);
    while clock.step < stop && !clock.ended {
        clock.step += 1;
        let of = cursor.next;
        if of == Alignment::start_of(Pass::Reversed) {
            journal.note(clock.step, Happening::ReversedPass);
        }
        let has_fallen_back = matches!(
            cursor.last,
            Some(TokenComparison { finding: TokenResult::FallBack { .. }, .. })
        );
        let finding = compare(tables, of, has_fallen_back);
        if let TokenResult::Complete { ends, .. } = finding {
            let placement = of.placement();
            if ends.iter().all(|end| end.fits) {
                matches.0[of.pass as usize].push(placement.segment);
                journal.note(clock.step, Happening::Matched(placement));
                journal.reach(clock.step, Checkpoint::Match(placement));
            } else {
                journal.note(clock.step, Happening::NearMiss(placement));
            }
        }
        if !has_fallen_back {
            cursor.starting_over +=
                u64::from(tables.word(of.pass).open_starts[of.matched as usize]);
        }
        cursor.before_last = cursor.last.replace(TokenComparison { of, finding });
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
        }
    }
    if clock.ended {
        journal.reach(clock.step, Checkpoint::Total { count: matches.count() });
    }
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
    let end = |snake: u32, trigger: usize| {
        let (has, needs) = (tables.snake[snake as usize].length(), word.tokens[trigger].length());
        TriggerEnd { has, needs, fits: (tables.method.fits.function)(has, needs) }
    };
    let ends = [end(of.at - of.matched - 1, 0), end(of.at + 1, word.tokens.len() - 1)];
    TokenResult::Complete { ends, keeps: (tables.method.resume.function)(word) }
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

fn select_latest_match(matches: Single<&Matches>, mut selected: Single<&mut SelectedMatch>) {
    selected.0 = [Pass::Reversed, Pass::Forward].into_iter().find_map(|pass| {
        matches.0[pass as usize].last().map(|&segment| Placement { pass, segment })
    });
}
