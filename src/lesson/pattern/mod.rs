//! The pattern: shapes become tokens, a search that starts over, a slide by hand, and then KMP in both directions.

mod kmp;
mod slide;
mod spelling;
mod start_over;

use super::{
    recorder::Recorder,
    step::{Chapter, FAST, MethodState, Strip, named, remark},
};
use crate::case::{
    Case, Outcome, PatternCase,
    geometry::Point,
    pattern::{Pass, Role},
};

pub(super) fn teach(recorder: &mut Recorder, case: &PatternCase) -> [Option<Outcome>; 2] {
    recorder.begin(Chapter::Spell, "spell");
    let forward = spelling::teach(recorder, case);
    let backward = spelling::spell(case.trigger.iter().rev().copied(), |_, _| {});
    let reversed = Strip {
        pass: Pass::Reversed,
        rows: [forward.rows[0].clone(), backward],
        ..forward.clone()
    };
    let is_same = forward.rows == reversed.rows;

    recorder.begin(Chapter::StartOver, "start_over");
    let mut slow = start_over::search(recorder, &forward);
    if !is_same {
        slow += start_over::search(recorder, &reversed);
    }

    slide::teach(recorder, &forward);
    recorder.begin(Chapter::Table, "failure_table");
    let table = kmp::build_table(recorder, &forward);
    recorder.begin(Chapter::Search, "search");
    let mut fast = kmp::search(recorder, Strip { table, ..forward.clone() }, 0);

    recorder.begin(Chapter::Reverse, "count_placements");
    let [own, backward] = [&forward, &reversed].map(|strip| &strip.rows[1]);
    let mut both =
        Strip { upper: Role::Trigger, rows: [own.clone(), backward.clone()], ..reversed.clone() };
    both.compared = own.iter().zip(backward).map(|(a, b)| a == b).enumerate().collect();
    recorder.state = MethodState::Strip(both);
    recorder.set(named!["found" = fast]);
    recorder.say(3, remark!("reverse-spelled"));
    recorder.say(4, remark!(if is_same { "reverse-same" } else { "reverse-differs" }));
    if !is_same {
        let table = kmp::build_table(recorder, &reversed);
        fast = kmp::search(recorder, Strip { table, ..reversed }, fast);
    }
    recorder.state = MethodState::Strip(forward.clone());
    recorder.variables = named!["found" = fast];
    recorder.code = "count_placements";
    recorder.say(6, remark!("search-total", "found" = fast));
    [slow, fast].map(|count| Some(Outcome::Placements(count)))
}

/// Runs both methods on a long staircase, and makes that the course of the race. No case that is
/// small enough for a lesson shows how much KMP saves.
pub(super) fn prepare_race(recorder: &mut Recorder) -> Case {
    let stairs =
        |points: i32| Vec::from_iter((0..points).map(|at| Point::new((at + 1) / 2, at / 2)));
    let (snake, trigger) = (stairs(160), stairs(36));
    let rows = [&snake, &trigger].map(|shape| spelling::spell(shape.iter().copied(), |_, _| {}));
    let strip = Strip { rows, loose_ends: true, ..spelling::empty_strip() };
    let mut trial = Recorder::default();
    start_over::search(&mut trial, &strip);
    let table = kmp::build_table(&mut trial, &strip);
    kmp::search(&mut trial, Strip { table, ..strip.clone() }, 0);
    (recorder.lanes, recorder.milestones) = (trial.lanes, trial.milestones);
    (recorder.goal, recorder.course) = (trial.lanes[FAST].reached, MethodState::Strip(strip));
    Case::Pattern(PatternCase::new(snake, trigger))
}
