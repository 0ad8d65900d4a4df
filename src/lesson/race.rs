//! The end of every lesson: a race in which both methods get the same number of operations, and
//! then the largest case.

use super::{
    bounds,
    recorder::Recorder,
    step::{Chapter, FAST, Lane, MethodState, SLOW, remark},
};
use crate::case::Problem;

/// The race has this many steps until the first method finishes, and as many again for the other
/// method.
const LAPS: u64 = 8;

pub fn run(recorder: &mut Recorder, problem: Problem) {
    let (totals, end, goal) = (recorder.lanes, recorder.live, recorder.goal);
    let [slow, fast] = totals.map(|lane| lane.work);
    let code = match problem {
        Problem::Arduino => "survivors",
        Problem::Snake => "last_second",
        Problem::Pattern => "search",
    };
    recorder.begin(Chapter::Race, code);
    recorder.state = std::mem::take(&mut recorder.course);
    let (first, last) = (slow.min(fast), slow.max(fast));
    let mut budgets: Vec<u64> = (0..=LAPS)
        .map(|lap| first * lap / LAPS)
        .chain((1..=LAPS).map(|lap| first + (last - first) * lap / LAPS))
        .collect();
    budgets.dedup();
    for (lap, budget) in budgets.into_iter().enumerate() {
        recorder.lanes = [SLOW, FAST].map(|method| {
            let passed = recorder.milestones[method].iter().rfind(|it| it.work <= budget);
            Lane {
                work: budget.min(totals[method].work),
                reached: passed.map_or(0, |it| it.reached),
            }
        });
        recorder.live = match problem {
            Problem::Arduino => (3 * recorder.lanes[SLOW].reached).min(end),
            Problem::Snake => recorder.lanes[FAST].reached,
            Problem::Pattern => 0,
        };
        let remark = match budget {
            _ if budget == last && totals[SLOW].reached < goal => {
                remark!("race-given-up", "fast" = fast, "slow" = slow, "goal" = goal)
            }
            _ if budget == last && problem == Problem::Pattern => {
                remark!("race-won-stairs", "fast" = fast, "slow" = slow, "times" = slow / fast)
            }
            0 if problem == Problem::Pattern => remark!("race-start-stairs"),
            _ if budget == last && slow > fast => remark!("race-won", "fast" = fast, "slow" = slow),
            _ if budget == last => remark!("race-too-small", "fast" = fast, "slow" = slow),
            0 => remark!("race-start"),
            _ if budget < first => remark!("race-both", "work" = budget),
            _ => remark!("race-one", "work" = budget),
        };
        // The pattern's lesson is the longest, so its race takes every second lap.
        if problem == Problem::Pattern && lap % 2 == 1 && budget != last {
            recorder.leave_out();
        } else {
            recorder.say(None, remark);
        }
    }
    recorder.begin(Chapter::Largest, code);
    (recorder.state, recorder.live) = (MethodState::Nothing, end);
    let [slow, fast] = bounds::at_largest(problem);
    recorder.say(None, remark!("race-largest", "times" = slow / fast));
}
