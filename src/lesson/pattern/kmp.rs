//! The fast search: the failure table, and the shifts that it allows.

use std::collections::BTreeSet;

use crate::{
    case::pattern::{Pass, Role},
    lesson::{
        recorder::Recorder,
        step::{FAST, MethodState, Remark, Strip, named, remark},
    },
};

/// Builds the failure table. Entry `k - 1` is the length of the longest proper prefix of the first
/// `k` inner tokens that is also their suffix. The reversed pass's table is shown in one step.
pub fn build_table(recorder: &mut Recorder, strip: &Strip) -> Vec<usize> {
    let trigger = &strip.rows[1];
    let (inner, mut table) = (&trigger[1..trigger.len() - 1], vec![0]);
    let own =
        Strip { upper: Role::Trigger, rows: [trigger.clone(), trigger.clone()], ..strip.clone() };
    let (in_detail, mut k) = (strip.pass == Pass::Forward, 0);
    if in_detail {
        recorder.state = MethodState::Strip(Strip { table: table.clone(), ..own.clone() });
        recorder.say(1, remark!("table-start"));
    }
    while let Some(&token) = inner.get(table.len()) {
        let (i, is_equal) = (table.len(), token == inner[k]);
        recorder.count(FAST);
        let (line, key, next) = match k {
            _ if is_equal => (6, "table-grows", k + 1),
            0 => (7, "table-zero", 0),
            _ => (4, "table-falls-back", table[k - 1]),
        };
        if is_equal || k == 0 {
            table.push(next);
        }
        if in_detail {
            recorder.state = MethodState::Strip(Strip {
                offset: i - k,
                agreed: 1..i + 1 + usize::from(is_equal),
                border: Some(k + usize::from(is_equal)),
                compared: vec![(i + 1, is_equal)],
                table: table.clone(),
                ..own.clone()
            });
            recorder.variables = named!["i" = i, "k" = next, "P[i]" = token];
            recorder.say(line, remark!(key, "token" = token, "wanted" = inner[k], "k" = next));
        }
        k = next;
    }
    recorder.state = MethodState::Strip(Strip { table: table.clone(), ..own });
    recorder.variables.clear();
    match strip.pass {
        Pass::Forward => recorder.say(8, remark!("table-done")),
        Pass::Reversed => recorder.say(5, remark!("table-reversed")),
    }
    table
}

/// Returns the number of matches, including those `found` before. Each comparison is also a step of
/// the replay.
pub fn search(recorder: &mut Recorder, strip: Strip, mut found: u64) -> u64 {
    let [snake, trigger] = &strip.rows;
    let (inner, before) = (&trigger[1..trigger.len() - 1], recorder.lanes[FAST].reached);
    // The lesson asks one question after a mismatch, and one after all inner tokens have agreed.
    let mut may_ask = [strip.pass == Pass::Forward; 2];
    let (mut i, mut k) = (1, 0);
    // The reversed pass works in the same way, so less of it is shown.
    let times = if strip.pass == Pass::Forward { 3 } else { 1 };
    recorder.code = "search";
    while i + 1 < snake.len() {
        let (is_equal, offset) = (snake[i] == inner[k], i - k - 1);
        let tokens = named!["token" = snake[i], "wanted" = inner[k]];
        let mut now =
            Strip { offset, agreed: i - k..i, compared: vec![(i, is_equal)], ..strip.clone() };
        recorder.count(FAST);
        recorder.live += 1;
        recorder.variables = named!["i" = i, "k" = k + usize::from(is_equal), "found" = found];
        recorder.state = MethodState::Strip(now.clone());
        let (line, key) = match k {
            _ if is_equal => (8, "search-equal"),
            0 => (7, "search-unequal"),
            _ => (5, "search-mismatch"),
        };
        if is_equal || k == 0 {
            recorder.reach(FAST, before + i as u64);
            (i, k) = (i + 1, k + usize::from(is_equal));
        }
        recorder.say_at_most(
            if key == "search-mismatch" { 2 * times } else { times },
            line,
            Remark(key, tokens),
        );
        let is_whole = k == inner.len();
        if is_whole {
            let ends = [(offset, trigger[0]), (i, trigger[k + 1])];
            now.agreed = i - k..i;
            now.compared = ends.map(|(at, own)| (at, snake[at].length() >= own.length())).into();
            let misfit = ends.iter().zip(&now.compared).find(|end| !end.1.1).map(|end| *end.0);
            found += u64::from(misfit.is_none());
            recorder.state = MethodState::Strip(now.clone());
            recorder.set(named!["found" = found]);
            match misfit {
                None => recorder.say(11, remark!("search-match")),
                Some((at, own)) => {
                    recorder.say(10, remark!("search-misfit", "has" = snake[at], "needs" = own))
                }
            }
            now.compared.clear();
        }
        if is_whole || !is_equal && k > 0 {
            let keeps = strip.table[k - 1];
            if (keeps > 0 || is_whole) && std::mem::take(&mut may_ask[usize::from(is_whole)]) {
                ask(recorder, if is_whole { 12 } else { 6 }, k, k - keeps);
            }
            recorder.state = MethodState::Strip(Strip { border: Some(keeps), ..now });
            recorder.set(named!["k" = keeps]);
            let key = if keeps > 0 { "search-shift" } else { "search-shift-all" };
            let remark = remark!(key, "agreed" = k, "keeps" = keeps, "shift" = k - keeps);
            recorder.say_at_most(2 * times, if is_whole { 12 } else { 6 }, remark);
            k = keeps;
        }
    }
    found
}

fn ask(recorder: &mut Recorder, line: usize, agreed: usize, shift: usize) {
    let choice = |tokens: usize| remark!("choice-tokens", "tokens" = tokens);
    let offered = BTreeSet::from([1, 2, 4, shift, agreed]).into_iter().filter(|&it| it <= agreed);
    let question = remark!("ask-shift", "agreed" = agreed);
    recorder.ask(line, question, offered.map(choice).collect(), &choice(shift));
}
