//! The pattern: shapes become tokens, a search that starts over, and then KMP in both directions.

mod kmp;
mod spelling;
mod start_over;

use super::{
    recorder::Recorder,
    step::{Chapter, MethodState, Strip, named, remark},
};
use crate::case::{
    Outcome, PatternCase,
    pattern::{Pass, Role},
};

pub(super) fn teach(recorder: &mut Recorder, case: &PatternCase) -> [Option<Outcome>; 2] {
    recorder.begin(Chapter::Spell, "code-spell");
    let forward = spelling::teach(recorder, case);
    let backward = spelling::spell(case.trigger.iter().rev().copied(), |_, _| {});
    let reversed = Strip {
        pass: Pass::Reversed,
        rows: [forward.rows[0].clone(), backward],
        ..forward.clone()
    };
    let is_same = forward.rows == reversed.rows;

    recorder.begin(Chapter::StartOver, "code-start-over");
    let mut slow = start_over::search(recorder, &forward);
    if !is_same {
        slow += start_over::search(recorder, &reversed);
    }

    recorder.begin(Chapter::Table, "code-table");
    let table = kmp::build_table(recorder, &forward);
    recorder.begin(Chapter::Search, "code-search");
    let mut fast = kmp::search(recorder, Strip { table, ..forward.clone() }, 0);

    recorder.begin(Chapter::Reverse, "code-search");
    let [own, backward] = [&forward, &reversed].map(|strip| &strip.rows[1]);
    let mut both =
        Strip { upper: Role::Trigger, rows: [own.clone(), backward.clone()], ..reversed.clone() };
    both.compared = own.iter().zip(backward).map(|(a, b)| a == b).enumerate().collect();
    recorder.state = MethodState::Strip(both);
    recorder.set(named!["found" = fast]);
    recorder.say(11, remark!("reverse-spelled"));
    recorder.say(11, remark!(if is_same { "reverse-same" } else { "reverse-differs" }));
    if !is_same {
        let table = kmp::build_table(recorder, &reversed);
        fast = kmp::search(recorder, Strip { table, ..reversed }, fast);
    }
    recorder.state = MethodState::Strip(forward.clone());
    recorder.variables = named!["found" = fast];
    recorder.say(11, remark!("search-total", "found" = fast));
    recorder.course = MethodState::Strip(forward);
    [slow, fast].map(|count| Some(Outcome::Placements(count)))
}
