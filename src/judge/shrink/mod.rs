//! Makes a failing case smaller, for as long as it stays valid and fails the same way.

mod arduino;
mod paths;

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
    ops::Range,
};

use web_time::Instant;

use super::{JudgeError, JudgeStep, Verdict, cases, runner::Exit, session::Session, trial::Trial};
use crate::case::Case;

/// Shrinking ends when this many runs in a row have only made numbers smaller, and have removed
/// nothing. An overflow needs its large numbers, and they could be lowered a little for ever.
const RUNS_ON_NUMBERS: usize = 800;

/// One way to simplify a case. It is only worked out when its turn comes, as cases may be huge.
type Edit<'a> = Box<dyn Fn() -> Option<Case> + 'a>;

/// Every way to simplify a case, with the largest changes first.
fn edits(case: &Case) -> Vec<Edit<'_>> {
    match case {
        Case::Arduino(case) => arduino::edits(case),
        Case::Snake(case) => paths::snake_edits(case),
        Case::Pattern(case) => paths::pattern_edits(case),
    }
}

/// Parts of a list to try removing: halves, quarters and so on. Long lists skip the fine cuts,
/// except at their two ends.
fn cuts(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes =
        std::iter::successors(
            Some(length),
            |&size| if size > 1 { Some(size.div_ceil(2)) } else { None },
        );
    sizes.filter(|&size| size > 0).flat_map(move |size| {
        let stride = if length / size > 32 { length } else { size };
        let inner = (0..length - size).step_by(stride).map(move |start| start..start + size);
        std::iter::once(length - size..length).chain(inner)
    })
}

fn without<T: Clone>(list: &[T], cut: &Range<usize>) -> Vec<T> {
    [&list[..cut.start], &list[cut.end..]].concat()
}

/// What must stay the same while a case is shrunk.
fn manner(trial: &Trial) -> (Verdict, Exit, bool) {
    (trial.verdict, trial.exit, trial.has_extra_output())
}

/// Shrinks a failing case. Also returns true if time ran out first.
pub async fn shrink(session: &Session<'_>, original: Trial) -> Result<(Trial, bool), JudgeError> {
    // Making a case that is too large smaller would only let the program pass it.
    if original.is_overwhelmed() || original.is_barely_slow() {
        return Ok((original, false));
    }
    let hangs = original.verdict == Verdict::TimeLimit;
    let patience = session.patience() + if hangs { Default::default() } else { original.time * 2 };
    let deadline = Instant::now() + session.budget.mul_f32(if hangs { 0.3 } else { 0.7 });
    let (mut best, mut tried, hasher) = (original.clone(), HashSet::new(), RandomState::new());
    // After a success, the same place in the list is tried again, and the larger changes come last.
    let (mut place, mut runs_on_numbers) = (0, 0);
    let cut_short = 'improving: loop {
        let case = best.case.clone();
        let (edits, bulk) = (edits(&case), cases::bulk(&case));
        let order = (0..edits.len()).map(|index| (place + index) % edits.len()).collect::<Vec<_>>();
        let mut candidates = order
            .into_iter()
            .filter_map(|index| Some((index, edits[index]()?)))
            .filter(|(_, case)| {
                cases::bulk(case) < bulk
                    && tried.insert(hasher.hash_one(case.to_string()))
                    && cases::is_fair(case)
            });
        while Instant::now() < deadline {
            session.enter(JudgeStep::Shrinking, 0.85);
            let batch: Vec<_> = candidates.by_ref().take(session.workers).collect();
            runs_on_numbers += batch.len();
            if batch.is_empty() || runs_on_numbers > RUNS_ON_NUMBERS {
                break 'improving false;
            }
            let run = async |(index, case): (usize, Case)| {
                Ok(session.run(case.into(), Some(patience)).await?.map(|trial| (index, trial)))
            };
            let trials = session.on_all_cores(batch.into_iter(), run).await?.into_iter().flatten();
            let alike = trials.filter(|(_, it)| manner(it) == manner(&original));
            if let Some(smaller) = alike.min_by_key(|(_, trial)| cases::bulk(&trial.case)) {
                (place, best) = smaller;
                if cases::bulk(&best.case).0 < bulk.0 {
                    runs_on_numbers = 0;
                }
                session.show(&best);
                continue 'improving;
            }
        }
        break true;
    };
    if hangs && best.case != original.case {
        // The case has only been seen to outlast a short wait, so it is run again with the full
        // limit.
        best = session
            .run(best.case, None)
            .await?
            .filter(|it| it.verdict == Verdict::TimeLimit)
            .unwrap_or(original);
    }
    Ok((best, cut_short))
}
