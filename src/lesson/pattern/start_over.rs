//! The slow search: the trigger is compared afresh from each token of the snake.

use crate::{
    case::pattern::Pass,
    lesson::{
        recorder::Recorder,
        step::{MethodState, SLOW, Strip, named, remark},
    },
};

/// Returns the number of matches. The reversed pass is shown in one step.
pub fn search(recorder: &mut Recorder, strip: &Strip) -> u64 {
    let [snake, trigger] = &strip.rows;
    let (inner, end) = (&trigger[1..trigger.len() - 1], snake.len() - 1);
    let (before, mut found) = (recorder.lanes[SLOW], 0_u64);
    for i in 1..end {
        let (mut j, mut compared) = (0, Vec::new());
        while j < inner.len() && i + j < end {
            recorder.count(SLOW);
            if snake[i + j] != inner[j] {
                compared.push((i + j, false));
                break;
            }
            j += 1;
        }
        if j == inner.len() {
            compared.extend(
                [(i - 1, 0), (i + j, j + 1)]
                    .map(|(under, own)| (under, snake[under].length() >= trigger[own].length())),
            );
        }
        let is_match = j == inner.len() && compared.iter().all(|end| end.1);
        found += u64::from(is_match);
        recorder.reach(SLOW, before.reached + i as u64);
        if strip.pass == Pass::Forward {
            let (times, line, key) = match j {
                _ if is_match => (3, 10, "over-match"),
                _ if j == inner.len() => (2, 9, "over-misfit"),
                _ if compared.is_empty() => (1, 4, "over-ran-out"),
                0 => (2, 8, "over-at-once"),
                _ => (4, 8, "over-wasted"),
            };
            recorder.state = MethodState::Strip(Strip {
                offset: i - 1,
                agreed: i..i + j,
                compared,
                ..strip.clone()
            });
            recorder.variables = named!["i" = i, "j" = j, "found" = found];
            recorder.say_at_most(times, line, remark!(key, "agreed" = j));
        }
    }
    if strip.pass == Pass::Reversed {
        recorder.state = MethodState::Strip(strip.clone());
        recorder.variables.clear();
        let work = recorder.lanes[SLOW].work - before.work;
        recorder.say(11, remark!("over-reversed", "work" = work));
    }
    found
}
