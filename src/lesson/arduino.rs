//! The robots: why they move at once, then collisions pair by pair, then a counting grid.

use std::collections::BTreeMap;

use super::{
    recorder::Recorder,
    step::{Chapter, FAST, MethodState, Remark, Robots, SLOW, named, remark},
};
use crate::case::{
    ArduinoCase, Board, Outcome,
    arduino::{Cell, Move},
};

/// A turn in which the player is not caught, once everyone has chosen where to go.
struct PlannedTurn {
    /// The turn's number, counted from 1.
    number: u64,
    me: Cell,
    steps: Vec<[Cell; 2]>,
}

impl PlannedTurn {
    fn state(&self) -> Robots {
        Robots { steps: self.steps.clone(), ..Robots::default() }
    }

    /// Shows the replay with the player moved (1), the robots landed (2) or the blasts (3).
    fn show(&self, recorder: &mut Recorder, phase: u64, state: Option<&Robots>) {
        recorder.live = 3 * (self.number - 1) + phase;
        recorder.state = state.cloned().map_or(MethodState::Nothing, MethodState::Robots);
    }

    fn has_collision(&self) -> bool {
        let mut others = self.steps.iter().enumerate();
        others.any(|(index, step)| self.steps[..index].iter().any(|other| other[1] == step[1]))
    }

    /// A robot that steps onto a later robot which has not moved away yet, and that later robot.
    fn tailgating(&self) -> Option<[usize; 2]> {
        self.steps.iter().enumerate().find_map(|(index, step)| {
            let ahead = self.steps.iter().position(|other| other[0] == step[1])?;
            if ahead > index { Some([index, ahead]) } else { None }
        })
    }
}

pub(super) fn teach(recorder: &mut Recorder, case: &ArduinoCase) -> [Option<Outcome>; 2] {
    // A dry run finds the turns that are worth a close look.
    let mut turns = Vec::new();
    play(&mut Recorder::default(), case, FAST, |recorder, turn| {
        let survivors = count(recorder, &turn, false);
        turns.push(turn);
        survivors
    });
    let detailed = turns.iter().find(|turn| turn.has_collision()).map_or(1, |turn| turn.number);

    recorder.begin(Chapter::Together, "play");
    recorder.say(0, remark!("together-start"));
    if let Some(turn) = turns.iter().find(|turn| turn.tailgating().is_some()).or(turns.first()) {
        together(recorder, turn);
    }
    recorder.begin(Chapter::Pairs, "play");
    let slow = play(recorder, case, SLOW, |recorder, turn| {
        compare_pairs(recorder, &turn, turn.number == detailed)
    });
    recorder.begin(Chapter::Counting, "play");
    let fast = play(recorder, case, FAST, |recorder, turn| {
        count(recorder, &turn, turn.number == detailed)
    });
    [Some(slow), Some(fast)]
}

/// Plays the game, with the given method of finding who survives a turn.
fn play(
    recorder: &mut Recorder,
    case: &ArduinoCase,
    method: usize,
    mut survivors: impl FnMut(&mut Recorder, PlannedTurn) -> Vec<Cell>,
) -> Outcome {
    let (mut me, mut robots) = (case.board.player, Vec::from_iter(case.board.robots()));
    (recorder.live, recorder.state) = (0, MethodState::Nothing);
    recorder.say(0, remark!(if method == SLOW { "pairs-start" } else { "count-start" }));
    for (number, &step) in (1_u64..).zip(case.moves_on_board()) {
        me = me.after(step);
        let chase = |robot: Cell| robot.after(Move::toward(me.row - robot.row, me.col - robot.col));
        let turn =
            PlannedTurn { number, me, steps: robots.iter().map(|&it| [it, chase(it)]).collect() };
        recorder.variables = named!["turn" = number, "me" = me, "n" = robots.len()];
        // The player is caught in the first phase in which a robot is on the player's cell.
        let catch = (0..2).find(|&phase| turn.steps.iter().any(|step| step[phase] == me));
        if let Some(phase) = catch {
            let (outcome, line) = (Outcome::Caught(number as u32), [5, 8][phase]);
            turn.show(recorder, phase as u64 + 1, None);
            recorder.reach(method, number);
            recorder.say(line, remark!("chase-caught", "answer" = outcome.clone()));
            return outcome;
        }
        recorder.code = if method == SLOW { "survivors_by_pairs" } else { "survivors" };
        robots = survivors(recorder, turn);
        recorder.code = "play";
        recorder.reach(method, number);
    }
    (recorder.live, recorder.state) =
        (3 * case.moves_on_board().len() as u64, MethodState::Nothing);
    recorder.variables = named!["me" = me, "n" = robots.len()];
    recorder.say(10, remark!("chase-over", "robots" = robots.len()));
    Outcome::Board(Board::new(case.board.rows, case.board.cols, me).with_robots(robots))
}

fn together(recorder: &mut Recorder, turn: &PlannedTurn) {
    let mut state = turn.state();
    recorder.variables = named!["turn" = turn.number, "me" = turn.me, "n" = turn.steps.len()];
    turn.show(recorder, 1, Some(&state));
    recorder.code = "robot_step";
    recorder.say(3, remark!("together-aim"));
    recorder.code = "play";
    if let Some([behind, ahead]) = turn.tailgating() {
        let numbers = named!["behind" = behind + 1, "ahead" = ahead + 1];
        let worded = |key| Remark(key, numbers.clone());
        state.moving = Some(behind);
        turn.show(recorder, 1, Some(&state));
        let choices = vec![remark!("choice-explode"), remark!("choice-no-explode")];
        recorder.ask(6, worded("ask-tailgate"), choices, &remark!("choice-no-explode"));
        state.false_blast = Some(turn.steps[ahead][0]);
        turn.show(recorder, 1, Some(&state));
        recorder.say(6, worded("together-trap"));
    } else {
        recorder.say(6, remark!("together-no-trap"));
    }
    turn.show(recorder, 2, Some(&turn.state()));
    recorder.say(6, remark!("together-land"));
}

fn compare_pairs(recorder: &mut Recorder, turn: &PlannedTurn, in_detail: bool) -> Vec<Cell> {
    let next: Vec<Cell> = turn.steps.iter().map(|step| step[1]).collect();
    let (mut state, mut dead) = (turn.state(), vec![false; next.len()]);
    if in_detail {
        turn.show(recorder, 2, Some(&state));
        recorder.say(1, remark!("pairs-landed", "robots" = next.len()));
    }
    for i in 0..next.len() {
        for j in i + 1..next.len() {
            let meet = next[i] == next[j];
            (dead[i], dead[j]) = (dead[i] || meet, dead[j] || meet);
            recorder.count(SLOW);
            state.pairs.push([i, j]);
            if in_detail {
                turn.show(recorder, 2, Some(&state));
                recorder.set(named!["i" = i + 1, "j" = j + 1]);
                recorder.set(named!["robots[i - 1]" = next[i], "robots[j - 1]" = next[j]]);
                let (line, key) = if meet { (5, "pairs-meet") } else { (4, "pairs-apart") };
                recorder.say(line, remark!(key, "i" = i + 1, "j" = j + 1));
            }
        }
    }
    let (pairs, lost) = (state.pairs.len(), dead.iter().filter(|&&dead| dead).count());
    recorder.unset(&["i", "j", "robots[i - 1]", "robots[j - 1]"]);
    if in_detail {
        turn.show(recorder, 3, None);
    } else {
        turn.show(recorder, 2, Some(&state));
    }
    recorder.say(6, remark!("pairs-turn", "turn" = turn.number, "pairs" = pairs, "lost" = lost));
    next.into_iter().zip(dead).filter(|it| !it.1).map(|it| it.0).collect()
}

fn count(recorder: &mut Recorder, turn: &PlannedTurn, in_detail: bool) -> Vec<Cell> {
    let mut counts: BTreeMap<Cell, u32> = BTreeMap::new();
    let state = |counts: &BTreeMap<Cell, u32>, moving| Robots {
        counts: Some(counts.iter().map(|(&cell, &count)| (cell, count)).collect()),
        moving,
        ..turn.state()
    };
    if in_detail {
        turn.show(recorder, 1, Some(&state(&counts, None)));
        recorder.say(1, remark!("count-grid"));
        let shares =
            |step: &&[Cell; 2]| turn.steps.iter().filter(|it| it[1] == step[1]).count() > 1;
        let lost = turn.steps.iter().filter(shares).count();
        let choice = |robots: usize| remark!("choice-robots", "robots" = robots);
        let offered = (0..=turn.steps.len()).filter(|&it| it != 1 && it.abs_diff(lost) <= 2);
        recorder.ask(2, remark!("ask-lost"), offered.map(choice).collect(), &choice(lost));
    }
    for (index, &[_, to]) in turn.steps.iter().enumerate() {
        *counts.entry(to).or_default() += 1;
        recorder.count(FAST);
        if in_detail {
            turn.show(recorder, 1, Some(&state(&counts, Some(index))));
            recorder.set(named!["r, c" = to, "count[r][c]" = counts[&to]]);
            let key = if counts[&to] > 1 { "count-crowded" } else { "count-first" };
            recorder.say(3, remark!(key, "robot" = index + 1, "count" = counts[&to]));
        }
    }
    let survivors: Vec<Cell> = counts.iter().filter(|it| *it.1 == 1).map(|it| *it.0).collect();
    let (robots, lost) = (turn.steps.len(), turn.steps.len() - survivors.len());
    recorder.unset(&["r, c", "count[r][c]"]);
    turn.show(recorder, 2, Some(&state(&counts, None)));
    recorder.say(6, remark!("count-turn", "turn" = turn.number, "robots" = robots, "lost" = lost));
    if in_detail {
        turn.show(recorder, 3, None);
        recorder.say(8, remark!("count-done"));
    }
    survivors
}
